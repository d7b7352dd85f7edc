//! How the fox runs and jumps.

use stepcade::{Button, Cues, Input, Rect, TileMap, Vec2, vec2};

use crate::{Tuning, media};

const SIZE: Vec2 = vec2(18.0, 26.0);
/// A jump may come this many ticks after leaving a ledge, or before landing. Players feel cheated otherwise.
const GRACE: u32 = 6;
const FASTEST_FALL: f64 = 12.0;

#[derive(Clone)]
pub struct Hero {
    pub body: Rect,
    pub velocity: Vec2,
    pub faces_left: bool,
    /// The point that the camera looks at. It trails the fox, so that the picture does not jerk.
    pub focus: Vec2,
    ticks_in_air: u32,
    ticks_since_press: u32,
}

impl Hero {
    pub fn standing_in(square: Rect) -> Hero {
        let body = Rect::centered(vec2(square.center().x, square.bottom() - SIZE.y / 2.0), SIZE);
        let focus = body.center();
        Hero {
            body,
            velocity: Vec2::ZERO,
            faces_left: false,
            focus,
            ticks_in_air: 0,
            ticks_since_press: GRACE,
        }
    }

    pub fn steer(&mut self, input: Input, map: &TileMap, tuning: &Tuning, cues: &mut Cues) {
        let direction = input.direction().x;
        self.velocity.x += (direction * tuning.run_speed - self.velocity.x) * 0.3;
        if direction != 0.0 {
            self.faces_left = direction < 0.0;
        }

        self.ticks_since_press = if input.pressed(Button::Primary) { 0 } else { self.ticks_since_press + 1 };
        if self.ticks_since_press < GRACE && self.ticks_in_air < GRACE {
            self.velocity.y = -tuning.jump_speed;
            (self.ticks_since_press, self.ticks_in_air) = (GRACE, GRACE);
            cues.sound(&media::JUMP);
        }
        // Letting go of the button makes a lower jump.
        let weight = if self.velocity.y < 0.0 && !input.held(Button::Primary) { 2.0 } else { 1.0 };
        self.velocity.y = (self.velocity.y + weight * tuning.gravity).min(FASTEST_FALL);

        let slide = if input.held(Button::Down) {
            map.drop_through(self.body, self.velocity)
        } else {
            map.slide(self.body, self.velocity)
        };
        (self.body, self.velocity) = (slide.body, slide.velocity);
        self.ticks_in_air = if slide.is_on_ground { 0 } else { self.ticks_in_air + 1 };
        self.focus = self.focus.lerp(self.body.center(), 0.2);
    }

    pub fn is_on_ground(&self) -> bool {
        self.ticks_in_air == 0
    }

    /// Whether it has come down on something from above.
    pub fn lands_on(&self, other: Rect) -> bool {
        let feet_before = self.body.bottom() - self.velocity.y;
        self.velocity.y > 0.0 && feet_before < other.center().y && self.body.overlaps(other)
    }
}
