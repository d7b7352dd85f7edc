//! Fills new terrain with enemies and items.

use std::sync::Arc;

use stepcade::{Random, Vec2, vec2};

use super::ambush::Ambush;
use super::arena::Arena;
use super::enemy::{Enemy, State};
use super::item::ItemKind;
use super::route::{OPENING_SPACING, Site};
use super::tables::Kind;
use super::terrain::{COLUMN_WIDTH, FIRST_COLUMNS, Group, GroupShape, Surface, column_at};
use super::{Brawler, FIELD, Tuning};

pub(super) const MOST_ENEMIES: usize = 32;
/// How far apart enemies are placed, if there is room.
const ELBOW_ROOM: f64 = 45.0;
/// About how many columns a stage has beyond its length: its arena, its market and the way there.
const STAGE_END_COLUMNS: u32 = 44;

impl Brawler {
    pub(super) fn build_ahead(&mut self, tuning: &Tuning) {
        while self.terrain.indices().end <= column_at(self.camera.x + FIELD.x) + 2 {
            let score = self.score_for_new_ground(tuning);
            let group = self.terrain.grow(score, tuning, &mut self.dice.course);
            if tuning.enemies > 0.0 {
                self.furnish(group, score, tuning);
                if tuning.longest_gap > 0 && matches!(group.site, Site::Ground(_)) {
                    self.fill_gaps(group, score, tuning);
                }
            }
        }
    }

    /// The score that `from_score` goes by. A fixed course cannot depend on the player's own.
    fn score_for_new_ground(&self, tuning: &Tuning) -> u32 {
        if !self.dice.is_course_fixed() {
            return self.score;
        }
        let skipped: u32 =
            (0..tuning.first_stage - 1).map(|stage| tuning.length_of(stage) + STAGE_END_COLUMNS).sum();
        (skipped + self.terrain.indices().end as u32 - FIRST_COLUMNS).saturating_mul(tuning.typical_score)
    }

    pub(super) fn furnish(&mut self, group: Group, score: u32, tuning: &Tuning) {
        let (left, width) = (f64::from(group.start) * COLUMN_WIDTH, f64::from(group.length) * COLUMN_WIDTH);
        let middle = vec2(left + width / 2.0, self.terrain.top(group.start));
        match group.site {
            Site::Arena => (self.arena, self.ambush) = (Arena::Ahead(left + COLUMN_WIDTH), None),
            Site::Ambush(row) => {
                self.arena = Arena::Ahead(left + COLUMN_WIDTH);
                self.ambush = Some(Ambush::new(&tuning.ambushes[row], score, &mut self.dice.course));
            }
            Site::Market => {
                let count = tuning.stage(self.terrain.route.stage).stalls;
                // The stalls stand at the near end, so that no enemy beyond is in sight of a customer.
                self.market.set_up(
                    vec2(left + 5.0 * COLUMN_WIDTH, middle.y),
                    count,
                    tuning,
                    &mut self.dice.course,
                );
            }
            Site::Opening => {
                for (kind, nth) in tuning.stage(self.stage).opening.iter().zip(0..) {
                    self.spawn(kind, left + f64::from(nth * OPENING_SPACING + 2) * COLUMN_WIDTH, tuning);
                }
                self.populate(left, width, score, tuning);
            }
            Site::Ground(GroupShape::Flat | GroupShape::Ice) => self.populate(left, width, score, tuning),
            // Coins trace the jump.
            Site::Ground(GroupShape::Pit) => self.place_arc_of_coins(middle - vec2(0.0, 130.0)),
            Site::Ground(GroupShape::Ledge) => {
                let y = self.terrain.ledge(group.start + 1).map_or(0.0, |ledge| ledge.y) - 30.0;
                let may_be_heart = self.dice.is_course_fixed() || self.hero.health < self.hero.full_health;
                let prize = ItemKind::any(may_be_heart, tuning, &mut self.dice.course);
                for (kind, across) in [(ItemKind::Coin, -44.0), (prize, 0.0), (ItemKind::Coin, 44.0)] {
                    self.place_item(kind, vec2(middle.x + across, y));
                }
            }
            // A runner gets the coins. The gem is for one who lets go, and flies straight up.
            Site::Ground(GroupShape::Spring) if group.length > 1 => {
                let spring = self.terrain.middle(group.start + 1);
                self.place_item(ItemKind::Gem, spring - vec2(0.0, 255.0));
                self.place_arc_of_coins(spring + vec2(125.0, -245.0));
            }
            Site::Ground(_) => (),
        }
    }

    fn place_arc_of_coins(&mut self, top: Vec2) {
        for across in [-1.0, 0.0, 1.0] {
            self.place_item(ItemKind::Coin, top + vec2(across * 46.0, across * across * 22.0));
        }
    }

    /// Every row has its own throw of the dice.
    fn populate(&mut self, left: f64, width: f64, score: u32, tuning: &Tuning) {
        for kind in tuning.enemy_kinds.iter() {
            let chance = chance_at(score, kind);
            if chance > 0.0 && self.dice.course.chance(chance * tuning.enemies) {
                self.spawn_group(kind, left, width, tuning);
            }
        }
    }

    /// Puts a lone enemy wherever the dice have left too long a walk without one.
    fn fill_gaps(&mut self, group: Group, score: u32, tuning: &Tuning) {
        let longest_gap = f64::from(tuning.longest_gap) / tuning.enemies;
        let end = group.start + group.length as i32;
        for index in group.start..end {
            let stands_here =
                |enemy: &Enemy| enemy.state == State::Asleep && column_at(enemy.body.center().x) == index;
            self.empty_columns =
                if self.enemies.iter().any(stands_here) { 0 } else { self.empty_columns + 1 };
            // A pit needs a place to land after it, and one may follow any flat stretch.
            let is_near_pit = (index - 2..=index).any(|near| self.terrain.column(near).is_pit)
                || group.site == Site::Ground(GroupShape::Flat) && index == end - 1;
            let has_fixture = matches!(self.terrain.column(index).surface, Surface::Spring | Surface::Geyser);
            if f64::from(self.empty_columns) > longest_gap
                && !is_near_pit
                && !has_fixture
                && let Some(kind) = pick_by_chance(score, tuning, &mut self.dice.course)
            {
                self.spawn(kind, self.terrain.middle(index).x, tuning);
                self.empty_columns = 0;
            }
        }
    }

    /// The first columns stay clear, as a place to land.
    fn spawn_group(&mut self, kind: &Arc<Kind>, left: f64, width: f64, tuning: &Tuning) {
        let x = self.dice.course.between(left + 2.5 * COLUMN_WIDTH, left + width - COLUMN_WIDTH);
        for _ in 0..kind.group {
            self.spawn(kind, self.free_place(x, left + 50.0, left + width - 20.0), tuning);
        }
    }

    /// The nearest place to `x` where no enemy stands, since one that never walks would stay hidden there.
    fn free_place(&self, x: f64, left: f64, right: f64) -> f64 {
        // Where the older enemies are depends on the play.
        let is_new = |other: &Enemy| other.state == State::Asleep && other.body.center().x >= left;
        let counts = |other: &&Enemy| !self.dice.is_course_fixed() || is_new(other);
        let is_free = |x: f64| {
            self.enemies.iter().filter(counts).all(|other| (other.body.center().x - x).abs() >= ELBOW_ROOM)
        };
        let places = (0..60).map(|nth| x + f64::from(nth / 2) * if nth % 2 == 0 { 10.0 } else { -10.0 });
        places.filter(|x| (left..=right).contains(x)).find(|&x| is_free(x)).unwrap_or(x)
    }

    pub(super) fn spawn(&mut self, kind: &Arc<Kind>, x: f64, tuning: &Tuning) {
        // A fixed course throws the dice even for an enemy that has no room, or all after it would change.
        if self.make_room() || self.dice.is_course_fixed() {
            let pace = self.dice.course.between(0.8, 1.2);
            let enemy = self.make_enemy(kind, x, pace, false, tuning);
            self.add_enemy(enemy);
        }
    }

    pub(super) fn add_enemy(&mut self, enemy: Enemy) {
        if self.make_room() {
            self.enemies.push(enemy);
        }
    }

    /// Whether one more enemy fits. On a fixed course, one that the hero has run past gives up its place.
    fn make_room(&mut self) -> bool {
        // The last place is kept for a boss.
        let is_full = |enemies: &[Enemy]| enemies.len() + 1 >= MOST_ENEMIES;
        if is_full(&self.enemies) && self.dice.is_course_fixed() {
            let is_passed = |enemy: &Enemy| enemy.body.rect.right() < self.camera.x || enemy.health == 0;
            if let Some(index) = self.enemies.iter().position(is_passed) {
                self.enemies.remove(index);
            }
        }
        !is_full(&self.enemies)
    }

    /// Each stage makes enemies faster, and each round of the landscapes makes them tougher.
    pub(super) fn make_enemy(
        &self,
        kind: &Arc<Kind>,
        x: f64,
        pace: f64,
        is_boss: bool,
        tuning: &Tuning,
    ) -> Enemy {
        let column = column_at(x);
        let stage = if self.dice.is_course_fixed() { self.terrain.column(column).stage } else { self.stage };
        let (tempo, stage) = (tuning.tempo_in(stage), stage.min(12));
        let health = if is_boss {
            (f64::from(kind.health + kind.health * stage / 4) * tuning.boss_health).ceil() as u32
        } else {
            kind.health + kind.health * (stage / 3 * 2) / 4
        };
        let mut enemy = Enemy::new(
            kind,
            vec2(x, self.terrain.top(column)),
            health,
            pace + 0.12 * f64::from(stage),
            tempo,
        );
        enemy.is_boss = is_boss;
        enemy
    }
}

/// The chances are laid end to end, and the kind at a random point along them is taken.
pub(super) fn pick_by_chance<'a>(
    score: u32,
    tuning: &'a Tuning,
    random: &mut Random,
) -> Option<&'a Arc<Kind>> {
    let mut point = random.between(0.0, tuning.enemy_kinds.iter().map(|kind| chance_at(score, kind)).sum());
    tuning.enemy_kinds.iter().find(|kind| {
        point -= chance_at(score, kind);
        point < 0.0
    })
}

fn chance_at(score: u32, kind: &Kind) -> f64 {
    match kind.rare_from {
        _ if score < kind.from_score => 0.0,
        Some(rare_from) if score >= rare_from => kind.chance / 3.0,
        _ => kind.chance,
    }
}
