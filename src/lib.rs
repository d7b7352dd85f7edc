//! A browser arcade that you can pause, rewind, retune and embed.
//!
//! To add a game, implement [`Game`] and hand it to an [`Arcade`]. It gets menus, pause, scores, replays,
//! the lab and embedding from there. Built for wasm, the program is the module behind `<stepcade-game>`;
//! built natively, it is a command that plays without a screen.
//!
//! ```no_run
//! use stepcade::*;
//!
//! tuning! {
//!     struct Tuning {
//!         /// Added to the ball's downward speed every tick.
//!         gravity: f64 = 0.3 in 0.1..=2.0, "px/tick²";
//!     }
//! }
//!
//! /// Keep the ball in the air. A kick counts while it falls.
//! #[derive(Clone, Default)]
//! struct Juggle { y: f64, speed: f64, kicks: i64 }
//!
//! impl Game for Juggle {
//!     type Tuning = Tuning;
//!     const NAME: &str = "juggle";
//!     const TEXT: &[(&str, &str)] = &[("en", "title=Juggle")];
//!
//!     fn new(_: &Tuning, _: Start) -> Juggle { Juggle { y: 300.0, ..Juggle::default() } }
//!     fn field(_: &Tuning) -> Vec2 { vec2(400.0, 600.0) }
//!
//!     fn tick(&mut self, input: Input, tuning: &Tuning, _: &mut Cues) {
//!         if input.pressed(Button::Primary) && self.speed >= 0.0 {
//!             (self.speed, self.kicks) = (-9.0, self.kicks + 1);
//!         }
//!         self.speed += tuning.gravity;
//!         self.y += self.speed;
//!     }
//!
//!     fn draw(&self, _: &Tuning, scene: &mut Scene) {
//!         scene.sky(Color::INK, Color::TEAL);
//!         scene.circle(vec2(200.0, self.y), 16.0, Color::SUN);
//!     }
//!
//!     fn score(&self) -> i64 { self.kicks }
//!     fn is_over(&self) -> bool { !(0.0..600.0).contains(&self.y) }
//!     fn player(&self, _: &Tuning) -> Thing { Thing::new("ball", Shape::Circle(vec2(200.0, self.y), 16.0)) }
//!     fn entities(&self, _: &Tuning) -> Vec<Thing> { Vec::new() }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     Arcade::empty().with::<Juggle>().run()
//! }
//! ```
//!
//! Units are pixels and ticks, 60 to a second, and y grows downward. `stepcade new` makes a crate to
//! start from, and the repository's `docs/make-a-game.md` walks through it.
//!
//! | For | See |
//! | --- | --- |
//! | numbers that sliders and files change | [`tuning!`] |
//! | enemies and levels that mods change | [`mods`] |
//! | input and bots | [`Input`], [`Controls`], [`Hands`] |
//! | movement and chance | [`Vec2`], [`Motion`], [`Random`] |
//! | hits | [`Rect`], [`Shape`], [`Grid`] |
//! | levels written as text | [`TileMap`], [`Tile`] |
//! | drawing | [`Scene`], [`Sprite`], [`Animation`], [`Label`] |
//! | sound and effects | [`Cues`], [`Sound`], [`Burst`] |
//! | missions, looks, practice and a tutorial | [`Mission`], [`Look`], [`Checkpoint`], [`Prompt`] |
//! | your own files | [`assets`] |
//! | tests | [`Setup`], [`Run`], [`Setup::check_determinism`] |
//! | programs that play | [`games`], [`Arcade::setup`], [`RunState`], [`Timeline`], [`Replay`], [`Observation`] |

// Unit tests run natively; the browser's are in `tests/browser`.
#![cfg(not(all(test, target_arch = "wasm32")))]
// The app and the lab serve only the page, so the wasm build is the one that finds unused code.
#![cfg_attr(any(not(target_arch = "wasm32"), feature = "play-only"), allow(dead_code, unused_imports))]

// The built-in games say `stepcade::…`, as a game in any other crate does.
extern crate self as stepcade;

mod app;
mod arcade;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod engine;
pub mod games;
#[cfg(any(feature = "grader", not(target_arch = "wasm32")))]
mod grading;
mod lab;
#[cfg(feature = "pixels")]
mod pixels;
mod sim;
#[cfg(test)]
mod testing;
#[cfg(target_arch = "wasm32")]
mod web;

pub use arcade::Arcade;
pub use engine::{
    Align, Animation, Burst, Button, Buttons, Checkpoint, Checksum, Choice, Color, Controls, Cues, Error,
    Game, Grid, Hands, Input, Label, Look, Mission, Motion, Mover, Numbers, Observation, Pointer, Prompt,
    Random, Rect, Scene, Shape, Slide, Sound, Sprite, Stamp, Start, TICKS_PER_SECOND, Thing, Tile, TileMap,
    Tunable, Tuning, Vec2, art, assets, mods, vec2,
};
#[cfg(feature = "pixels")]
pub use pixels::{Painter, Pixels};
pub use sim::{Replay, Run, RunState, Setup, Timeline};
