//! The game loop: on each of the display's frames, as many fixed ticks as are due, then one picture.

use super::cabinet::Cabinet;
use super::shared::Shared;
use crate::app::clock::Clock;
use crate::app::flow::Screen;
use crate::engine::{Button, Input, Pointer};

impl Shared {
    pub fn frame(&self, now_ms: f64) {
        let ticks = self.update(|cabinet| cabinet.ticks_due(now_ms));
        for _ in 0..ticks {
            let scripted = self.ask_bot(Screen::Running);
            self.update(|cabinet| cabinet.tick(scripted));
        }
        self.work_lab();
        if self.update(Cabinet::finish_frame) {
            self.request_frame();
        }
    }
}

impl Cabinet {
    /// A game that is off screen, or still, asks for no frames at all.
    pub fn wants_frame(&self) -> bool {
        let has_work =
            self.needs_paint || self.playfield.sprites.is_decoding() || self.player.watches_gamepad();
        self.player.can_see() && (self.is_moving() || has_work || self.lab.is_busy())
    }

    fn is_moving(&self) -> bool {
        !self.session.is_still(self.player.has_focus) || self.player.latch.is_pressed(Button::Primary)
    }

    fn ticks_due(&mut self, now_ms: f64) -> u32 {
        self.poll_gamepads();
        if self.player.can_see() && self.is_moving() {
            let ticks = self.paced_ticks(now_ms);
            self.needs_paint |= ticks.is_some();
            ticks.unwrap_or(0)
        } else {
            0
        }
    }

    fn tick(&mut self, scripted: Option<Input>) {
        let mut input = self.player.latch.take();
        let fires_itself =
            self.settings.auto_fire && self.session.run().game.controls().pointer == Pointer::Drag;
        input.held = input.held.with_if(Button::Primary, fires_itself);
        self.session.tick(scripted.unwrap_or(input));
        self.tick_menus();
    }

    /// Says whether the sound needs another frame.
    fn finish_frame(&mut self) -> bool {
        if self.playfield.sprites.take_decoded() {
            self.refresh();
        } else if self.needs_paint && self.player.can_see() {
            self.paint();
        }
        if !self.is_moving() {
            // The time until the next move is not owed to anyone.
            self.clock = Clock::new();
            self.lab.pacing.rest();
        }
        self.audio.work() && self.player.can_see()
    }

    pub fn paint(&mut self) {
        let calm = self.is_calm();
        let blend = if self.lab.interpolates() { self.clock.blend() } else { 1.0 };
        self.session.draw(&mut self.scene, blend, calm, &mut |scene| self.lab.draw(&self.session, scene));
        self.playfield.paint(&self.scene, &self.text);
        self.render_lab();
        self.needs_paint = false;
    }
}
