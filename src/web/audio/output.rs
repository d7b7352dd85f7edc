//! The way to the speakers: effects and music each have a volume, and share a limiter.

use crate::engine::sound::SAMPLE_RATE;
use crate::web::dom::Pending;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    AudioBuffer, AudioContext, AudioContextOptions, AudioContextState, AudioScheduledSourceNode, GainNode,
};

const MOST_EFFECTS: usize = 12;
/// Recipes leave room for each other. This brings their sum up to the loudness of other games and videos.
const LIFT: f64 = 1.6;
/// The time constant, in seconds, of a change of volume. A jump would click.
const VOLUME_EASING: f64 = 0.015;

thread_local! {
    static OPEN_CONTEXTS: Array = Array::new();
}

/// For after a panic, when nothing is dropped any more and a tune would loop for good.
pub(in crate::web) fn silence_all() {
    for context in OPEN_CONTEXTS.with(Array::clone).iter() {
        Pending::of(context.unchecked_ref::<AudioContext>().close());
    }
}

pub(super) struct Output {
    pub context: AudioContext,
    pub music: GainNode,
    effects: GainNode,
    /// Each sounding effect, and when it ends.
    sounding: Vec<(AudioScheduledSourceNode, f64)>,
}

impl Output {
    pub fn open(effects_volume: f64, music_volume: f64) -> Result<Output, JsValue> {
        // At the synthesiser's own rate, the pieces of a tune join sample for sample.
        let options = AudioContextOptions::new();
        options.set_sample_rate(SAMPLE_RATE as f32);
        let context = AudioContext::new_with_context_options(&options)?;
        // Built first, so that dropping it closes the context if the wiring throws.
        let output = Output {
            music: context.create_gain()?,
            effects: context.create_gain()?,
            context,
            sounding: Vec::new(),
        };
        OPEN_CONTEXTS.with(|open| open.push(&output.context));
        let limiter = output.context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-6.0);
        limiter.knee().set_value(0.0);
        limiter.ratio().set_value(20.0);
        limiter.attack().set_value(0.001);
        limiter.release().set_value(0.1);
        limiter.connect_with_audio_node(&output.context.destination())?;
        for (bus, volume) in [(&output.effects, effects_volume), (&output.music, music_volume)] {
            bus.gain().set_value((volume * LIFT) as f32);
            bus.connect_with_audio_node(&limiter)?;
        }
        Ok(output)
    }

    pub fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    pub fn is_closed(&self) -> bool {
        self.context.state() == AudioContextState::Closed
    }

    pub fn resume(&self) {
        // Not only when "suspended": Safari also has "interrupted".
        if !self.is_running() {
            Pending::of(self.context.resume());
        }
    }

    pub fn set_volume(&self, effects: f64, music: f64) {
        for (bus, volume) in [(&self.effects, effects), (&self.music, music)] {
            let _ = bus.gain().set_target_at_time(
                (volume * LIFT) as f32,
                self.context.current_time(),
                VOLUME_EASING,
            );
        }
    }

    /// Starts an effect. When too many sound at once, the one nearest its end gives way.
    pub fn play(&mut self, buffer: &AudioBuffer) -> Result<(), JsValue> {
        let now = self.context.current_time();
        self.sounding.retain(|(_, end)| *end > now);
        if self.sounding.len() >= MOST_EFFECTS {
            let end = |index: usize| self.sounding[index].1;
            let soonest = (0..MOST_EFFECTS).fold(0, |a, b| if end(b) < end(a) { b } else { a });
            self.sounding.swap_remove(soonest).0.stop()?;
        }
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(buffer));
        source.connect_with_audio_node(&self.effects)?;
        let source = AudioScheduledSourceNode::from(source);
        source.start()?;
        self.sounding.push((source, now + buffer.duration()));
        Ok(())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        Pending::of(self.context.close());
        OPEN_CONTEXTS.with(|open| {
            open.copy_within(open.index_of(&self.context, 0), -1, open.length() as i32);
            open.pop();
        });
    }
}
