//! Plane War's numbers. The defaults are those of `classic`; the presets are in `assets/tuning/planes`.

use std::sync::Arc;

use stepcade::{Rect, Vec2, vec2};

use super::tables::{Gun, Kind, NamedMotion, Stage, Wave};

stepcade::tuning! {
    /// The numbers that presets, files and sliders can change.
    pub struct Tuning {
        /// The craft: 0 is the Kestrel, 1 the Manta and 2 the Wasp.
        craft: u32 = 0 in 0..=2, "", fixed;
        /// How fast the keys move the craft.
        player_speed: f64 = 7.0 in 1.0..=20.0, "px/tick", featured;
        /// The radius of the part of the craft that can be hit.
        player_core: f64 = 36.0 in 1.0..=60.0, "px", featured;
        /// The lives at the start.
        lives: u32 = 1 in 1..=6, "", fixed;
        /// The bombs that each life starts with.
        bombs: u32 = 0 in 0..=5, "", fixed;
        /// The cannon's upgrades at the start. Each adds a barrel.
        power: u32 = 0 in 0..=4, "", fixed;
        /// How long nothing can hurt the craft after a hit.
        safe_time: u32 = 150 in 0..=600, "ticks";
        /// How fast the craft's shots fly.
        shot_speed: f64 = 3.3333333333333335 in 1.0..=200.0, "px/tick";
        /// Whether every press fires, even before the weapon has reloaded.
        every_press_fires: bool = true;
        /// The damage of a cannon shot.
        cannon_damage: f64 = 40.0 in 1.0..=500.0, "", featured;
        /// The time between cannon shots while the button is held.
        cannon_interval: u32 = 15 in 3..=120, "ticks", featured;
        /// The damage of a lightning bolt.
        lightning_damage: f64 = 60.0 in 1.0..=500.0, "";
        /// The time between bolts while the button is held.
        lightning_interval: u32 = 24 in 3..=120, "ticks";
        /// The share of a full charge that a bolt uses.
        lightning_cost: f64 = 0.0 in 0.0..=1.0, "";
        /// How long each bolt keeps the cannon silent.
        cannon_pause: u32 = 0 in 0..=120, "ticks";
        /// How long both weapons overheat after a bolt that leaves too little charge for another.
        overheat_time: u32 = 0 in 0..=600, "ticks";
        /// The time that a full charge takes to come back.
        recharge_time: u32 = 600 in 60..=3600, "ticks";
        /// How many times a hit sends a new bolt on to another enemy.
        lightning_jumps: u32 = 0 in 0..=6, "";
        /// The damage that a bomb does to every enemy.
        bomb_damage: f64 = 600.0 in 0.0..=5000.0, "";
        /// How long an enemy shows that it was hit.
        hit_time: u32 = 30 in 0..=120, "ticks";
        /// The points lost when an enemy gets past.
        penalty: u32 = 0 in 0..=5000, "points";
        /// The highest score multiplier that a streak can reach.
        multiplier_limit: u32 = 1 in 1..=9, "×";
        /// The points for a bullet that nearly hits the craft.
        graze_points: u32 = 0 in 0..=1000, "points";
        /// Whether an enemy that is destroyed close to the craft is worth double.
        close_kills_double: bool = false;
        /// The points for each second under a minute that a boss took.
        quick_bonus: u32 = 300 in 0..=5000, "points";
        /// The points for each life that is left in the ending.
        life_bonus: u32 = 0 in 0..=40_000, "points";
        /// Whether to fly the stages, rather than meet one plain enemy after another.
        campaign: bool = false, fixed;
        /// Whether the seed alone decides the waves. If not, they hurry while the sky is empty, and share their chance with play.
        fixed_course: bool = false, fixed;
        /// Whether the last stage leads to the first. If not, it wins the run.
        loops: bool = true;
        /// The stage to start at; 4 is the first of the second loop.
        first_stage: u32 = 1 in 1..=9, "", fixed;
        /// Whether a stage skips its waves and goes straight to the boss.
        boss_rush: bool = false;
        /// The time until a boss gets away, which loses the run; 0 is no limit.
        boss_time: u32 = 0 in 0..=18_000, "ticks";
        /// How long the tally shows after a stage.
        tally_time: u32 = 200 in 60..=900, "ticks";
        /// How long the ending lasts when the last stage wins the run.
        ending_time: u32 = 0 in 0..=900, "ticks";
        /// Scales the health of the campaign's enemies.
        toughness: f64 = 1.0 in 0.1..=5.0, "×";
        /// Scales the speed of enemy bullets.
        bullet_speed: f64 = 1.0 in 0.4..=3.0, "×", featured;
        /// Scales how often enemies fire.
        fire_rate: f64 = 1.0 in 0.2..=3.0, "×", featured;
        /// How much tougher and quicker each further loop makes the enemies.
        loop_step: f64 = 0.5 in 0.0..=1.0, "×";
        /// The health of a plain enemy.
        enemy_health: f64 = 120.0 in 1.0..=2000.0, "";
        /// How fast a plain enemy comes down.
        enemy_speed: f64 = 2.5 in 0.5..=30.0, "px/tick";
        /// The time between plain enemies.
        enemy_interval: u32 = 120 in 10..=600, "ticks";
        /// The leftmost place for a plain enemy's left edge.
        enemy_x_min: u32 = 100 in 0..=1920, "px";
        /// The rightmost place for a plain enemy's left edge.
        enemy_x_max: u32 = 899 in 0..=1920, "px";
        /// The craft's width and height.
        player_size: f64 = 80.0 in 32.0..=128.0, "px", fixed;
        /// The craft's left edge at the start.
        player_x: f64 = 450.0 in 0.0..=1920.0, "px", fixed;
        /// The craft's top edge at the start.
        player_y: f64 = 800.0 in 0.0..=1280.0, "px", fixed;
        /// The field's width.
        game_width: u32 = 1000 in 400..=1920, "px", fixed;
        /// The field's height.
        game_height: u32 = 1000 in 600..=1280, "px", fixed;
    }
    tables {
        stages: Stage;
        waves: Wave;
        enemies: Kind;
        guns: Gun;
        motions: NamedMotion;
    }
}

impl Tuning {
    /// The stage that comes after so many others, over all loops.
    pub(super) fn stage(&self, number: u32) -> &Arc<Stage> {
        &self.stages[number as usize % self.stages.len()]
    }

    pub(super) fn field(&self) -> Rect {
        Rect::new(0.0, 0.0, self.game_width.into(), self.game_height.into())
    }

    /// The velocity of an enemy that has no motion of its own.
    pub(super) fn straight_down(&self) -> Vec2 {
        vec2(0.0, self.enemy_speed)
    }

    /// The nearest place to `point` that is at least `margin` inside the field.
    pub(super) fn inside(&self, point: Vec2, margin: f64) -> Vec2 {
        self.field().grown(-margin, -margin).nearest(point)
    }

    /// Whether `point` is in the field, or less than `margin` outside it.
    pub(super) fn is_near_field(&self, point: Vec2, margin: f64) -> bool {
        self.field().overlaps(Rect::centered(point, vec2(margin, margin) * 2.0))
    }
}
