//! Fills new terrain with enemies and items, and starts the fights with bosses.

use std::sync::Arc;

use stepcade::{Cues, vec2};

use super::enemy::Enemy;
use super::item::ItemKind;
use super::tables::Kind;
use super::terrain::{COLUMN_WIDTH, Group, GroupShape, column_at};
use super::{Brawler, FIELD, Tuning, media};

pub(super) const MOST_ENEMIES: usize = 32;
/// How far into an arena the hero walks before its boss comes.
const ARENA_DOOR: f64 = 220.0;
/// How far apart enemies are placed, if there is room.
const ELBOW_ROOM: f64 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Arena {
    None,
    /// With the x of its left wall.
    Ahead(f64),
    /// Camera and hero are held in it until the boss is defeated.
    Closed(f64),
}

impl Brawler {
    pub(super) fn build_ahead(&mut self, tuning: &Tuning) {
        while self.terrain.indices().end <= column_at(self.camera.x + FIELD.x) + 2 {
            let group = self.terrain.grow(tuning, &mut self.random);
            if tuning.enemies > 0.0 {
                self.furnish(group, tuning);
            }
        }
    }

    pub(super) fn furnish(&mut self, group: Group, tuning: &Tuning) {
        let (left, width) = (f64::from(group.start) * COLUMN_WIDTH, f64::from(group.length) * COLUMN_WIDTH);
        let middle = vec2(left + width / 2.0, self.terrain.top(group.start));
        let Some(shape) = group.shape else { return self.arena = Arena::Ahead(left + COLUMN_WIDTH) };
        match shape {
            // Every row has its own throw of the dice. The first columns stay clear, as a place to land.
            GroupShape::Flat => {
                for kind in tuning.enemy_kinds.iter() {
                    if kind.chance > 0.0
                        && self.score >= kind.from_score
                        && self.random.chance(kind.chance * tuning.enemies)
                    {
                        let x = self.random.between(left + 2.5 * COLUMN_WIDTH, left + width - COLUMN_WIDTH);
                        for _ in 0..kind.group {
                            self.spawn(kind, self.free_place(x, left + 50.0, left + width - 20.0));
                        }
                    }
                }
            }
            // Coins trace the jump.
            GroupShape::Pit => {
                for across in [-1.0, 0.0, 1.0] {
                    self.place_item(
                        ItemKind::Coin,
                        middle + vec2(across * 46.0, across * across * 22.0 - 130.0),
                    );
                }
            }
            GroupShape::Ledge => {
                let y = self.terrain.ledge(group.start + 1).map_or(0.0, |ledge| ledge.y) - 30.0;
                let prize = self.random_item(tuning);
                for (kind, across) in [(ItemKind::Coin, -44.0), (prize, 0.0), (ItemKind::Coin, 44.0)] {
                    self.place_item(kind, vec2(middle.x + across, y));
                }
            }
            GroupShape::StepsUp | GroupShape::StepsDown => (),
        }
    }

    /// The nearest place to `x` where no enemy stands, since one that never walks would stay hidden there.
    fn free_place(&self, x: f64, left: f64, right: f64) -> f64 {
        let is_free =
            |x: f64| self.enemies.iter().all(|other| (other.body.center().x - x).abs() >= ELBOW_ROOM);
        let places = (0..60).map(|nth| x + f64::from(nth / 2) * if nth % 2 == 0 { 10.0 } else { -10.0 });
        places.filter(|x| (left..=right).contains(x)).find(|&x| is_free(x)).unwrap_or(x)
    }

    pub(super) fn spawn(&mut self, kind: &Arc<Kind>, x: f64) {
        // The last place is kept for a boss.
        if self.enemies.len() + 1 < MOST_ENEMIES {
            let enemy = self.make_enemy(kind, x, false);
            self.enemies.push(enemy);
        }
    }

    /// Each stage makes enemies faster, and each round of the landscapes makes them tougher.
    pub(super) fn make_enemy(&mut self, kind: &Arc<Kind>, x: f64, is_boss: bool) -> Enemy {
        let stage = self.stage.min(12);
        let pace = self.random.between(0.8, 1.2) + 0.12 * f64::from(stage);
        let health = kind.health + kind.health * if is_boss { stage } else { stage / 3 * 2 } / 4;
        Enemy { is_boss, ..Enemy::new(kind, vec2(x, self.terrain.top(column_at(x))), health, pace) }
    }

    pub(super) fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.health > 0 && enemy.is_boss)
    }

    pub(super) fn open_or_close_arena(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let stage = tuning.stage(self.stage);
        match self.arena {
            Arena::Ahead(left) if self.hero.body.rect.x > left + ARENA_DOOR => {
                if let Some(kind) = &stage.boss {
                    let mut boss = self.make_enemy(kind, left + FIELD.x - 110.0, true);
                    // It drops in from high enough for the warning to be heard first.
                    boss.body.rect.y -= 3.0 * FIELD.y;
                    boss.countdown += 80;
                    self.enemies.push(boss);
                    cues.sound(&media::WARNING);
                }
                self.arena = Arena::Closed(left);
            }
            Arena::Closed(_) if self.boss().is_none() => {
                (self.arena, self.has_won) = (Arena::None, stage.wins)
            }
            _ => (),
        }
    }
}
