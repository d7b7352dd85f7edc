//! Brawler's numbers. The defaults are those of rules 1; the presets are in `assets/tuning/brawler`.

use super::tables::{Action, AmbushKind, GroupKind, Kind, Perk, ShotKind, Stage};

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
        /// Whether a seed has the same ground, enemies and items however it is played.
        fixed_course: bool = false, fixed;
        /// What a typical run scores for each column. On a fixed course, `from_score` goes by this.
        typical_score: u32 = 60 in 1..=1000, "points";
        /// A lone enemy is added wherever chance has left this much ground without one; 0 adds none.
        longest_gap: u32 = 0 in 0..=60, "columns";
        /// How quickly enemies wind up, recover and attack again.
        tempo: f64 = 1.0 in 0.5..=2.0, "×";
        /// How much of that tempo is added for each stage after the first round.
        tempo_gain: f64 = 0.0 in 0.0..=1.0, "";
        /// Multiplies the health of bosses.
        boss_health: f64 = 1.0 in 0.1..=3.0, "×";
        /// How many of a hundred prizes are hearts.
        heart_prizes: u32 = 10 in 0..=50, "";
        /// Whether a stage ends with a tally that pays bonuses, and a win with a celebration.
        tally: bool = false;
        /// Whether the run goes on past a stage that would win it.
        endless: bool = false;
        /// The stage that a run starts in.
        first_stage: u32 = 1 in 1..=12, "", fixed;
        /// Whether each stage is only its arena.
        boss_rush: bool = false, fixed;
        /// The coins at the start. With any, the run begins at a market.
        coins: u32 = 0 in 0..=999, "", fixed;
    }
    tables {
        enemy_kinds: Kind;
        attacks: Action;
        shots: ShotKind;
        terrain: GroupKind;
        stages: Stage;
        ambushes: AmbushKind;
        perks: Perk;
    }
}

impl Tuning {
    /// The stage that comes after so many arenas.
    pub(super) fn stage(&self, number: u32) -> &Stage {
        &self.stages[number as usize % self.stages.len()]
    }

    /// The columns up to that stage's arena.
    pub(super) fn length_of(&self, stage: u32) -> u32 {
        if self.boss_rush { 0 } else { self.stage(stage).length.unwrap_or(self.stage_length) }
    }

    pub(super) fn is_won_by(&self, stage: u32) -> bool {
        self.stage(stage).wins && !self.endless
    }

    pub(super) fn tempo_in(&self, stage: u32) -> f64 {
        let past_first_round = (stage + 1).saturating_sub(self.stages.len() as u32);
        self.tempo * (1.0 + self.tempo_gain * f64::from(past_first_round))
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
