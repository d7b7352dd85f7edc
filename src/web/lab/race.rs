//! Racing the ghost of one's best run. It needs no open lab, and a race is ranked like any run.

use crate::app::flow::Screen;
use crate::lab::ghost::Ghost;
use crate::sim::Replay;
use crate::web::attributes::Assignment;
use crate::web::cabinet::Cabinet;
use crate::web::games;

impl Cabinet {
    /// The best run that scored with the present tuning, and on the present seed if that is fixed.
    pub fn best_replay(&self) -> Option<Replay> {
        let setup = Some(self.session.next_setup()).filter(|setup| setup.game.has_ghost)?;
        self.top_scores().iter().filter(|score| score.points > 0).find_map(|score| {
            let replay = Replay::from_text(&score.replay, games()).ok()?;
            let has_seed = self.session.fixed_seed.is_none_or(|seed| seed == replay.setup.seed);
            (has_seed && replay.setup.values.numbers() == setup.values.numbers()).then_some(replay)
        })
    }

    /// Every retry is on the ghost's seed, until the player goes to a menu.
    pub fn race(&mut self) {
        match self.best_replay().map(Ghost::new) {
            Some(Ok(ghost)) => {
                self.session.fixed_seed = Some(ghost.setup().seed);
                self.session.open(self.session.next_setup().clone(), Screen::Ready);
                self.lab.ghost = Some(ghost);
            }
            Some(Err(error)) => self.show_errors(&[error]),
            None => (),
        }
    }

    pub(super) fn enter_race(&mut self, screen: Screen) {
        if self.lab.ghost.is_none() {
            return;
        }
        if screen.is_menu() {
            (self.lab.ghost, self.session.fixed_seed) =
                (None, self.assignment.as_ref().and_then(Assignment::seed));
        } else if screen == Screen::Ready {
            // Whoever has beaten the ghost is the next one.
            self.lab.ghost = self.best_replay().and_then(|replay| Ghost::new(replay).ok());
        }
    }
}
