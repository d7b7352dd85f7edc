//! What a mod can say about Flappy. The rows that it comes with are in `assets/content/flappy`.

use std::sync::Arc;

use stepcade::mods::table;
use stepcade::{Color, Sprite};

use super::media::{CAPS, PRIZES, SHAFTS};

/// How many kinds of tower there may be, and how many of prize.
pub(super) const MOST_KINDS: usize = 32;

table! {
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
        /// Makes it one tower of this kind. A gap, spacing, width or swing of its own still holds.
        tower: Option<Arc<TowerKind>> = "none";
        /// The prize that comes with it.
        prize: Option<Arc<PrizeKind>> = "none";
        /// Whether that prize is by the gap's upper edge rather than its lower.
        prize_is_high: bool = false;
    }
}

table! {
    /// A kind of tower. It comes by chance if the number `tower_chance` is above 0, or where a pipe names it.
    pub struct TowerKind in "tower", rows(0, MOST_KINDS) {
        /// The picture of its end, as on the lower half.
        picture: &'static Sprite = "pipe-cap" in CAPS, looks;
        /// The picture that is repeated along the rest of it.
        shaft: &'static Sprite = "pipe" in SHAFTS, looks;
        /// Paints its pictures over, and keeps the light and shade.
        color: Option<Color> = "none", looks;
        /// Words that show when it first comes.
        title: &'static str = "", looks;
        /// It first comes after this many pipes, or as soon after as it can.
        from: u32 = 0 in 0..=1000, "pipes";
        /// How often it comes after that, compared with the other kinds.
        weight: u32 = 1 in 0..=100;
        /// Its width. The usual one is the number `pipe_width`.
        width: Option<f64> = "none" in 48.0..=400.0, "px";
        /// Added to the height of its gap.
        extra_gap: f64 = 0 in -100.0..=200.0, "px";
        /// More open sky before it and after it.
        room: u32 = 0 in 0..=400, "px";
        /// How far its gap moves up and down.
        swing: f64 = 0 in 0.0..=100.0, "px";
        /// How far each half draws back before it closes again.
        bite: f64 = 0 in 0.0..=100.0, "px";
        /// How far its gap slides into place as it nears. An arrow shows which way.
        shift: f64 = 0 in 0.0..=250.0, "px";
        /// How fast the air in its gap carries the bird; negative is up.
        wind: f64 = 0 in -5.0..=5.0, "px/tick";
        /// Whether the bird bounces off its ends.
        springy: bool = false;
        /// How many come in a row.
        count: u32 = 1 in 1..=12;
        /// The distance from one in the row to the next. The usual one is the number `pipe_spacing`.
        spacing: Option<u32> = "none" in 48..=1000, "px";
        /// How far each gap in the row is above or below the one before. Without it they lie by chance.
        step: Option<u32> = "none" in 0..=300, "px";
        /// Whether those steps go up and down by turns.
        zigzag: bool = false;
        /// Whether a prize may come with it by chance.
        has_prizes: bool = false;
    }
}

table! {
    /// Something to collect. It comes by chance if the number `prize_chance` is above 0, or where a pipe names it.
    pub struct PrizeKind in "prize", rows(0, MOST_KINDS) {
        /// Its picture.
        picture: &'static Sprite = "cherry" in PRIZES, looks;
        /// Paints its picture over, and keeps the light and shade.
        color: Option<Color> = "none", looks;
        /// What collecting it earns.
        points: u32 = 2 in 1..=100, "points";
        /// It first comes after this many pipes, or as soon after as it can.
        from: u32 = 0 in 0..=1000, "pipes";
        /// How often it comes after that, compared with the other kinds.
        weight: u32 = 1 in 0..=100;
        /// How far it is behind its pipe; negative is in the gap.
        behind: f64 = 99 in -48.0..=400.0, "px";
        /// How far it is above the gap or below it; negative is nearer the gap's middle.
        depth: f64 = 0 in -100.0..=200.0, "px";
    }
}
