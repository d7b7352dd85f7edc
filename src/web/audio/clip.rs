//! One sound on its way from a recipe or a file to samples in the browser's memory.

use crate::engine::sound::{SAMPLE_RATE, Source, Synth};
use crate::engine::{Sound, served};
use crate::web::dom::Pending;
use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{AudioBuffer, AudioContext};

/// Samples made between looks at the clock.
const SLICE: usize = 512;

/// A buffer that fills from its start. Positions count samples.
pub(super) struct Samples {
    pub buffer: AudioBuffer,
    pub made: usize,
    pub length: usize,
    /// Set for a recipe that loops.
    pub loop_start: Option<usize>,
}

impl Samples {
    pub fn is_whole(&self) -> bool {
        self.made == self.length
    }
}

pub(super) enum Clip {
    Recipe(&'static str),
    /// Read, but with no buffer yet: a tune that is only queued waits here.
    Parsed(Box<Synth>),
    Making(Box<Synth>, Samples),
    File(ArrayBuffer),
    Decoding(Pending),
    Ready(Samples),
    /// Its game's files have not arrived.
    Missing,
    Failed,
}

impl Clip {
    pub fn of(sound: &Sound) -> Clip {
        match sound.source() {
            Source::Recipe(recipe) => Clip::Recipe(recipe),
            Source::File(bytes) => Clip::File(Uint8Array::from(bytes).buffer()),
            Source::Served => served::sound(sound.name()).map_or(Clip::Missing, Clip::Recipe),
        }
    }

    pub fn samples(&self) -> Option<&Samples> {
        match self {
            Clip::Making(_, samples) | Clip::Ready(samples) => Some(samples),
            _ => None,
        }
    }

    pub fn is_tune(&self) -> bool {
        match self {
            Clip::Parsed(synth) => synth.loop_start().is_some(),
            _ => self.samples().is_some_and(|samples| samples.loop_start.is_some()),
        }
    }

    pub fn needs_making(&self) -> bool {
        matches!(self, Clip::Recipe(_) | Clip::Parsed(_) | Clip::Making(..))
    }

    /// Does one small piece of synthesis.
    pub fn make(&mut self, name: &str, context: &AudioContext) {
        *self = match std::mem::replace(self, Clip::Failed) {
            Clip::Recipe(recipe) => match Synth::new(recipe) {
                Ok(synth) => Clip::Parsed(Box::new(synth)),
                Err(cause) => Clip::fail(name, &cause),
            },
            Clip::Parsed(synth) => Clip::begin(synth, context),
            Clip::Making(mut synth, mut samples) => {
                let mut slice = [0.0; SLICE];
                let count = synth.render(&mut slice);
                let at = samples.made as u32;
                let _ = samples.buffer.copy_to_channel_with_start_in_channel(&slice[..count], 0, at);
                samples.made += count;
                if samples.is_whole() { Clip::Ready(samples) } else { Clip::Making(synth, samples) }
            }
            other => other,
        };
    }

    /// Hands a file to the browser, or collects the result. Says whether that is still to come.
    pub fn decode(&mut self, name: &str, context: &AudioContext) -> bool {
        if let Clip::File(bytes) = self {
            *self = Clip::Decoding(Pending::of(context.decode_audio_data(bytes)));
        }
        if let Clip::Decoding(pending) = self {
            let Some(result) = pending.settled() else { return true };
            *self = match result.dyn_into::<AudioBuffer>() {
                Ok(buffer) => {
                    let length = buffer.length() as usize;
                    Clip::Ready(Samples { buffer, made: length, length, loop_start: None })
                }
                Err(_) => Clip::fail(name, "the browser cannot decode this audio file"),
            };
        }
        false
    }

    fn begin(synth: Box<Synth>, context: &AudioContext) -> Clip {
        let (length, loop_start) = (synth.length(), synth.loop_start());
        match context.create_buffer(1, length as u32, SAMPLE_RATE as f32) {
            Ok(buffer) => Clip::Making(synth, Samples { buffer, made: 0, length, loop_start }),
            Err(_) => Clip::Failed,
        }
    }

    fn fail(name: &str, cause: &str) -> Clip {
        web_sys::console::warn_1(&format!("Stepcade: sound {name}: {cause}").into());
        Clip::Failed
    }
}
