//! What a tick asks to be heard and seen. Nothing flows back, so looks can never change a run.

use crate::engine::{Burst, Shape, Sound, Vec2};

#[derive(Clone, Copy)]
pub(crate) enum Cue {
    Sound(&'static Sound),
    Burst(&'static Burst, Vec2),
    Popup(i64, Vec2),
    Shake(f64),
    Flash,
    Touch(Shape, Shape),
    Hurt,
    Deed(&'static str),
    Reach(&'static str, u32),
}

/// Collects the sounds and effects of one tick.
#[derive(Default)]
pub struct Cues(pub(crate) Vec<Cue>);

impl Cues {
    /// Plays a sound effect.
    pub fn sound(&mut self, sound: &'static Sound) {
        self.0.push(Cue::Sound(sound));
    }

    /// Throws particles from a point of the world.
    pub fn burst(&mut self, burst: &'static Burst, at: Vec2) {
        self.0.push(Cue::Burst(burst, at));
    }

    /// Floats points, won or lost, up from a point of the world.
    pub fn popup(&mut self, points: i64, at: Vec2) {
        self.0.push(Cue::Popup(points, at));
    }

    /// Shakes the screen by up to this many pixels.
    pub fn shake(&mut self, pixels: f64) {
        self.0.push(Cue::Shake(pixels));
    }

    /// Flashes the whole field, unless it has flashed in the last half second.
    pub fn flash(&mut self) {
        self.0.push(Cue::Flash);
    }

    /// Reports that the player has done something once more, for [missions](crate::Mission) and the tutorial.
    pub fn deed(&mut self, name: &'static str) {
        self.0.push(Cue::Deed(name));
    }

    /// Reports how far the player has got in something, such as a combo. A run's highest level counts.
    pub fn reach(&mut self, name: &'static str, level: u32) {
        self.0.push(Cue::Reach(name, level));
    }

    /// Tells the lab which two shapes have just touched.
    pub fn touch(&mut self, one: impl Into<Shape>, other: impl Into<Shape>) {
        self.0.push(Cue::Touch(one.into(), other.into()));
    }

    /// Marks on the lab's timeline that the player was hit.
    pub fn hurt(&mut self) {
        self.0.push(Cue::Hurt);
    }
}
