//! Flappy's numbers. The defaults are those of `classic`; the presets are in `assets/tuning/flappy`.

use super::tables::{PlannedPipe, PrizeKind, TowerKind};

stepcade::tuning! {
    /// The numbers that presets, files and sliders can change.
    pub struct Tuning {
        /// Added to the bird's downward speed every tick.
        gravity: f64 = 0.5 in 0.0..=5.0, "px/tick²", featured;
        /// The bird's velocity after a flap; negative is up.
        jump_force: f64 = -10.0 in -30.0..=0.0, "px/tick", featured;
        // At the top speed, 60 px a tick, the narrowest bird still cannot skip over the narrowest pipe.
        /// How fast the pipes come at the start.
        pipe_speed: f64 = 3.0 in 0.1..=20.0, "px/tick", featured;
        /// The height of the smallest gap.
        pipe_gap: f64 = 150.0 in 30.0..=500.0, "px", featured;
        /// How much taller a gap may be, by chance.
        pipe_gap_spread: u32 = 0 in 0..=300, "px";
        /// The width of a pipe.
        pipe_width: f64 = 60.0 in 48.0..=160.0, "px";
        /// The time between pipes, when pipe_spacing is 0.
        pipe_interval: u32 = 120 in 20..=600, "ticks";
        /// The distance from one pipe to the next; 0 goes by pipe_interval.
        pipe_spacing: u32 = 0 in 0..=1000, "px", featured;
        /// The first pipe's left edge at the start; 0 lets it enter on tick 1.
        first_pipe_x: u32 = 0 in 0..=1200, "px", fixed;
        /// The highest place for a gap.
        gap_y_min: u32 = 50 in 0..=1000, "px";
        /// The lowest place for a gap.
        gap_y_max: u32 = 249 in 0..=1000, "px";
        /// Whether those places are a gap's centre rather than its top.
        gap_centered: bool = false;
        /// The furthest that a gap lies above or below the one before.
        gap_shift: u32 = 1000 in 0..=1000, "px";
        /// The share of pipe_speed that each speed-up adds.
        speed_step: f64 = 0.0 in 0.0..=1.0, "×";
        /// The pipes between speed-ups.
        speed_step_points: u32 = 10 in 1..=100, "pipes";
        /// The top speed, as a multiple of pipe_speed.
        speed_limit: f64 = 3.0 in 1.0..=3.0, "×";
        /// The chance that a pipe moves up and down.
        moving_chance: f64 = 0.0 in 0.0..=1.0, "";
        /// How many pipes must be passed before any may move.
        moving_from: u32 = 0 in 0..=1000, "pipes";
        /// How far a moving pipe goes each way.
        moving_range: f64 = 30.0 in 0.0..=100.0, "px";
        /// Whether the ceiling ends the run, rather than stopping the bird.
        ceiling_kills: bool = true;
        /// How far a press of a direction moves the bird.
        nudge: f64 = 0.0 in 0.0..=40.0, "px";
        /// How far the bird may dip into a pipe, above and below.
        bird_grace: f64 = 0.0 in 0.0..=7.0, "px", featured;
        /// The bird's width.
        bird_width: f64 = 34.0 in 16.0..=100.0, "px", fixed;
        /// The bird's height.
        bird_height: f64 = 24.0 in 16.0..=80.0, "px", fixed;
        /// The bird's left edge at the start.
        bird_x: f64 = 50.0 in 0.0..=600.0, "px", fixed;
        /// The bird's top edge at the start.
        bird_y: f64 = 300.0 in 0.0..=1000.0, "px", fixed;
        /// The field's width.
        game_width: u32 = 400 in 200..=1920, "px", fixed;
        /// The field's height.
        game_height: u32 = 600 in 300..=1280, "px", fixed;
        /// The distance from the ground line to the bottom edge.
        ground_height: f64 = 50.0 in 10.0..=150.0, "px", fixed;
        /// The pipes in a whole day and night; 0 keeps it day.
        day_points: u32 = 0 in 0..=1000, "pipes";
        /// The points for bronze; each further medal takes twice as many. 0 gives none.
        medal_points: u32 = 0 in 0..=1000, "points";
        /// How far the bird flies before the first pipe enters, when first_pipe_x is 0.
        run_up: f64 = 0.0 in 0.0..=1000.0, "px";
        /// How much taller the first gap is. Later gaps get less and less of that.
        start_gap: f64 = 0.0 in 0.0..=300.0, "px";
        /// The pipes after which half of start_gap is left.
        start_pipes: u32 = 10 in 1..=1000, "pipes";
        /// How much each gap is narrower than the one before, without end.
        tightening: f64 = 0.0 in 0.0..=10.0, "px";
        /// The chance that a pipe is of a kind from the table of towers; with 0, none ever is.
        tower_chance: f64 = 0.0 in 0.0..=1.0, "";
        /// The share of its wind that each tower has.
        wind_strength: f64 = 1.0 in 0.0..=1.0, "×";
        /// The chance that a prize comes with a pipe that may have one; with 0, none ever does.
        prize_chance: f64 = 0.0 in 0.0..=1.0, "";
        /// The pipes in each land; 0 stays in the town.
        land_pipes: u32 = 0 in 0..=1000, "pipes";
    }
    tables {
        pipes: PlannedPipe;
        towers: TowerKind;
        prizes: PrizeKind;
    }
}

impl Tuning {
    /// The y of the ground line.
    pub(super) fn ground(&self) -> f64 {
        f64::from(self.game_height) - self.ground_height
    }

    pub(super) fn speed_at(&self, passed: u32) -> f64 {
        let speed_ups = f64::from(passed / self.speed_step_points);
        self.pipe_speed * (1.0 + self.speed_step * speed_ups).min(self.speed_limit)
    }

    /// What is left of `start_gap` after `made` pipes: a half after `start_pipes`, a third after twice as many.
    fn help_at(&self, made: u32) -> f64 {
        self.start_gap * f64::from(self.start_pipes) / f64::from(self.start_pipes + made)
    }

    /// The height of the smallest gap after `made` pipes.
    pub(super) fn gap_at(&self, made: u32) -> f64 {
        self.pipe_gap + self.help_at(made) - self.tightening * f64::from(made)
    }

    /// The highest and the lowest place for that gap. A tall one keeps nearer to the middle.
    pub(super) fn band_at(&self, made: u32) -> (u32, u32) {
        let (highest, lowest) = (self.gap_y_min.min(self.gap_y_max), self.gap_y_min.max(self.gap_y_max));
        let margin = (self.help_at(made) as u32).min(lowest - highest) / 2;
        (highest + margin, lowest - margin)
    }

    /// How far it may lie from the gap before. That too starts gently.
    pub(super) fn shift_at(&self, made: u32) -> u32 {
        (f64::from(self.gap_shift) / (1.0 + self.help_at(made) / self.pipe_gap)) as u32
    }

    pub(super) fn has_prizes(&self) -> bool {
        self.prize_chance > 0.0 || self.pipes.iter().any(|pipe| pipe.prize.is_some())
    }

    /// How many of the four medals a score has earned.
    pub(super) fn medals_at(&self, score: u32) -> usize {
        (0..4).filter(|medal| self.medal_points > 0 && score >= self.medal_points << medal).count()
    }
}
