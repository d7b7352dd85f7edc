//! The `loop` tool: stands between the display and the clock, pretends to be another display, and keeps
//! notes of each frame.

use super::chart;
use crate::app::Clock;

/// How many frames the charts show.
pub(crate) const CHART_FRAMES: usize = 90;
/// How long the display runs well between two injected stalls.
const STALL_EVERY_MS: f64 = 1000.0;
/// The real display's frames jitter. Without this, one of the same rate would now and then miss a frame.
const EARLY_MS: f64 = 2.0;
/// A longer wait for the real display is a hidden tab, and the frames in it never happened.
const LONGEST_WAIT_MS: f64 = 250.0;

#[derive(Default)]
pub(crate) struct Pacing {
    /// Frames a second; `None` is the real display's.
    pub rate: Option<f64>,
    /// How late one frame in every second comes.
    pub lag_ms: f64,
    /// Whether a frame shows the last tick as it is, without interpolation.
    pub skips_interpolation: bool,
    /// The time of the last frame and of the last stall, while the game is moving.
    last: Option<(f64, f64)>,

    pub frame_ms: Vec<f64>,
    pub ticks: Vec<f64>,
    /// What was left in the accumulator, in ticks.
    pub left_over: Vec<f64>,
}

impl Pacing {
    /// Call when the game stands still: the time until it moves again is no frame.
    pub fn rest(&mut self) {
        self.last = None;
    }

    /// Runs every simulated frame that is due by the real one at `now_ms`, and returns their ticks.
    /// `None` means that there was none, so the picture stays. `run_frame` gives the clock a frame's time, and
    /// returns its ticks and what is left in the accumulator.
    pub fn advance(&mut self, now_ms: f64, run_frame: &mut dyn FnMut(f64) -> (u32, f64)) -> Option<u32> {
        let Some((mut last_ms, mut stall_ms)) = self.last else {
            self.last = Some((now_ms, now_ms));
            return Some(run_frame(now_ms).0);
        };
        let mut total = None;
        loop {
            let stalls = last_ms - stall_ms >= STALL_EVERY_MS;
            let due_ms = last_ms
                + self.rate.map_or(0.0, |rate| 1000.0 / rate)
                + if stalls { self.lag_ms } else { 0.0 };
            if due_ms > now_ms + EARLY_MS || last_ms >= now_ms {
                self.last = Some((last_ms, stall_ms));
                return total;
            }
            let frame_ms =
                if self.rate.is_none() || now_ms - due_ms > LONGEST_WAIT_MS { now_ms } else { due_ms };
            let (ticks, left_over) = run_frame(frame_ms);
            chart::push(&mut self.frame_ms, frame_ms - last_ms, CHART_FRAMES);
            chart::push(&mut self.ticks, ticks.into(), CHART_FRAMES);
            chart::push(&mut self.left_over, left_over, CHART_FRAMES);
            total = Some(total.unwrap_or(0) + ticks);
            (last_ms, stall_ms) = (frame_ms, if stalls { frame_ms } else { stall_ms });
        }
    }

    /// Whether a stall is longer than the clock catches up, which slows the game down.
    pub fn loses_time(&self) -> bool {
        self.lag_ms + self.rate.map_or(0.0, |rate| 1000.0 / rate) > Clock::LONGEST_FRAME_MS
    }
}
