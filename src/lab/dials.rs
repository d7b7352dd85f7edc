//! What the tuning sliders show, and what moving them does.

use crate::app::session::Session;
use crate::engine::tuning::{Kind, Values};
use crate::engine::{Error, Tunable};
use crate::sim::Setup;

/// The run's values, but for a fixed key the value that the next run will have.
pub(crate) fn shown(session: &Session) -> Values {
    session.values().clone().with_keys_of(&session.next_setup().values, &|tunable| tunable.is_fixed)
}

/// Changes what can change from the next tick on, and keeps the rest for the next run.
pub(crate) fn apply(session: &mut Session, values: Values) -> Result<(), Error> {
    let waits = |tunable: &Tunable| tunable.is_fixed && session.is_under_way();
    let now = values.clone().with_keys_of(session.values(), &waits);
    // Tuning drops the recorded future, which no change is not worth.
    if now.numbers() != session.values().numbers() {
        session.tune(now)?;
    }
    if session.is_under_way() {
        session.select(Setup { values, ..session.next_setup().clone() });
    }
    Ok(())
}

/// A slider's step: a power of ten that gives it at most 500 places, unless its numbers are whole.
pub(crate) fn step(tunable: &Tunable) -> f64 {
    let fits = |step: &f64| tunable.kind == Kind::Real && tunable.max - tunable.min <= step * 500.0;
    [0.0001, 0.001, 0.01, 0.1].into_iter().find(fits).unwrap_or(1.0)
}

/// The values that differ from `base`, as the `tuning` attribute takes them.
pub(crate) fn as_list(values: &Values, base: &Values) -> String {
    let pairs = values.changes_from(base).map(|(tunable, value)| format!("{}={}", tunable.name, value));
    pairs.collect::<Vec<_>>().join(";")
}
