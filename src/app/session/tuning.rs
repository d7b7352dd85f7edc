//! A session's tuning. What is chosen lives in the next run's setup, and the present run follows it.

use super::Session;
use crate::app::flow::Screen;
use crate::engine::Error;
use crate::engine::tuning::Values;

impl Session {
    /// The tuning that is chosen. Every new tick is played with it, also after a rewind, but a fixed key waits
    /// for the next run. Someone else's replay shows the values of the tick in view.
    pub fn values(&self) -> &Values {
        if self.follows_replays_tuning { self.run().values() } else { &self.next.values }
    }

    /// The tuning that a new tick of the present run would get.
    pub fn values_from_here(&self) -> Values {
        self.values().clone().with_fixed_of(self.run().values())
    }

    /// Chooses a tuning. If that changes a run that is under way, its recorded future goes.
    pub fn retune(&mut self, values: Values) {
        let changes_play = differ_in_play(&values, self.values());
        self.own_tuning();
        self.next.values = values;
        match self.screen() {
            Screen::Ready => self.new_run(Some(self.setup().seed)),
            screen if screen.is_menu() => self.select(self.next.clone()),
            Screen::Running | Screen::Paused if changes_play => {
                self.take_over();
                self.apply_tuning();
            }
            _ => (),
        }
    }

    /// Changes keys to values, as they were written. During a run, a fixed key is refused.
    pub fn tune(&mut self, changes: &[(String, String)]) -> Result<(), Error> {
        let change = |values: Values, (key, written): &(String, String)| values.with_text(key, written);
        let changed = |values| changes.iter().try_fold(values, change);
        let chosen = changed(self.values().clone())?;
        if self.is_under_way() {
            self.timeline.retune(changed(self.values_from_here())?)?;
            self.take_over();
        }
        self.retune(chosen);
        Ok(())
    }

    /// Makes the run go on with the tuning that is chosen. After a rewind it has that of an earlier tick.
    pub(super) fn apply_tuning(&mut self) {
        if differ_in_play(self.values(), self.run().values()) {
            // It is refused only for a fixed key.
            _ = self.timeline.retune(self.values_from_here());
        }
    }

    /// Makes the values that a replay has here the player's own.
    pub(super) fn own_tuning(&mut self) {
        if self.follows_replays_tuning {
            self.adopt_setup();
            (self.next.values, self.follows_replays_tuning) = (self.run().values().clone(), false);
        }
    }
}

/// Whether they differ in a key that can change during a run.
fn differ_in_play(one: &Values, other: &Values) -> bool {
    one.changes_from(other).any(|(tunable, _)| !tunable.is_fixed)
}
