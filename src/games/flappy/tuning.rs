//! Flappy's numbers. The defaults are those of `classic`; the presets are in `assets/tuning/flappy`.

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
        /// The points between speed-ups.
        speed_step_points: u32 = 10 in 1..=100, "points";
        /// The top speed, as a multiple of pipe_speed.
        speed_limit: f64 = 3.0 in 1.0..=3.0, "×";
        /// The chance that a pipe moves up and down.
        moving_chance: f64 = 0.0 in 0.0..=1.0, "";
        /// The score from which pipes may move.
        moving_from: u32 = 0 in 0..=1000, "points";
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
        /// The points for a whole day and night; 0 keeps it day.
        day_points: u32 = 0 in 0..=1000, "points";
        /// The points for bronze; each further medal takes twice as many. 0 gives none.
        medal_points: u32 = 0 in 0..=1000, "points";
    }
    tables {
        pipes: PlannedPipe;
    }
}

stepcade::mods::table! {
    /// With any of these, they are the whole course, and passing the last wins.
    pub struct PlannedPipe in "pipe", numbered, rows(0, 500) {
        /// The centre of its gap, from the top. A gap is kept within the field.
        y: f64 = required in 0.0..=1280.0, "px";
        /// The height of its gap. The usual one is the number `pipe_gap`.
        gap: Option<f64> = "none" in 30.0..=500.0, "px";
        /// Its distance from the pipe before. The usual one is the number `pipe_spacing`.
        spacing: Option<u32> = "none" in 48..=1000, "px";
        /// Its width. The usual one is the number `pipe_width`.
        width: Option<f64> = "none" in 48.0..=160.0, "px";
        /// How far its gap moves up and down.
        swing: f64 = 0 in 0.0..=100.0, "px";
    }
}

impl Tuning {
    /// The y of the ground line.
    pub(super) fn ground(&self) -> f64 {
        f64::from(self.game_height) - self.ground_height
    }

    pub(super) fn speed_at(&self, score: u32) -> f64 {
        let speed_ups = f64::from(score / self.speed_step_points);
        self.pipe_speed * (1.0 + self.speed_step * speed_ups).min(self.speed_limit)
    }

    /// How many of the four medals a score has earned.
    pub(super) fn medals_at(&self, score: u32) -> usize {
        (0..4).filter(|medal| self.medal_points > 0 && score >= self.medal_points << medal).count()
    }
}
