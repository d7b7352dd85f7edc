//! What there is to aim for between runs, and the deeds that it goes by.

use stepcade::assets::sprite;
use stepcade::{Button, Checkpoint, Cues, Look, Mission, Prompt};

use super::tally::Medal;
use super::{Planes, Tuning};

pub const MISSIONS: &[Mission] = &[
    Mission::in_one_run("kill", 40),
    Mission::in_one_run("close-kill", 10),
    Mission::in_one_run("graze", 10),
    Mission::in_one_run("armour", 4),
    Mission::reach("bombed-bullets", 12),
    Mission::reach("multiplier", 6),
    Mission::reach("jumps", 3),
    Mission::in_one_run("mid-boss", 1),
    Mission::in_one_run("burnt-bullet", 15),
    Mission::in_all_runs("star", 1500),
    Mission::reach("stages-won", 1),
    Mission::in_one_run("goldfish", 20),
    Mission::in_one_run("close-kill", 80),
    Mission::in_one_run("stage-in-manta", 1),
    Mission::in_one_run("graze", 100),
    Mission::reach("score", 500_000),
    Mission::in_one_run("stage-in-wasp", 1),
    Mission::reach("bombed-bullets", 60),
    Mission::in_one_run("flawless", 1),
    Mission::reach("stages-won", 2),
    Mission::in_all_runs("kill", 8000),
    Mission::in_one_run("gold-medal", 1),
    Mission::reach("stages-won", 3),
    Mission::reach("score", 2_000_000),
];

pub static LOOKS: [Look; 5] = [
    Look::new("duck", 2, &sprite!("planes/look-duck")),
    Look::new("bow", 5, &sprite!("planes/look-bow")),
    Look::new("cat", 10, &sprite!("planes/look-cat")),
    Look::new("panda", 16, &sprite!("planes/look-panda")),
    Look::new("crown", 24, &sprite!("planes/look-crown")),
];

/// Each starts with the upgrades that a good run has by then, and ends with its stage.
pub const CHECKPOINTS: &[Checkpoint] = &[
    Checkpoint::new("stage.sea", "stage.1.wins=true"),
    Checkpoint::new("boss.crab", "boss_rush=true;power=3;stage.1.wins=true"),
    Checkpoint::new("stage.canyon", "first_stage=2;power=3;stage.2.wins=true"),
    Checkpoint::new("boss.moth", "first_stage=2;boss_rush=true;power=4;stage.2.wins=true"),
    Checkpoint::new("stage.city", "first_stage=3;power=4;loops=false;ending_time=0"),
    Checkpoint::new(
        "boss.jelly",
        "first_stage=3;boss_rush=true;power=4;stage.3.encore=none;loops=false;ending_time=0",
    ),
    Checkpoint::new(
        "boss.eye",
        "first_stage=3;boss_rush=true;power=4;stage.3.boss=boss-eye;stage.3.encore=none;loops=false;ending_time=0",
    ),
];

pub const TUTORIAL: &[Prompt] = &[
    Prompt::new("fly", 3, &[Button::Left, Button::Right, Button::Up, Button::Down]),
    Prompt::new("kill", 3, &[Button::Primary]),
    Prompt::new("close-kill", 2, &[]),
    Prompt::new("bolt", 2, &[Button::Secondary]),
    Prompt::new("graze", 2, &[]),
    Prompt::new("bomb", 1, &[Button::Special]),
];

impl Planes {
    pub(super) fn report_stage_won(&self, tuning: &Tuning, cues: &mut Cues) {
        if tuning.boss_rush || self.player.is_down() {
            return;
        }
        cues.reach("stages-won", self.campaign.number + 2 - tuning.first_stage);
        cues.deed(["stage-in-kestrel", "stage-in-manta", "stage-in-wasp"][tuning.craft as usize]);
        if self.tally.hits.count == 0 {
            cues.deed("flawless");
        }
        if self.medal(tuning) == Medal::Gold {
            cues.deed("gold-medal");
        }
    }
}
