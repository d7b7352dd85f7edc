//! Showing an amount: as a bar, or as a number in digit sprites.

use crate::engine::art::DIGITS;
use crate::engine::{Color, Rect, Scene, Stamp, Vec2, vec2};

/// How far apart digits stand, as a share of their height.
const DIGIT_ADVANCE: f64 = 0.6;
const EMPTY_BAR: Color = Color::hex(0x4a4aa0);

impl Scene {
    /// Draws a bar with round ends, filled from the left to a `share` from 0 to 1.
    ///
    /// ```
    /// # use stepcade::{Color, Rect, Scene};
    /// fn draw_health(health: f64, scene: &mut Scene) {
    ///     scene.bar(Rect::new(20.0, 20.0, 120.0, 8.0), health / 100.0, Color::CORAL);
    /// }
    /// ```
    pub fn bar(&mut self, bar: Rect, share: f64, color: Color) {
        let (left, length) = (vec2(bar.x, bar.center().y), vec2(bar.w, 0.0));
        self.line(left, left + length, bar.h + 5.0, Color::INK);
        self.line(left, left + length, bar.h, EMPTY_BAR);
        if share > 0.0 {
            self.line(left, left + length * share.min(1.0), bar.h, color);
        }
    }

    /// Writes a number in digit sprites around a point.
    pub fn number(&mut self, number: i64, center: Vec2, height: f64) {
        self.digits(number, false, center, height, |_| ());
    }

    pub(crate) fn digits(
        &mut self,
        number: i64,
        with_plus: bool,
        center: Vec2,
        height: f64,
        style: impl Fn(&mut Stamp),
    ) {
        const MINUS: u32 = 10;
        const PLUS: u32 = 11;
        let sign = if number < 0 { Some(MINUS) } else { with_plus.then_some(PLUS) };
        let digits = (0..digit_count(number))
            .rev()
            .map(|place| (number.unsigned_abs() / 10_u64.pow(place) % 10) as u32);
        let middle = f64::from(digit_count(number) + u32::from(sign.is_some()) - 1) / 2.0;
        for (frame, column) in sign.into_iter().chain(digits).zip(0..) {
            let at = center + vec2((f64::from(column) - middle) * height * DIGIT_ADVANCE, 0.0);
            style(self.sprite(&DIGITS, at).frame(frame).size(DIGITS.size() * (height / DIGITS.size().y)));
        }
    }
}

fn digit_count(number: i64) -> u32 {
    number.unsigned_abs().checked_ilog10().unwrap_or(0) + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::draw::Draw;

    #[test]
    fn a_number_is_digit_sprites_with_a_minus_sign() {
        for (number, expected) in [(0, &[0][..]), (-207, &[10, 2, 0, 7])] {
            let mut scene = Scene::default();
            scene.number(number, Vec2::ZERO, 42.0);
            let frames: Vec<u32> = scene
                .list
                .iter()
                .map(|draw| if let Draw::Sprite(stamp) = draw { stamp.frame } else { 99 })
                .collect();
            assert_eq!(frames, expected);
        }
    }

    #[test]
    fn a_bar_is_filled_to_its_share_and_never_beyond_its_ends() {
        let ends = [-1.0, 0.0, 0.25, 3.0].map(|share| {
            let mut scene = Scene::default();
            scene.bar(Rect::new(10.0, 0.0, 100.0, 8.0), share, Color::SUN);
            scene.list.iter().find_map(|draw| match draw {
                Draw::Line { to, color: Color::SUN, .. } => Some(to.x),
                _ => None,
            })
        });
        assert_eq!(ends, [None, None, Some(35.0), Some(110.0)]);
    }
}
