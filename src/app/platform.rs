//! All that the app needs from the world around it. A page gives it the browser, and a test a pretend one.

use super::saved::Store;

pub(crate) trait Platform {
    fn store(&self) -> &dyn Store;
    /// Milliseconds since 1970.
    fn now(&self) -> i64;
    /// The date where the player is, in days since 1970.
    fn today(&self) -> u32;
    /// A function that gives a new random seed each time.
    fn seed_picker(&self) -> fn() -> u32;
    /// The tags of the languages that the user reads, the best first.
    fn languages(&self) -> Vec<String>;
    fn prefers_reduced_motion(&self) -> bool;
    /// Whether the main way to point is a finger.
    fn has_touch_screen(&self) -> bool;
}
