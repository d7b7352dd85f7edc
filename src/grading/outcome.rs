//! What comes of one student's hand-ins.

use super::copies::Print;
use crate::sim::{Replay, Run};

#[derive(Default)]
pub(crate) struct Outcome {
    /// There is none if nothing counts.
    pub score: Option<f64>,
    /// The program is in a language that was not run. That is no fault of the student's, so there is no grade.
    pub is_not_run: bool,
    /// The file that counts, or else the one that the problem is about.
    pub file: String,
    /// What went wrong, in words for the student.
    pub problem: String,
    /// For the teacher.
    pub notes: Vec<String>,
    /// The run that counts, or a program's run on each seed.
    pub plays: Vec<Play>,
    pub(super) prints: Vec<Print>,
}

/// A run that has been played to its end.
#[derive(Clone)]
pub(crate) struct Play {
    /// It has no name and no notes, so it can be shown to the class.
    pub replay: Replay,
    pub score: i64,
    pub ticks: u32,
    /// How far to the right the player got, in widths of the field.
    pub screens: f64,
    /// `won`, `lost`, or `lasted` if it was stopped.
    pub ending: &'static str,
}

impl Play {
    /// `run` is the replay's at its end, or at a time limit.
    pub fn new(mut replay: Replay, run: &Run) -> Play {
        replay.recording.truncate(run.ticks());
        Play {
            replay: Replay {
                name: String::new(),
                notes: Default::default(),
                checksum: run.checksum(),
                ..replay
            },
            score: run.score(),
            ticks: run.ticks(),
            screens: (run.game.travelled().x + run.game.player().bounds.x) / run.game.field().x,
            ending: if run.has_won() {
                "won"
            } else if run.is_over() {
                "lost"
            } else {
                "lasted"
            },
        }
    }
}
