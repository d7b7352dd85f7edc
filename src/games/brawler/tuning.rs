//! Brawler's numbers. The defaults are those of `arcade`; the presets are in `assets/tuning/brawler`.

use super::tables::{Action, GroupKind, Kind, ShotKind, Stage};

stepcade::tuning! {
    /// The numbers that presets, files and sliders can change.
    pub struct Tuning {
        /// Added to the downward speed of a mass of 1 every tick.
        gravity: f64 = 0.7 in 0.2..=2.0, "px/tick²", featured;
        /// The player's velocity at the start of a jump; negative is up.
        jump_force: f64 = -13.2 in -20.0..=-5.0, "px/tick", featured;
        /// How much stronger gravity is while the player falls.
        fall_gravity: f64 = 1.3 in 1.0..=2.0, "×";
        /// The player's top speed.
        run_speed: f64 = 4.6 in 1.0..=10.0, "px/tick", featured;
        /// The time to reach top speed, or to stop.
        run_up: u32 = 5 in 1..=8, "ticks";
        /// How long after running off an edge a jump still works.
        coyote_ticks: u32 = 6 in 0..=20, "ticks", featured;
        /// How early before landing a jump may be pressed.
        jump_buffer: u32 = 6 in 0..=20, "ticks";
        /// The share of upward speed lost on letting go of jump.
        jump_cut: f64 = 0.55 in 0.0..=1.0, "", featured;
        /// The share of gravity taken away at the top of a held jump.
        apex_lightness: f64 = 0.5 in 0.0..=0.8, "";
        /// How far the feet may miss a corner and still slide onto it.
        corner_slide: f64 = 4.0 in 0.0..=20.0, "px";
        /// The player's hearts.
        health: u32 = 5 in 1..=10, "", fixed;
        /// How long the player is safe after a hit.
        safe_ticks: u32 = 90 in 0..=300, "ticks";
        /// How hard blows push.
        knock_back: f64 = 1.0 in 0.0..=2.0, "×";
        /// How long a blow freezes the action; twice this for a heavy one.
        hit_stop: u32 = 3 in 0..=8, "ticks";
        /// How far the fist flies.
        punch_reach: f64 = 64.0 in 20.0..=200.0, "px";
        /// The time between punches; twice this after an uppercut.
        punch_interval: u32 = 11 in 8..=40, "ticks";
        /// The melons to throw at the start.
        ammo: u32 = 3 in 0..=9, "", fixed;
        /// A melon's mass; at 0 it flies straight.
        throw_mass: f64 = 1.0 in 0.0..=3.0, "";
        /// How long a chilli's power lasts.
        power_ticks: u32 = 480 in 0..=1800, "ticks";
        /// How long a combo waits for the next blow.
        combo_ticks: u32 = 150 in 0..=600, "ticks";
        /// Multiplies each enemy's spawn chance; 0 leaves only the terrain.
        enemies: f64 = 1.0 in 0.0..=3.0, "×", featured;
        /// The length of a landscape, up to its boss.
        stage_length: u32 = 210 in 30..=1000, "columns";
    }
    tables {
        enemy_kinds: Kind;
        attacks: Action;
        shots: ShotKind;
        terrain: GroupKind;
        stages: Stage;
    }
}

impl Tuning {
    /// The stage that comes after so many arenas.
    pub(super) fn stage(&self, number: u32) -> &Stage {
        &self.stages[number as usize % self.stages.len()]
    }
}

/// What a full jump can do without any forgiveness. Both figures err on the low side.
impl Tuning {
    pub(super) fn jump_height(&self) -> f64 {
        self.jump_force * self.jump_force / (2.0 * self.gravity) + self.jump_force / 2.0
    }

    /// From a standing start, over level ground.
    pub(super) fn jump_distance(&self) -> f64 {
        let rise = -self.jump_force / self.gravity;
        let fall = rise / self.fall_gravity.sqrt();
        self.run_speed * (rise + fall - f64::from(self.run_up) / 2.0 - 3.0)
    }
}
