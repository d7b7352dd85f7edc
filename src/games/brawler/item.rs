//! Things to pick up.

use stepcade::{Cues, Random, Vec2, vec2};

use super::body::{Body, Footing};
use super::hero::MOST_AMMO;
use super::{Brawler, Tuning, media};

const SIZE: Vec2 = vec2(24.0, 24.0);
const COIN_POINTS: u32 = 10;
/// How many coins a gem is worth.
const GEM_COINS: u32 = 5;
const MOST_COINS: u32 = 999;
pub(super) const MOST_ITEMS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ItemKind {
    Coin,
    Health,
    Ammo,
    /// Fists of fire, which fly further and go through shields.
    Power,
    Gem,
}

impl ItemKind {
    pub fn name(self) -> &'static str {
        ["coin", "health", "ammo", "power", "gem"][self as usize]
    }

    /// A prize by chance: mostly a coin.
    pub fn any(may_be_heart: bool, tuning: &Tuning, random: &mut Random) -> ItemKind {
        match random.whole(1, 100).saturating_sub(tuning.heart_prizes) {
            0 if may_be_heart => ItemKind::Health,
            1..=20 => ItemKind::Ammo,
            21..=24 => ItemKind::Power,
            _ => ItemKind::Coin,
        }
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
        let luck = self.dice.luck();
        let velocity = vec2(luck.between(-2.5, 2.5), luck.between(-9.0, -6.0));
        self.add_item(kind, Body { velocity, ..Body::new(feet - vec2(0.0, SIZE.y), SIZE, 0.7) });
    }

    fn add_item(&mut self, kind: ItemKind, body: Body) {
        // What a player leaves lying about must not keep the course's own items away.
        if self.items.len() == MOST_ITEMS && self.dice.is_course_fixed() {
            self.items.remove(0);
        }
        if self.items.len() < MOST_ITEMS {
            self.items.push(Item { kind, body });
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
                ItemKind::Coin | ItemKind::Gem => {
                    let coins = if *kind == ItemKind::Gem { GEM_COINS } else { 1 };
                    hero.coins = (hero.coins + coins).min(MOST_COINS);
                    self.score = self.score.saturating_add(COIN_POINTS * coins);
                }
                ItemKind::Health => hero.heal(),
                ItemKind::Ammo => hero.ammo = (hero.ammo + 2).min(MOST_AMMO),
                ItemKind::Power => hero.power = tuning.power_ticks,
            }
            cues.deed(kind.name());
            cues.sound(
                [&media::COIN, &media::HEAL, &media::HEAL, &media::POWER, &media::GEM][*kind as usize],
            );
            cues.burst(&media::GLITTER, body.center());
            cues.touch(reach, body.rect);
            false
        });
    }
}
