//! The tutorial is a new player's first real runs, with one prompt at a time that waits until it is done.

use super::News;
use crate::app::{App, sounds};
use crate::engine::Prompt;
use crate::sim::Setup;

impl App {
    /// What the player is asked to do now, and how often that has been done.
    pub fn prompt(&self) -> Option<(&'static Prompt, u32)> {
        let Setup { game, preset, .. } = self.session.setup();
        let prompt = game.tutorial.get(self.goals.prompt)?;
        let is_wanted = self.counts_for_goals() && !self.lab_view.is_open();
        (is_wanted && game.levels().contains(&preset.as_str())).then_some((prompt, self.goals.times_done))
    }

    /// Whether the present game's tutorial has prompts left.
    pub fn is_tutorial_on(&self) -> bool {
        self.goals.prompt < self.progress().game.tutorial.len()
    }

    /// Starts it from the beginning, or skips the rest.
    pub(in crate::app) fn set_tutorial(&mut self, is_on: bool) {
        self.go_to_prompt(if is_on { 0 } else { self.progress().game.tutorial.len() });
    }

    pub(super) fn follow_tutorial(&mut self, deed: &str, level: Option<u32>) {
        let Some((prompt, times)) = self.prompt().filter(|(prompt, _)| prompt.deed == deed) else { return };
        self.goals.times_done = level.unwrap_or(times + 1).max(times);
        if self.goals.times_done >= prompt.times {
            self.go_to_prompt(self.goals.prompt + 1);
            self.play_sound(&sounds::SELECT);
            if !self.is_tutorial_on() {
                self.goals.tell(News::TutorialDone);
            }
        }
        self.mark_changed();
    }

    fn go_to_prompt(&mut self, prompt: usize) {
        (self.goals.prompt, self.goals.times_done) = (prompt, 0);
        self.goals.progress_mut().set_prompts_done(prompt, self.platform.store());
    }
}
