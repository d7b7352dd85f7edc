//! What is counted during a stage, and the bonus that it earns.

/// The bonus for not being hit is this much for each hit fewer than `FORGIVEN_HITS`.
const UNHURT_POINTS: u32 = 400;
const FORGIVEN_HITS: u32 = 10;

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub defeats: u32,
    pub best_combo: u32,
    pub hits_taken: u32,
    /// How many of those came before the last arena closed.
    pub hits_before_arena: u32,
}

impl Tally {
    /// Each line's text key, count and points.
    pub fn lines(&self) -> [(&'static str, u32, u32); 3] {
        [
            ("tally.defeats", self.defeats, self.defeats * 10),
            ("tally.combo", self.best_combo, self.best_combo * 30),
            ("tally.hits", self.hits_taken, FORGIVEN_HITS.saturating_sub(self.hits_taken) * UNHURT_POINTS),
        ]
    }

    pub fn bonus(&self) -> u32 {
        self.lines().iter().map(|&(_, _, points)| points).sum()
    }

    pub fn is_arena_flawless(&self) -> bool {
        self.hits_taken == self.hits_before_arena
    }
}
