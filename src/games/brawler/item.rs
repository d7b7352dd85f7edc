//! Things to pick up.

use stepcade::{Cues, Vec2, vec2};

use super::body::{Body, Footing};
use super::hero::MOST_AMMO;
use super::{Brawler, Tuning, media};

const SIZE: Vec2 = vec2(24.0, 24.0);
const COIN_POINTS: u32 = 10;
pub(super) const MOST_ITEMS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ItemKind {
    Coin,
    Health,
    Ammo,
    /// Fists of fire, which fly further and go through shields.
    Power,
}

impl ItemKind {
    pub fn name(self) -> &'static str {
        ["coin", "health", "ammo", "power"][self as usize]
    }
}

#[derive(Clone)]
pub(super) struct Item {
    pub kind: ItemKind,
    pub body: Body,
}

impl Brawler {
    /// An item with no mass, which hangs where it is put.
    pub(super) fn place_item(&mut self, kind: ItemKind, center: Vec2) {
        self.add_item(kind, Body::new(center, SIZE, 0.0));
    }

    /// An item with a mass, which springs out of a defeated enemy.
    pub(super) fn drop_item(&mut self, kind: ItemKind, feet: Vec2) {
        let velocity = vec2(self.random.between(-2.5, 2.5), self.random.between(-9.0, -6.0));
        self.add_item(kind, Body { velocity, ..Body::new(feet - vec2(0.0, SIZE.y), SIZE, 0.7) });
    }

    fn add_item(&mut self, kind: ItemKind, body: Body) {
        if self.items.len() < MOST_ITEMS {
            self.items.push(Item { kind, body });
        }
    }

    /// Mostly coins, and never a heart for a hero who has them all.
    pub(super) fn random_item(&mut self, tuning: &Tuning) -> ItemKind {
        match self.random.whole(1, 100) {
            1..=10 if self.hero.health < tuning.health => ItemKind::Health,
            11..=30 => ItemKind::Ammo,
            31..=34 => ItemKind::Power,
            _ => ItemKind::Coin,
        }
    }

    pub(super) fn move_and_collect_items(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let hero = &mut self.hero;
        let reach = hero.body.rect.grown(10.0, 4.0);
        self.items.retain_mut(|Item { kind, body }| {
            if body.mass > 0.0 {
                body.fall(tuning.gravity);
                body.travel(&self.terrain, Footing::FIRM);
                body.velocity.x *= if body.is_standing { 0.7 } else { 1.0 };
            }
            // On its way up it cannot be taken, so that it is seen. Nor does a heart undo a last hit.
            if body.velocity.y < 0.0 || hero.health == 0 || !reach.overlaps(body.rect) {
                return true;
            }
            match kind {
                ItemKind::Coin => self.score = self.score.saturating_add(COIN_POINTS),
                ItemKind::Health => hero.health = (hero.health + 1).min(tuning.health),
                ItemKind::Ammo => hero.ammo = (hero.ammo + 2).min(MOST_AMMO),
                ItemKind::Power => hero.power = tuning.power_ticks,
            }
            cues.sound([&media::COIN, &media::HEAL, &media::HEAL, &media::POWER][*kind as usize]);
            cues.burst(&media::GLITTER, body.center());
            cues.touch(reach, body.rect);
            false
        });
    }
}
