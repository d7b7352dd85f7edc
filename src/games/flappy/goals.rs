//! Missions, looks and the tutorial, and the deeds that they go by. None of it changes a run.

use stepcade::{Button, Cues, Input, Look, Mission, Prompt};

use super::pipe::Pipe;
use super::prize::Prize;
use super::scenery::land_at;
use super::{Flappy, Tuning, media};

/// The name of a kind of tower or of prize is a deed too.
pub(super) const MISSIONS: &[Mission] = &[
    Mission::reach("towers", 5),
    Mission::in_all_runs("bounce", 3),
    Mission::in_all_runs("cherry", 3),
    Mission::reach("score", 10),
    Mission::in_one_run("glide", 2),
    Mission::in_all_runs("lift", 5),
    Mission::in_one_run("shave", 2),
    Mission::reach("streak", 3),
    Mission::in_all_runs("stairs", 3),
    Mission::in_all_runs("gem", 2),
    Mission::reach("land.desert", 1),
    Mission::in_one_run("cherry", 8),
    Mission::in_all_runs("jaws", 5),
    Mission::in_one_run("glide", 20),
    Mission::in_all_runs("tunnel", 3),
    Mission::reach("score", 100),
    Mission::in_all_runs("fan", 3),
    Mission::in_one_run("shave", 8),
    Mission::reach("streak", 10),
    Mission::in_all_runs("clockwork", 5),
    Mission::reach("land.snow", 1),
    Mission::in_all_runs("star", 3),
    Mission::in_all_runs("slalom", 1),
    Mission::reach("towers", 200),
];

pub(super) const LOOKS: &[Look] = &[
    Look::new("sprout", 2, &media::SPROUT),
    Look::new("party-hat", 5, &media::PARTY_HAT),
    Look::new("propeller", 10, &media::PROPELLER),
    Look::new("wizard-hat", 16, &media::WIZARD_HAT),
    Look::new("crown", 24, &media::CROWN),
];

pub(super) const TUTORIAL: &[Prompt] = &[
    Prompt::new("flap", 3, &[Button::Primary]),
    Prompt::new("tower", 2, &[Button::Primary]),
    Prompt::new("prize", 1, &[]),
];

/// A bird that comes within this many pixels of a tower's end has had a close shave.
const CLOSE: f64 = 10.0;

/// What must be remembered from tick to tick to tell a deed.
#[derive(Clone, Default)]
pub(super) struct Feats {
    /// In the gap that the bird is passing.
    came_close: bool,
    needed_a_lift: bool,
    prizes_in_a_row: u32,
}

impl Flappy {
    pub(super) fn watch_for_feats(&mut self, input: Input, tuning: &Tuning) {
        let (feats, hit_box) = (&mut self.feats, self.bird.hit_box(tuning));
        for pipe in self.course.pipes.iter().filter(|pipe| pipe.is_beside(hit_box)) {
            let [upper, lower] = pipe.halves(tuning);
            let room = (hit_box.y - upper.bottom()).min(lower.y - hit_box.bottom());
            feats.came_close |= room < CLOSE && !pipe.is_springy();
            // With less than no room it is bouncing.
            feats.needed_a_lift |= input.pressed(Button::Primary) || room < 0.0;
        }
        if self.course.prizes.iter().any(Prize::has_left) {
            feats.prizes_in_a_row = 0;
        }
    }
}

impl Feats {
    pub fn pass(&mut self, pipe: &Pipe, passed: u32, tuning: &Tuning, cues: &mut Cues) {
        cues.deed("tower");
        cues.reach("towers", passed);
        cues.reach(land_at(passed, tuning).title, 1);
        if let Some(kind) = pipe.kind.as_ref().filter(|_| !pipe.row_goes_on) {
            cues.deed(kind.name);
        }
        if self.came_close {
            cues.deed("shave");
        }
        if !self.needed_a_lift {
            cues.deed("glide");
        }
        (self.came_close, self.needed_a_lift) = (false, false);
    }

    pub fn collect(&mut self, prize: &Prize, cues: &mut Cues) {
        self.prizes_in_a_row += 1;
        cues.deed("prize");
        cues.deed(prize.kind.name);
        cues.reach("streak", self.prizes_in_a_row);
    }
}
