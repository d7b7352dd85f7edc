//! The bird: a rectangle that falls.

use stepcade::{Button, Cues, Input, Rect, Vec2, vec2};

use super::{Tuning, media};

#[derive(Clone)]
pub(super) struct Bird {
    pub body: Rect,
    /// Downward, in pixels a tick.
    pub velocity: f64,
    /// Where its centre was a tick ago, so that frames can be drawn in between.
    pub center_before: Vec2,
}

impl Bird {
    pub fn new(tuning: &Tuning) -> Bird {
        // A small field has no room for the usual start.
        let x = tuning.bird_x.min(f64::from(tuning.game_width) / 2.0);
        let y = tuning.bird_y.min(tuning.ground() * 0.6 - tuning.bird_height / 2.0);
        let body = Rect::new(x, y, tuning.bird_width, tuning.bird_height);
        Bird { body, velocity: 0.0, center_before: body.center() }
    }

    pub fn fly(&mut self, input: Input, tuning: &Tuning, cues: &mut Cues) {
        self.center_before = self.body.center();
        if input.pressed(Button::Primary) {
            self.velocity = tuning.jump_force;
            cues.sound(&media::FLAP);
            cues.burst(&media::WING_PUFF, vec2(self.body.x, self.body.bottom()));
            cues.deed("flap");
        }
        self.velocity += tuning.gravity;
        self.body.y += self.velocity;

        if self.body.y < 0.0 && !tuning.ceiling_kills {
            (self.body.y, self.velocity) = (0.0, 0.0);
        }
        self.nudge(input, tuning, cues);
    }

    fn nudge(&mut self, input: Input, tuning: &Tuning, cues: &mut Cues) {
        let step = |button| if input.pressed(button) { tuning.nudge } else { 0.0 };
        let by = vec2(step(Button::Right) - step(Button::Left), step(Button::Down) - step(Button::Up));
        if by != Vec2::ZERO {
            self.body.x = (self.body.x + by.x).min(f64::from(tuning.game_width) - self.body.w).max(0.0);
            self.body.y = (self.body.y + by.y).min(tuning.ground() - self.body.h).max(0.0);
            cues.sound(&media::NUDGE);
        }
    }

    /// The part that a pipe can hit.
    pub fn hit_box(&self, tuning: &Tuning) -> Rect {
        self.body.grown(0.0, -tuning.bird_grace)
    }
}
