//! What a stage has come to. `tally_card` draws it.

use stepcade::Cues;

use super::{Planes, Tuning, media};

/// So many of something, and the points that they won.
#[derive(Clone, Copy, Default)]
pub struct Count {
    pub count: u32,
    pub points: i64,
}

impl Count {
    pub fn add(&mut self, count: u32, points: i64) {
        self.count += count;
        self.points += points;
    }
}

#[derive(Clone, Default)]
pub struct Tally {
    points_before: i64,
    /// How many enemies have come that must be stopped, and how many of them were.
    pub targets: u32,
    pub stopped: u32,
    pub close_kills: Count,
    pub grazes: Count,
    /// It counts the seconds to spare.
    pub quick_win: Count,
    /// Its points are for having none.
    pub hits: Count,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    ShotDown,
    CloseKills,
    Grazes,
    QuickWin,
    Hits,
}

/// One line of the card.
pub struct Line {
    pub topic: Topic,
    pub count: u32,
    pub points: i64,
    /// Whether it is good enough to count towards the medal.
    pub has_merit: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Tally {
    pub fn new(points_before: i64) -> Tally {
        Tally { points_before, ..Tally::default() }
    }
}

impl Planes {
    pub(super) fn points_of_stage(&self) -> i64 {
        self.score.points - self.tally.points_before
    }

    /// Their points add up to those of the stage. A way to score that is turned off has no line.
    pub(super) fn tally_lines(&self, tuning: &Tuning) -> impl Iterator<Item = Line> {
        let Tally { targets, stopped, close_kills, grazes, quick_win, hits, .. } = self.tally;
        let shot_down = Count {
            count: (100 * stopped).checked_div(targets).unwrap_or(100),
            points: self.points_of_stage()
                - close_kills.points
                - grazes.points
                - quick_win.points
                - hits.points,
        };
        let line = |topic, Count { count, points }, has_merit| Line { topic, count, points, has_merit };
        [
            Some(line(Topic::ShotDown, shot_down, shot_down.count >= 90)),
            tuning.close_kills_double.then(|| line(Topic::CloseKills, close_kills, close_kills.count >= 50)),
            (tuning.graze_points > 0).then(|| line(Topic::Grazes, grazes, grazes.count >= 30)),
            self.campaign
                .stage
                .boss
                .is_some()
                .then(|| line(Topic::QuickWin, quick_win, quick_win.count >= 15)),
            Some(line(Topic::Hits, hits, hits.count == 0)),
        ]
        .into_iter()
        .flatten()
    }

    pub(super) fn medal(&self, tuning: &Tuning) -> Medal {
        match self.tally_lines(tuning).filter(|line| !line.has_merit).count() {
            0 => Medal::Gold,
            1 | 2 => Medal::Silver,
            _ => Medal::Bronze,
        }
    }

    /// A fanfare, a chime for each line as it appears, and another for the medal.
    pub(super) fn read_out_tally(&self, ticks: u32, tuning: &Tuning, cues: &mut Cues) {
        let (beat, lines) = (beat_ticks(tuning), self.tally_lines(tuning).count() as u32);
        if ticks == 0 {
            cues.sound(&media::STAGE_CLEAR);
        } else if ticks.is_multiple_of(beat) && ticks / beat <= lines + 1 {
            cues.sound(if ticks / beat <= lines { &media::PICKUP } else { &media::UPGRADE });
        }
    }
}

/// The time from one line to the next. All have come after half of the card's time.
pub fn beat_ticks(tuning: &Tuning) -> u32 {
    tuning.tally_time / 14
}
