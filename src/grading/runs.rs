//! Finds the best of a student's replays that counts.

use super::copies::prints_of_inputs;
use super::{Class, Outcome, OwnFile, Play};
use crate::engine::Error;
use crate::engine::text::Text;
use crate::sim::{Assists, Replay, Setup};

/// So many files' faults fit in a comment.
const MOST_FAULTS: usize = 3;

impl Class {
    pub fn judge_runs(&self, student: usize, text: &Text) -> Outcome {
        let (checker, files) = (&self.assignment.checker, &self.students[student].files);
        let (mut outcome, mut faults, mut others) = (Outcome::default(), Vec::new(), Vec::new());
        let mut played_as = String::new();
        for own in files {
            let replay = match checker.read(&own.file) {
                Ok(replay) => replay,
                Err(error) => {
                    if is_meant_as_replay(own, &error) { &mut faults } else { &mut others }
                        .push((own, error));
                    continue;
                }
            };
            // The built-in bot plays alike for everyone who lets it.
            if !replay.assists.without(checker.terms.assists).has(Assists::BOT) {
                outcome.prints.extend(prints_of_inputs(&replay));
            }
            match checker
                .check(&replay)
                .and_then(|()| self.check_owner(student, &replay))
                .and_then(|()| checker.play(&replay))
            {
                Err(error) => faults.push((own, error)),
                Ok(run) => {
                    let name = replay.name.clone();
                    let play = Play::new(self.as_assigned(replay), &run);
                    if outcome.plays.first().is_none_or(|best| play.score > best.score) {
                        (outcome.score, outcome.file, played_as) =
                            (Some(play.score as f64), own.file.shown_path(), name);
                        outcome.plays = vec![play];
                    }
                }
            }
        }

        let in_words = |faults: &[(&OwnFile, Error)]| -> Vec<String> {
            faults
                .iter()
                .take(MOST_FAULTS)
                .map(|(own, error)| error.clone().in_source(&own.name()).message(text))
                .collect()
        };
        if let Some(best) = outcome.plays.first() {
            let assists = best.replay.assists.names().join(", ");
            let is_stranger = checker.terms.is_personal && self.student_called(&played_as) != Some(student);
            outcome.notes.extend((!assists.is_empty()).then(|| text.fill("note.assists", &[assists])));
            outcome.notes.extend(is_stranger.then(|| text.fill("note.played_as", &[played_as])));
            outcome.notes.extend(in_words(&faults));
        } else {
            let faults = if faults.is_empty() { others } else { faults };
            outcome.file = faults.first().map(|(own, _)| own.file.shown_path()).unwrap_or_default();
            outcome.problem = in_words(&faults).join(text.get("separator"));
        }
        outcome
    }

    /// A personal course counts for nobody else. A name that fits no student is only noted: it may be a nickname.
    fn check_owner(&self, student: usize, replay: &Replay) -> Result<(), Error> {
        let is_others = self.student_called(&replay.name).is_some_and(|other| other != student);
        if self.assignment.terms().is_personal && is_others {
            Err(Error::new("error.others_course", &[]))
        } else {
            Ok(())
        }
    }

    /// A student may have changed the mod's pictures, which the class is not to see.
    fn as_assigned(&self, replay: Replay) -> Replay {
        let Ok(assigned) = self.assignment.checker.setup(replay.setup.game, Some(&replay.setup.preset))
        else {
            return replay;
        };
        Replay {
            setup: Setup { seed: replay.setup.seed, ..assigned.with_choice_of(&replay.setup) },
            ..replay
        }
    }
}

/// A program or a picture beside the replay is no fault.
fn is_meant_as_replay(own: &OwnFile, error: &Error) -> bool {
    let has_none = ["error.not_replay", "error.not_utf8", "error.hand_in_too_large"].contains(&error.key());
    !has_none || own.name().ends_with(".replay")
}
