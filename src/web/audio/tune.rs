//! Loops a tune, and can start it while the rest is still being made.
//!
//! Each piece that is ready is scheduled to follow the last. The final piece loops by itself,
//! so a finished tune needs no more frames.

use super::clip::Samples;
use super::output::Output;
use crate::engine::Sound;
use crate::engine::sound::SAMPLE_RATE;
use wasm_bindgen::JsValue;
use web_sys::{AudioScheduledSourceNode, GainNode};

const RATE: f64 = SAMPLE_RATE as f64;
// These three count samples.
/// The shortest piece worth scheduling.
const SHORTEST_PIECE: usize = SAMPLE_RATE as usize / 4;
/// The next piece is scheduled when this little is left to play.
const LOW_WATER: f64 = RATE;
/// Notice for the audio thread, which would otherwise start a piece late.
const NOTICE: f64 = RATE / 25.0;
// These two are time constants, in seconds.
const FADE_IN: f64 = 0.01;
const FADE_OUT: f64 = 0.04;

pub(super) struct Tune {
    pub sound: &'static Sound,
    /// Samples scheduled since the tune began, counting every pass. While paused, samples played.
    position: usize,
    playback: Option<Playback>,
}

/// A stretch of playing, up to a pause. It fades out when dropped.
struct Playback {
    fader: GainNode,
    pieces: Vec<AudioScheduledSourceNode>,
    /// The position at which this stretch began.
    first: usize,
    /// When position 0 would have sounded, in samples on the context's clock.
    origin: f64,
    is_looping: bool,
}

impl Tune {
    pub fn new(sound: &'static Sound) -> Tune {
        Tune { sound, position: 0, playback: None }
    }

    pub fn pause(&mut self) {
        if let Some(playback) = self.playback.take() {
            let played = (playback.fader.context().current_time() * RATE - playback.origin) as usize;
            let played = played.max(playback.first);
            self.position = if playback.is_looping { played } else { played.min(self.position) };
        }
    }

    /// Whether too little is made beyond what is scheduled.
    pub fn is_running_low(&self, samples: Option<&Samples>) -> bool {
        samples.is_none_or(|samples| samples.made < self.position + 2 * SHORTEST_PIECE)
    }

    /// Schedules more of the tune, if more is needed and ready.
    pub fn feed(&mut self, samples: &Samples, output: &Output) -> Result<(), JsValue> {
        let is_ready = samples.is_whole() || samples.made >= self.position + SHORTEST_PIECE;
        if !is_ready || self.playback.as_ref().is_some_and(|playback| playback.is_looping) {
            return Ok(());
        }
        let now = (output.context.current_time() * RATE).floor();
        let position = self.position as f64;
        let playback = match &mut self.playback {
            Some(playback) if playback.origin + position > now => playback,
            // Not begun, or run dry because frames stopped.
            stale => stale.insert(Playback::begin(self.position, now + NOTICE, output)?),
        };
        let start = playback.origin + position;
        if !samples.is_whole() && start - now > LOW_WATER {
            return Ok(());
        }

        let piece = output.context.create_buffer_source()?;
        piece.set_buffer(Some(&samples.buffer));
        piece.connect_with_audio_node(&playback.fader)?;
        if samples.is_whole() {
            let loop_start = samples.loop_start.unwrap_or(0);
            let offset = match self.position.checked_sub(loop_start) {
                Some(looped) => loop_start + looped % (samples.length - loop_start).max(1),
                None => self.position,
            };
            piece.set_loop(true);
            piece.set_loop_start(loop_start as f64 / RATE);
            piece.set_loop_end(samples.length as f64 / RATE);
            piece.start_with_when_and_grain_offset(start / RATE, offset as f64 / RATE)?;
            playback.is_looping = true;
        } else {
            let duration = (samples.made - self.position) as f64 / RATE;
            piece.start_with_when_and_grain_offset_and_grain_duration(
                start / RATE,
                position / RATE,
                duration,
            )?;
            self.position = samples.made;
        }
        playback.pieces.push(piece.into());
        Ok(())
    }
}

impl Playback {
    fn begin(first: usize, start: f64, output: &Output) -> Result<Playback, JsValue> {
        let fader = output.context.create_gain()?;
        fader.gain().set_value(0.0);
        fader.gain().set_target_at_time(1.0, start / RATE, FADE_IN)?;
        fader.connect_with_audio_node(&output.music)?;
        Ok(Playback { fader, pieces: Vec::new(), first, origin: start - first as f64, is_looping: false })
    }
}

impl Drop for Playback {
    fn drop(&mut self) {
        let now = self.fader.context().current_time();
        let gain = self.fader.gain();
        let _ = gain.cancel_scheduled_values(now);
        let _ = gain.set_target_at_time(0.0, now, FADE_OUT);
        for piece in &self.pieces {
            let _ = piece.stop_with_when(now + 8.0 * FADE_OUT);
        }
    }
}
