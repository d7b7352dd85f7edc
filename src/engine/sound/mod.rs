//! Sound as data: a short text recipe, and a synthesiser that turns it into samples.
//!
//! `docs/sound.md` describes the recipe format.

mod notation;
mod recipe;
mod synth;
#[cfg(test)]
mod tests;
mod tone;
mod voice;

pub(crate) use synth::Synth;

/// Samples a second, in everything the synthesiser makes.
pub(crate) const SAMPLE_RATE: u32 = 32_000;

/// An effect or a tune. Declare it as a `static` and pass references to it about.
#[derive(Debug, PartialEq)]
pub struct Sound {
    name: &'static str,
    source: Source,
}

/// What a sound is made from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    Recipe(&'static str),
    File(&'static [u8]),
    /// A recipe that the page fetches.
    #[cfg_attr(not(feature = "served"), allow(dead_code))]
    Served,
}

impl Sound {
    /// A sound synthesised from a recipe. Its name, such as `flappy/flap`, is what a skin calls it.
    pub const fn new(name: &'static str, recipe: &'static str) -> Sound {
        Sound { name, source: Source::Recipe(recipe) }
    }

    /// A sound from an audio file compiled in with `include_bytes!`. The browser decodes it.
    pub const fn file(name: &'static str, bytes: &'static [u8]) -> Sound {
        Sound { name, source: Source::File(bytes) }
    }

    #[cfg(feature = "served")]
    pub(crate) const fn served(name: &'static str) -> Sound {
        Sound { name, source: Source::Served }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.name
    }

    /// Two sounds can have one name. This is `==`, and quick for a sound and itself.
    pub(crate) fn is(&self, other: &Sound) -> bool {
        std::ptr::eq(self, other) || self == other
    }

    pub(crate) fn source(&self) -> Source {
        self.source
    }
}
