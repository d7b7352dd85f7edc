//! Reads an assignment to grade by: its file, or the students' link.

use super::{Checker, Wanted};
use crate::engine::Error;
use crate::sim::{GameKind, Setup, Terms};

/// How long a program plays if nothing says otherwise: ten minutes.
pub(crate) const USUAL_TICKS: u32 = 36_000;

/// It names a game and has full marks.
pub(crate) struct Assignment {
    pub checker: Checker,
    pub setup: Setup,
}

impl Assignment {
    /// `name` is what an error calls the text.
    pub fn read(name: &str, text: &str, games: &[&'static GameKind]) -> Result<Assignment, Error> {
        let link = Some(text.trim()).filter(|text| Assignment::is_link(text));
        let parameters = link.map(parameters_of).unwrap_or_default();
        let given = |name| parameters.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.as_str());
        let given = |name| given(name).filter(|value| !value.trim().is_empty());
        if let Some(config) = given("config") {
            return Err(Error::new("error.linked_config", &[&config]));
        }
        let of_link = [given("mod"), given("tuning").map(|list| list.replace(';', "\n")).as_deref()]
            .map(Option::unwrap_or_default)
            .join("\n\n");
        let wanted = Wanted {
            game: given("game"),
            rules: given("rules"),
            preset: given("preset"),
            seed: given("seed"),
            config: Some((name, if link.is_some() { &of_link } else { text }.as_bytes())),
            allow_assists: false,
        };
        if link.is_some() && wanted.game.is_none() {
            return Err(Error::new("error.link_cut", &[]));
        }
        let checker = Checker::new(games, wanted)?;
        for (key, is_missing) in
            [("game", checker.terms.game.is_none()), ("full_marks", checker.terms.full_marks.is_none())]
        {
            if is_missing {
                return Err(
                    Error::new("error.mod_required", &[&format!("assignment.{key}")]).in_source(&name)
                );
            }
        }
        Ok(Assignment { setup: checker.setup_to_play()?, checker })
    }

    pub fn is_link(text: &str) -> bool {
        let is_address = text.contains("://") || text.contains(".html");
        is_address && text.contains(['?', '#']) && !text.starts_with('#') && !text.contains('\n')
    }

    pub fn terms(&self) -> &Terms {
        &self.checker.terms
    }

    pub fn ticks_of_program(&self) -> u32 {
        self.terms().ticks.unwrap_or(USUAL_TICKS)
    }
}

/// Those of the query, and then those after the `#`.
fn parameters_of(link: &str) -> Vec<(String, String)> {
    link.split(['?', '#'])
        .skip(1)
        .flat_map(|part| form_urlencoded::parse(part.as_bytes()).into_owned())
        .collect()
}
