//! What the player collects.

use stepcade::{Cues, Motion, Mover, Shape, Vec2, vec2};

use super::player::{MOST_BOMBS, MOST_LIVES, MOST_POWER};
use super::{Planes, Tuning, media};

const MOST_STARS: usize = 120;
pub const MOST_PICKUPS: usize = 160;
const STAR_POINTS: u32 = 20;
/// For a gift that the craft has no room for.
const SPARE_POINTS: u32 = 500;
/// The craft draws in whatever comes this close.
const MAGNET_REACH: f64 = 85.0;

const FALL: Motion = Motion::Line(vec2(0.0, 2.6));
const FLOAT: Motion =
    Motion::All(&[Motion::Line(vec2(0.0, 1.7)), Motion::Sine { swing: vec2(22.0, 0.0), period: 130.0 }]);
const DRAWN_IN: Motion = Motion::Homing { speed: 13.0, turn: 3.0 };

stepcade::mods::choices! {
    /// In the order of the frames of their picture.
    #[derive(Clone, Copy, PartialEq)]
    pub enum Gift {
        /// One more barrel.
        Power,
        /// Takes one hit.
        Shield,
        /// One more bomb.
        Bomb,
        /// One more life.
        Life,
        /// A few points.
        Star,
    }
}

impl Gift {
    pub fn name(self) -> &'static str {
        ["power", "shield", "bomb", "life", "star"][self as usize]
    }
}

#[derive(Clone)]
pub struct Pickup {
    pub gift: Gift,
    pub mover: Mover,
    pub is_drawn_in: bool,
}

impl Pickup {
    pub fn shape(&self) -> Shape {
        Shape::Circle(self.mover.at, if self.gift == Gift::Star { 10.0 } else { 18.0 })
    }
}

impl Planes {
    pub(super) fn leave(&mut self, gift: Gift, at: Vec2, is_drawn_in: bool) {
        if self.pickups.len() < if gift == Gift::Star { MOST_STARS } else { MOST_PICKUPS } {
            self.pickups.push(Pickup { gift, mover: Mover::new(at), is_drawn_in });
        }
    }

    pub(super) fn turn_bullets_into_stars(&mut self) {
        while let Some(bullet) = self.bullets.pop() {
            self.leave(Gift::Star, bullet.at, true);
        }
    }

    pub(super) fn collect_pickups(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let mut found_star = false;
        for index in (0..self.pickups.len()).rev() {
            let pickup = &mut self.pickups[index];
            let distance = pickup.mover.at.distance(self.player.at);
            pickup.is_drawn_in |= distance < MAGNET_REACH;
            let adrift = if pickup.gift == Gift::Star { &FALL } else { &FLOAT };
            pickup.mover.step(
                if pickup.is_drawn_in { &DRAWN_IN } else { adrift },
                self.player.at,
                &mut self.random,
            );
            if distance < 24.0 && self.player.lives > 0 {
                let gift = self.pickups.swap_remove(index).gift;
                found_star |= gift == Gift::Star;
                self.receive(gift, tuning, cues);
            }
        }
        if found_star {
            cues.sound(&media::PICKUP);
        }
    }

    fn receive(&mut self, gift: Gift, tuning: &Tuning, cues: &mut Cues) {
        let player = &mut self.player;
        match gift {
            Gift::Star => {
                self.score.add(STAR_POINTS, tuning);
                cues.deed("star");
                return;
            }
            Gift::Power if player.power < MOST_POWER => player.power += 1,
            Gift::Bomb if player.bombs < MOST_BOMBS => player.bombs += 1,
            Gift::Life if player.lives < MOST_LIVES => player.lives += 1,
            Gift::Shield if !player.has_shield => player.has_shield = true,
            _ => cues.popup(self.score.add(SPARE_POINTS, tuning), player.at),
        }
        cues.sound(if gift == Gift::Shield { &media::SHIELD } else { &media::UPGRADE });
        cues.burst(&media::GLITTER, player.at);
    }
}
