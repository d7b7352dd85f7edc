//! The sounds that an element has made or been given.

use super::clip::{Clip, Samples};
use crate::engine::Sound;
use js_sys::ArrayBuffer;
use web_sys::AudioContext;

/// A tune takes about 4 MB, and is quick to make again.
const MOST_TUNES: usize = 3;

#[derive(Default)]
pub(super) struct Library {
    /// In the order in which they were first needed.
    entries: Vec<Entry>,
}

struct Entry {
    name: String,
    clip: Clip,
    /// `None` for an audio file that stands in for the game's sounds of this name.
    sound: Option<&'static Sound>,
}

impl Library {
    pub fn queue(&mut self, sound: &'static Sound) -> usize {
        self.find(sound).unwrap_or_else(|| {
            self.entries.push(Entry { name: sound.name().into(), clip: Clip::of(sound), sound: Some(sound) });
            self.entries.len() - 1
        })
    }

    pub fn replace(&mut self, name: &str, bytes: ArrayBuffer) {
        self.entries.retain(|entry| entry.name != name);
        self.entries.push(Entry { name: name.into(), clip: Clip::File(bytes), sound: None });
    }

    pub fn forget_replacements(&mut self) {
        self.entries.retain(|entry| entry.sound.is_some());
    }

    pub fn forget_missing(&mut self) {
        self.entries.retain(|entry| !matches!(entry.clip, Clip::Missing));
    }

    /// What there is of a sound so far.
    pub fn samples(&self, sound: &Sound) -> Option<&Samples> {
        self.entries[self.find(sound)?].clip.samples()
    }

    /// Looks after audio files, and says whether they need another frame.
    pub fn decode(&mut self, context: &AudioContext) -> bool {
        let mut decoding = false;
        for entry in &mut self.entries {
            decoding |= entry.clip.decode(&entry.name, context);
        }
        // With a failed replacement gone, the built-in sound is made when it is next needed.
        let count = self.entries.len();
        self.forget(|entry| entry.sound.is_none() && matches!(entry.clip, Clip::Failed));
        decoding || self.entries.len() < count
    }

    /// Makes a little more of a sound that is needed now. False if there was nothing to do.
    pub fn make(&mut self, sound: &'static Sound, context: &AudioContext) -> bool {
        let index = self.queue(sound);
        let Entry { name, clip, .. } = &mut self.entries[index];
        let unfinished = clip.needs_making();
        if unfinished {
            clip.make(name, context);
        }
        unfinished
    }

    /// Makes a little more of the first queued effect. False if there was nothing to do.
    pub fn make_queued(&mut self, context: &AudioContext) -> bool {
        let next = self.entries.iter_mut().find(|entry| entry.clip.needs_making() && !entry.clip.is_tune());
        next.map(|entry| entry.clip.make(&entry.name, context)).is_some()
    }

    /// Lets go of the oldest tune, other than the one playing, if too many hold samples.
    pub fn trim(&mut self, playing: Option<&str>) {
        let is_held = |entry: &Entry| entry.clip.is_tune() && entry.clip.samples().is_some();
        if self.entries.iter().filter(|entry| is_held(entry)).count() > MOST_TUNES {
            self.forget(|entry| is_held(entry) && Some(entry.name.as_str()) != playing);
        }
    }

    fn find(&self, sound: &Sound) -> Option<usize> {
        self.entries
            .iter()
            .position(|entry| entry.sound.map_or(entry.name == sound.name(), |own| own.is(sound)))
    }

    fn forget(&mut self, unwanted: impl Fn(&Entry) -> bool) {
        if let Some(index) = self.entries.iter().position(unwanted) {
            self.entries.remove(index);
        }
    }
}
