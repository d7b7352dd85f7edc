//! A session's picture.

use super::Session;
use crate::app::flow::Screen;
use crate::engine::draw::Moment;
use crate::engine::{Scene, Vec2, vec2};

/// An upright picture is at least this many fields high, which leaves room for the pad.
const LEAST_UPRIGHT_HEIGHT: f64 = 1.6;
/// Its width over its height, on the narrowest of phones.
const NARROWEST_SHAPE: f64 = 0.4;

impl Session {
    /// Takes the width over the height of the space for the field, if that is on an upright touch screen.
    pub fn set_upright_shape(&mut self, shape: Option<f64>) {
        self.upright_shape = shape;
    }

    fn size_of_picture(&self) -> Vec2 {
        let field = self.shown_run().game.field();
        let game = if self.screen().is_menu() { self.demo_game() } else { self.setup().game };
        let Some((least_width, shape)) = game.upright_width.zip(self.upright_shape) else { return field };
        let width = least_width.max(shape * field.y * LEAST_UPRIGHT_HEIGHT).min(field.x);
        vec2(width, width / shape.max(NARROWEST_SHAPE))
    }

    /// Fills the scene with the moment `blend` of the way from the last tick but one to the last.
    /// With `holds_end`, a run that is over stays as it ended. `overlay` draws in the world, over the game.
    pub fn draw(
        &self,
        scene: &mut Scene,
        blend: f64,
        calm: bool,
        holds_end: bool,
        overlay: &mut dyn FnMut(&mut Scene),
    ) {
        let (run, screen) = (self.shown_run(), self.screen());
        let stands_still = screen == Screen::Paused || self.count_in.is_some();
        let moment = match screen {
            _ if stands_still || (holds_end && screen == Screen::Over) => {
                Moment { tick: run.ticks(), blend: 1.0, idle: 0.0, calm }
            }
            Screen::Ready | Screen::Over => {
                Moment { tick: run.ticks(), blend: 1.0, idle: f64::from(self.idle) + blend, calm }
            }
            _ => Moment { tick: run.ticks(), blend, idle: 0.0, calm },
        };
        let is_steady = calm || stands_still || screen.is_menu();
        scene.begin(self.size_of_picture(), moment, if is_steady { Vec2::ZERO } else { self.effects.shake });
        run.game.draw(scene);
        self.effects.draw(scene, is_steady);
        run.game.draw_foreground(scene);
        if let Some(ghost) = self.ghost() {
            ghost.draw(scene);
        }
        overlay(scene);
        if !screen.is_menu() {
            scene.begin_hud();
            run.game.draw_hud(scene);
        }
    }
}
