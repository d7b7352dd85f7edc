//! Frame animation.

/// A list of a sprite's frames, each shown for some ticks. It keeps no time of its own: give it the age
/// of the thing, and drawing can never advance it.
///
/// ```
/// use stepcade::Animation;
///
/// const WALK: Animation = Animation::looping(&[0, 1, 2, 1], 5);
/// const BURST: Animation = Animation::once(&[3, 4], 5);
/// assert_eq!([0, 5, 15, 20].map(|age| WALK.frame(age)), [0, 1, 1, 0]);
/// assert_eq!([0, 5, 500].map(|age| BURST.frame(age)), [3, 4, 4]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Animation {
    frames: &'static [u32],
    ticks_per_frame: u32,
    loops: bool,
}

impl Animation {
    /// Starts again after the last frame.
    pub const fn looping(frames: &'static [u32], ticks_per_frame: u32) -> Animation {
        assert!(!frames.is_empty() && ticks_per_frame > 0, "an animation needs a frame and a tick");
        Animation { frames, ticks_per_frame, loops: true }
    }

    /// Stays on the last frame.
    pub const fn once(frames: &'static [u32], ticks_per_frame: u32) -> Animation {
        Animation { loops: false, ..Animation::looping(frames, ticks_per_frame) }
    }

    /// The frame to show `age` ticks after the start.
    pub fn frame(&self, age: impl Into<f64>) -> u32 {
        let step = age.into() as usize / self.ticks_per_frame as usize;
        self.frames[if self.loops { step % self.frames.len() } else { step.min(self.frames.len() - 1) }]
    }
}
