//! Where chance comes from.

use stepcade::Random;

/// A fixed course has a stream of its own, so that nothing the player does can change what lies ahead.
#[derive(Clone)]
pub(super) struct Dice {
    /// For the ground, and for all that is placed on it.
    pub course: Random,
    /// Without it, one stream serves for everything.
    pub luck: Option<Random>,
}

impl Dice {
    pub fn new(mut course: Random, is_course_fixed: bool) -> Dice {
        let luck = is_course_fixed.then(|| branch_off(&mut course));
        Dice { course, luck }
    }

    pub fn is_course_fixed(&self) -> bool {
        self.luck.is_some()
    }

    /// For what depends on the play, such as the prize that an enemy drops.
    pub fn luck(&mut self) -> &mut Random {
        self.luck.as_mut().unwrap_or(&mut self.course)
    }
}

/// A new stream. However much is taken from it, the old one goes on the same.
pub(super) fn branch_off(random: &mut Random) -> Random {
    Random::new(random.whole(0, u32::MAX))
}
