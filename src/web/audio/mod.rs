//! One element's sound. Audio may be missing, blocked or broken: then the game is silent.

mod clip;
mod library;
mod output;
mod tune;

use crate::engine::Sound;
use crate::web::dom::now;
use js_sys::ArrayBuffer;
use library::Library;
use output::Output;
pub(super) use output::silence_all;
use tune::Tune;
use web_sys::AudioContext;

/// Milliseconds of synthesis in one frame.
const WORK_TIME: f64 = 0.7;
/// Ends a frame's work where the browser's clock is too coarse to.
const MOST_SLICES: u32 = 16;
/// Keeps ahead of the tune on a slow machine, even at 30 frames a second.
const FEWEST_SLICES: u32 = 3;
/// Milliseconds within which one effect does not start twice.
const REPEAT_GAP: f64 = 30.0;
/// Milliseconds after which an effect that could not start would be out of place.
const TOO_LATE: f64 = 200.0;
/// Milliseconds after a gesture for which to watch for the speakers coming on.
const WAKING_TIME: f64 = 3000.0;

pub(crate) struct Audio {
    output: Option<Output>,
    library: Library,
    tune: Option<Tune>,
    /// At most one for each effect, so that nothing piles up.
    requests: Vec<Request>,
    woken_at: f64,
    paused: bool,
    effects_volume: f64,
    music_volume: f64,
}

/// The latest call to play an effect.
struct Request {
    sound: &'static Sound,
    time: f64,
    waiting: bool,
}

impl Audio {
    /// Touches no browser audio until [`Audio::wake`].
    pub(crate) fn new() -> Audio {
        Audio {
            output: None,
            library: Library::default(),
            tune: None,
            requests: Vec::new(),
            woken_at: 0.0,
            paused: false,
            effects_volume: 1.0,
            music_volume: 1.0,
        }
    }

    /// Call on every gesture: only then does a browser let audio start.
    pub(crate) fn wake(&mut self) {
        if self.output.as_ref().is_none_or(Output::is_closed) {
            self.output = Output::open(self.effects_volume, self.music_volume).ok();
            self.restart_tune();
        }
        if let Some(output) = &self.output {
            output.resume();
            self.woken_at = now();
        }
    }

    /// Queues effects to be made before they are needed. Tunes are made while they play.
    pub(crate) fn prepare(&mut self, sounds: &[&'static Sound]) {
        for sound in sounds {
            self.library.queue(sound);
        }
    }

    /// Starts an effect. One that is not ready starts from [`Audio::work`] in a moment, or not at all.
    pub(crate) fn play(&mut self, sound: &'static Sound) {
        if self.output.is_none() || self.effects_volume == 0.0 {
            return;
        }
        let request = Request { sound, time: now(), waiting: true };
        match self.requests.iter_mut().find(|last| last.sound.is(sound)) {
            Some(last) if request.time - last.time < REPEAT_GAP => return,
            Some(last) => *last = request,
            None => self.requests.push(request),
        }
        self.start_effects();
    }

    /// Chooses the tune to loop. Choosing the same one again does nothing.
    pub(crate) fn set_tune(&mut self, sound: Option<&'static Sound>) {
        if !self.tune.as_ref().zip(sound).is_some_and(|(tune, sound)| tune.sound.is(sound)) {
            self.tune = sound.map(Tune::new);
        }
    }

    /// Holds the tune where it is. Effects still play.
    pub(crate) fn set_paused(&mut self, paused: bool) {
        if paused != self.paused {
            self.paused = paused;
            match &mut self.tune {
                Some(tune) if paused => tune.pause(),
                _ => self.feed_tune(),
            }
        }
    }

    /// Each from 0 to 1.
    pub(crate) fn set_volume(&mut self, effects: f64, music: f64) {
        let limit = |volume: f64| if volume > 0.0 { volume.min(1.0) } else { 0.0 };
        let volumes = (limit(effects), limit(music));
        if volumes != (self.effects_volume, self.music_volume) {
            (self.effects_volume, self.music_volume) = volumes;
            if let Some(output) = &self.output {
                output.set_volume(self.effects_volume, self.music_volume);
            }
        }
    }

    /// Lets an audio file stand in for the sound with this name. Decoding uses up `bytes`.
    pub(crate) fn replace(&mut self, name: &str, bytes: ArrayBuffer) {
        self.library.replace(name, bytes);
        if self.tune.as_ref().is_some_and(|tune| tune.sound.name() == name) {
            self.restart_tune();
        }
    }

    /// Goes back to the built-in sounds.
    pub(crate) fn reset_files(&mut self) {
        self.library.forget_replacements();
        self.restart_tune();
    }

    /// Call when a game's files have arrived.
    pub(crate) fn take_files(&mut self) {
        self.library.forget_missing();
    }

    /// Call once a frame, after the other calls. Does about a millisecond of synthesis,
    /// and says whether it wants another frame.
    pub(crate) fn work(&mut self) -> bool {
        let Some(output) = &self.output else { return false };
        let deadline = now() + WORK_TIME;
        let waking = !output.is_running() && now() - self.woken_at < WAKING_TIME;
        let context = output.context.clone();
        let mut making = false;
        for done in 1..=MOST_SLICES {
            making = self.make_slice(&context);
            if !making || (done >= FEWEST_SLICES && now() >= deadline) {
                break;
            }
        }
        let decoding = self.library.decode(&context);
        self.library.trim(self.tune.as_ref().map(|tune| tune.sound.name()));
        self.start_effects();
        self.feed_tune();
        waking || decoding || making || self.requests.iter().any(|request| request.waiting)
    }

    /// Makes a little of whatever is needed soonest. False if everything is made.
    fn make_slice(&mut self, context: &AudioContext) -> bool {
        let (library, tune) = (&mut self.library, self.tune.as_ref());
        let running_low = tune.filter(|tune| tune.is_running_low(library.samples(tune.sound)));
        self.requests.iter().any(|request| request.waiting && library.make(request.sound, context))
            || running_low.is_some_and(|tune| library.make(tune.sound, context))
            || library.make_queued(context)
            || tune.is_some_and(|tune| library.make(tune.sound, context))
    }

    fn start_effects(&mut self) {
        for request in self.requests.iter_mut().filter(|request| request.waiting) {
            if now() - request.time > TOO_LATE {
                request.waiting = false;
            } else if let Some(output) = self.output.as_mut().filter(|output| output.is_running())
                && let Some(samples) =
                    self.library.samples(request.sound).filter(|samples| samples.is_whole())
            {
                request.waiting = false;
                let _ = output.play(&samples.buffer);
            }
        }
    }

    fn feed_tune(&mut self) {
        if let (Some(tune), Some(output), false) = (&mut self.tune, &self.output, self.paused)
            && output.is_running()
            && let Some(samples) = self.library.samples(tune.sound)
        {
            let _ = tune.feed(samples, output);
        }
    }

    fn restart_tune(&mut self) {
        self.tune = self.tune.as_ref().map(|tune| Tune::new(tune.sound));
    }
}
