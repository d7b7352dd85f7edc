//! What there is to do between runs. Each goes by a deed that a tick reports.

use stepcade::assets::sprite;
use stepcade::{Button, Checkpoint, Look, Mission, Prompt};

pub(super) const MISSIONS: &[Mission] = &[
    Mission::in_one_run("defeat", 10),
    Mission::in_one_run("uppercut", 5),
    Mission::in_one_run("coin", 20),
    Mission::in_one_run("stomp", 3),
    Mission::reach("combo", 15),
    Mission::in_one_run("parry", 2),
    Mission::in_one_run("melon", 4),
    Mission::in_one_run("ambush", 1),
    Mission::in_one_run("bowl", 6),
    Mission::in_one_run("counter", 20),
    Mission::reach("clear", 1),
    Mission::in_all_runs("perk", 3),
    Mission::in_one_run("gem", 4),
    Mission::in_all_runs("stomp", 60),
    Mission::reach("score", 40_000),
    Mission::in_one_run("parry-hit", 10),
    Mission::in_one_run("flawless-ambush", 1),
    Mission::reach("clear", 2),
    Mission::in_all_runs("defeat", 1000),
    Mission::in_one_run("daze", 20),
    Mission::reach("combo", 75),
    Mission::reach("clear", 3),
    Mission::in_one_run("flawless-boss", 2),
    Mission::reach("score", 130_000),
];

/// Hats. Each picture is 48 px square, and sits on the head at 24, 38.
pub(super) const LOOKS: &[Look] = &[
    Look::new("straw", 2, &sprite!("brawler/hat-straw")),
    Look::new("party", 5, &sprite!("brawler/hat-party")),
    Look::new("sheriff", 10, &sprite!("brawler/hat-sheriff")),
    Look::new("viking", 16, &sprite!("brawler/hat-viking")),
    Look::new("phoenix", 24, &sprite!("brawler/hat-phoenix")),
];

/// Practice begins at a market, with about the coins that a run has earned by then.
pub(super) const CHECKPOINTS: &[Checkpoint] = &[
    Checkpoint::new("stage.forest", "stage.1.wins=true"),
    Checkpoint::new("boss.mantis", "boss_rush=true;stage.1.wins=true"),
    Checkpoint::new("stage.canyon", "first_stage=2;coins=130;stage.2.wins=true"),
    Checkpoint::new("boss.vulture", "first_stage=2;coins=130;boss_rush=true;stage.2.wins=true"),
    Checkpoint::new("stage.peaks", "first_stage=3;coins=250"),
    Checkpoint::new("boss.bear", "first_stage=3;coins=250;boss_rush=true"),
];

/// The first stage opens with harmless dummies, in the order that these need.
pub(super) const TUTORIAL: &[Prompt] = &[
    Prompt::new("jump", 1, &[Button::Left, Button::Right, Button::Primary]),
    Prompt::new("punch", 1, &[Button::Secondary]),
    Prompt::new("uppercut", 1, &[Button::Secondary]),
    Prompt::new("stomp", 1, &[Button::Primary]),
    Prompt::new("melon", 1, &[Button::Special]),
    Prompt::new("parry", 1, &[Button::Secondary]),
];
