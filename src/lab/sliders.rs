//! The `tuning` tool: what its sliders show, and the forms in which their values go out.

use crate::app::{App, Session};
use crate::engine::tuning::Values;
use crate::sim::Setup;

/// What Reset goes back to: the preset's values under the page's own, with the player's choice of craft.
pub(crate) fn starting_values(app: &App) -> Values {
    app.assignment().in_place_of(app.session().next_setup()).values
}

pub(crate) fn file_name(session: &Session) -> String {
    format!("{}.properties", session.next_setup().game.name)
}

/// Every value, as a tuning file.
pub(crate) fn as_file(session: &Session) -> String {
    let Setup { game, preset, .. } = session.next_setup();
    format!("# {} {preset}\n{}", game.name, session.values())
}

/// An address that opens this course with this tuning and the whole lab, if the page knows where the arcade is.
pub(crate) fn as_link(app: &App) -> Option<String> {
    let Setup { game, preset, .. } = app.session().next_setup();
    // A replay may name a preset that this release lacks. The link then tunes the first.
    let base = Setup::of(game, Some(preset)).or_else(|_| Setup::of(game, None)).ok()?;
    let seed = app.session().setup().seed;
    let values = app.session().values();
    let [tuning, mod_text] = [&values.as_list(&base.values), values.content().mod_text()]
        .map(|text| form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>());
    let (game, rest) = (game.name, format!("preset={}&seed={seed}&tuning={tuning}&lab=1", base.preset));
    if mod_text.is_empty() {
        return app.link(&format!("?game={game}&{rest}"));
    }
    // A server would refuse so long an address, but never sees what follows the `#`. The game comes last, so that
    // a link that was cut short gives an error, and not half a mod.
    app.link(&format!("?{rest}#mod={mod_text}&game={game}"))
}
