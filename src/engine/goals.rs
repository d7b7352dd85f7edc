//! What a game offers between runs: missions, looks, places to practise, and a tutorial.
//!
//! All of them go by *deeds*, which a tick reports with [`Cues::deed`](crate::Cues::deed) and
//! [`Cues::reach`](crate::Cues::reach). Nothing flows back, so none of them can change a run.

use crate::engine::{Button, Sprite};

/// Something to do, for a star. The text key `mission.DEED` says what, with `{0}` for the amount.
/// `mission.DEED.1` may say it for an amount of one, and `mission.DEED.how` may explain the move.
///
/// The deed `score` needs no cue. Players' progress is stored by deed and amount, so changing those makes a new mission.
///
/// ```
/// use stepcade::Mission;
///
/// const MISSIONS: &[Mission] =
///     &[Mission::reach("score", 500), Mission::in_one_run("brick", 40), Mission::in_all_runs("brick", 300)];
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mission {
    pub(crate) deed: &'static str,
    pub(crate) amount: u32,
    pub(crate) span: Span,
}

/// What a mission's amount is counted over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Span {
    Moment,
    OneRun,
    AllRuns,
}

impl Mission {
    /// To get so far in something that the game reports with [`Cues::reach`](crate::Cues::reach).
    pub const fn reach(deed: &'static str, level: u32) -> Mission {
        Mission { deed, amount: level, span: Span::Moment }
    }

    /// To do a deed so many times in one run.
    pub const fn in_one_run(deed: &'static str, times: u32) -> Mission {
        Mission { deed, amount: times, span: Span::OneRun }
    }

    /// To do a deed so many times, over any number of runs.
    pub const fn in_all_runs(deed: &'static str, times: u32) -> Mission {
        Mission { deed, amount: times, span: Span::AllRuns }
    }
}

/// Something to wear, which stars unlock. [`Scene::look`](crate::Scene::look) gives the one that is worn.
#[derive(Clone, Copy)]
pub struct Look {
    pub(crate) name: &'static str,
    pub(crate) stars: u32,
    pub(crate) picture: &'static Sprite,
}

impl Look {
    /// The text key `look.NAME` names it. The menu shows the first frame of `picture`.
    pub const fn new(name: &'static str, stars: u32, picture: &'static Sprite) -> Look {
        Look { name, stars, picture }
    }
}

/// A stage or a boss that can be practised once a run has got there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Checkpoint {
    pub(crate) title: &'static str,
    pub(crate) tuning: &'static str,
}

impl Checkpoint {
    /// `title` is a text key, and also the deed that unlocks it. `tuning` is a list such as `first_stage=2`.
    pub const fn new(title: &'static str, tuning: &'static str) -> Checkpoint {
        Checkpoint { title, tuning }
    }
}

/// One step of the tutorial, which a new player's first runs show until it is done. The text key
/// `tutorial.DEED` says what to do, and `tutorial.DEED.touch` may say it for a finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prompt {
    pub(crate) deed: &'static str,
    pub(crate) times: u32,
    pub(crate) buttons: &'static [Button],
}

impl Prompt {
    /// The player's own keys for `buttons` are shown beside the text.
    pub const fn new(deed: &'static str, times: u32, buttons: &'static [Button]) -> Prompt {
        Prompt { deed, times, buttons }
    }
}
