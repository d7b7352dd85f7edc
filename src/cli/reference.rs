//! The manual's tables of keys, in Markdown, made from the games' declarations.

use crate::engine::mods::{self, Column, Table, short_name};
use crate::engine::tuning::Kind;
use crate::engine::{Error, Tunable};
use crate::sim::{GameKind, Setup};

pub fn of_tuning(game: &'static GameKind) -> Result<String, Error> {
    let presets = game.presets.iter().map(|&(name, _)| Setup::of(game, Some(name)));
    let presets = presets.collect::<Result<Vec<Setup>, Error>>()?;

    let mut header = ["Key", "Meaning", "Range", "Unit"].map(String::from).to_vec();
    header.extend(presets.iter().map(|setup| format!("`{}`", setup.preset)));
    let mut table = table_row(&header) + &table_row(&vec!["---".to_owned(); header.len()]);
    for (index, tunable) in game.tunables.iter().enumerate() {
        let meaning = tunable.description.replace('|', "\\|");
        let mut cells = vec![format!("`{}`", tunable.name), meaning, range(tunable), tunable.unit.to_owned()];
        cells.extend(presets.iter().map(|setup| match (tunable.kind, setup.values.numbers()[index]) {
            (Kind::Switch, number) => (number != 0.0).to_string(),
            (_, number) => number.to_string(),
        }));
        table += &table_row(&cells);
    }
    Ok(table)
}

fn range(tunable: &Tunable) -> String {
    let Tunable { min, max, .. } = tunable;
    let range = match tunable.kind {
        Kind::Real => format!("{min} to {max}"),
        Kind::Whole => format!("{min} to {max}, whole"),
        Kind::Switch => "true or false".to_owned(),
    };
    if tunable.is_fixed { range + ", fixed" } else { range }
}

fn table_row(cells: &[String]) -> String {
    format!("| {} |\n", cells.join(" | "))
}

/// A section for each table, and then one for each set of choices that they use.
pub fn of_tables(game: &GameKind) -> String {
    let values = game.defaults();
    let mut sections: String = values.content().tables().iter().map(section).collect();
    for (name, calls) in values.content().choices() {
        sections += &format!("\n### {name}\n\n| Written | Meaning | Values |\n| --- | --- | --- |\n");
        for call in calls {
            let describe = |argument: &Column| {
                format!("`{}`: {} ({})", argument.name, argument.description, takes(argument))
            };
            let arguments = call.arguments.iter().map(describe).collect::<Vec<_>>().join("<br>");
            sections += &table_row(&[format!("`{}`", call.usage()), call.description.to_owned(), arguments]);
        }
    }
    sections
}

fn section(table: &Table) -> String {
    let Table { name, description, most_rows, needed_rows, .. } = table;
    let row = if table.is_numbered { "NUMBER" } else { "NAME" };
    let mut text = format!("\n### `{name}.{row}`\n\n{description} At most {most_rows}.");
    if !needed_rows.is_empty() {
        text += &format!(" These cannot be removed: `{}`.", needed_rows.join("`, `"));
    }
    text += "\n\n| Field | Meaning | Takes | Default |\n| --- | --- | --- | --- |\n";
    for column in &table.columns {
        let default = match column.default {
            Some("") => String::new(),
            Some(default) => format!("`{default}`"),
            None => "required".to_owned(),
        };
        let meaning = column.description.to_owned() + if column.is_looks { " *Looks only.*" } else { "" };
        text += &table_row(&[format!("`{}`", column.name), meaning, takes(column), default]);
    }
    text
}

fn takes(column: &Column) -> String {
    let unit = if column.unit.is_empty() { String::new() } else { format!(", in {}", column.unit) };
    describe(&column.form.0) + &unit
}

fn describe(kind: &mods::Kind) -> String {
    let or_a_file = |names: Vec<&str>| format!("`{}`, or a file", names.join("`, `"));
    match kind {
        mods::Kind::Number(tunable) => range(tunable),
        mods::Kind::Pair(kind) => format!("`x, y`, each {}", describe(kind)),
        mods::Kind::Words => "words".to_owned(),
        mods::Kind::Color => "a colour such as `#ff8800`".to_owned(),
        mods::Kind::Picture(all) => or_a_file(all.iter().map(|sprite| short_name(sprite.name)).collect()),
        mods::Kind::Sound(all) => or_a_file(all.iter().map(|sound| short_name(sound.name())).collect()),
        mods::Kind::Row(table) => format!("a row of `{table}`"),
        mods::Kind::OneOf { name, .. } => format!("[{name}](#{})", name.to_lowercase()),
        mods::Kind::List(kind, _) => format!("a list: {}", describe(kind)),
        mods::Kind::Optional(kind) => format!("{}, or `none`", describe(kind)),
    }
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use crate::testing::all_games;

    fn assert_ends_with(page: &str, generated: &str) {
        const MARKER: &str = "<!-- The rest is generated: UPDATE_DOCS=1 cargo test --lib the_manual -->\n";
        let path = format!("{}/docs/{page}", env!("CARGO_MANIFEST_DIR"));
        let text = fs::read_to_string(&path).unwrap();
        let current = [text.split_once(MARKER).unwrap().0, MARKER, generated].concat();
        if env::var_os("UPDATE_DOCS").is_some() {
            fs::write(path, current).unwrap();
        } else {
            assert!(text == current, "docs/{page} is stale; run UPDATE_DOCS=1 cargo test --lib the_manual");
        }
    }

    #[test]
    fn the_manual_lists_every_key_of_every_game() {
        let sections = all_games()
            .iter()
            .map(|game| format!("\n### `{}`\n\n{}", game.name, super::of_tuning(game).unwrap()));
        assert_ends_with("tuning.md", &sections.collect::<String>());
    }

    #[test]
    fn the_manual_lists_every_table_of_the_built_in_games() {
        for game in &all_games()[..3] {
            assert_ends_with(&format!("mods/{}.md", game.name), &super::of_tables(game));
        }
    }
}
