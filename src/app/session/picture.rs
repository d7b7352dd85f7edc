//! A session's picture.

use super::Session;
use crate::app::Purpose;
use crate::app::flow::Screen;
use crate::engine::draw::Moment;
use crate::engine::{Scene, Vec2};

impl Session {
    /// Fills the scene with the moment `blend` of the way from the last tick but one to the last.
    /// `overlay` draws in the world, over the game.
    pub fn draw(&self, scene: &mut Scene, blend: f64, calm: bool, overlay: &mut dyn FnMut(&mut Scene)) {
        let (run, screen) = (self.shown_run(), self.screen());
        let moment = match screen {
            Screen::Paused => Moment { tick: run.ticks(), blend: 1.0, idle: 0.0, calm },
            Screen::Ready | Screen::Over => {
                Moment { tick: run.ticks(), blend: 1.0, idle: f64::from(self.idle) + blend, calm }
            }
            _ => Moment { tick: run.ticks(), blend, idle: 0.0, calm },
        };
        let is_steady = calm || screen == Screen::Paused || screen.is_menu();
        scene.begin(run.game.field(), moment, if is_steady { Vec2::ZERO } else { self.effects.shake });
        run.game.draw(scene);
        self.effects.draw(scene, is_steady);
        if let Purpose::Race(ghost) = &self.purpose
            && ghost.races(self.setup())
        {
            ghost.draw(scene);
        }
        overlay(scene);
        if !screen.is_menu() {
            scene.begin_hud();
            run.game.draw_hud(scene);
        }
    }
}
