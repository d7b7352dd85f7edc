//! What the workshop asks about a game's tables and about a mod. `www/workshop/types.d.ts` describes the answers.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{setup_of, text_for, thrown};
use crate::engine::Sprite;
use crate::engine::mods::term::{self, Term};
use crate::engine::mods::{Call, CheckedRow, Column, Kind, Table, short_name};
use crate::engine::text::properties;
use crate::web::dom::{object, values_object};

/// The game's tables, and the sets of choices that their fields use.
#[wasm_bindgen(js_name = modSchema, unchecked_return_type = "import('../workshop/types.js').Schema")]
pub fn mod_schema(
    #[wasm_bindgen(unchecked_param_type = "Setup")] setup: &JsValue,
) -> Result<JsValue, JsError> {
    let setup = setup_of(setup).map_err(|error| thrown(&error, setup))?;
    let content = setup.values.content();
    let choices: Vec<_> =
        content.choices().into_iter().map(|(name, calls)| (name, list(&calls, describe_call))).collect();
    let featured = setup.game.tunables.iter().filter(|tunable| tunable.is_featured);
    Ok(object(&[
        ("tables", list(content.tables(), describe_table)),
        ("choices", object(&choices)),
        ("featured", featured.map(|tunable| JsValue::from(tunable.name)).collect::<Array>().into()),
        ("builtIn", setup.game.content_text().into()),
    ]))
}

/// Every value that the game has with the mod, or else all of the mod's faults.
#[wasm_bindgen(js_name = readMod, unchecked_return_type = "import('../workshop/types.js').Reading")]
pub fn read_mod(#[wasm_bindgen(unchecked_param_type = "Setup")] asked: &JsValue) -> JsValue {
    let values = match setup_of(asked) {
        Ok(setup) => setup.values,
        Err(error) => {
            let text = text_for(asked);
            let faults = list(&error.each(), |fault| {
                let (cause, message) = (fault.cause(&text), fault.message(&text));
                object(&[("line", fault.line().into()), ("cause", cause.into()), ("message", message.into())])
            });
            return object(&[("faults", faults)]);
        }
    };
    let rows_of = |table: &Table| {
        (table.name, list(values.content().rows_of(table.name), |row| describe_row(row, table)))
    };
    let rows: Vec<_> = values.content().tables().iter().map(rows_of).collect();
    object(&[("faults", Array::new().into()), ("numbers", values_object(&values)), ("rows", object(&rows))])
}

/// The key and the first line of each entry of a properties file.
#[wasm_bindgen(js_name = keysIn, unchecked_return_type = "{key: string, line: number}[]")]
pub fn keys_in(text: &str) -> JsValue {
    let entries = properties::read(text).unwrap_or_default();
    list(&entries, |entry| object(&[("key", entry.key.trim().into()), ("line", entry.line.into())]))
}

/// The same file with no comments, for a link or a tag.
#[wasm_bindgen(js_name = withoutComments)]
pub fn without_comments(text: &str) -> String {
    properties::read(text).unwrap_or_default().iter().map(ToString::to_string).collect()
}

/// The parts of a value such as `all(down(2), sway(60, 80))`.
#[wasm_bindgen(js_name = termsIn, unchecked_return_type = "import('../workshop/types.js').Term[]")]
pub fn terms_in(value: &str) -> JsValue {
    list(&term::read("", value).unwrap_or_default(), describe_term)
}

fn list<T>(items: &[T], describe: impl Fn(&T) -> JsValue) -> JsValue {
    items.iter().map(describe).collect::<Array>().into()
}

fn describe_term(term: &Term) -> JsValue {
    let inner = term.in_brackets.as_ref().map(|terms| list(terms, describe_term));
    object(&[("word", term.word.into()), ("inner", inner.unwrap_or(JsValue::UNDEFINED))])
}

fn describe_row(row: &CheckedRow, table: &Table) -> JsValue {
    let values = table.columns.iter().zip(&row.entries).map(|(column, entry)| {
        (
            column.name,
            entry.as_ref().map_or(column.default.unwrap_or_default(), |entry| entry.value.trim()).into(),
        )
    });
    object(&[
        ("name", row.name.into()),
        ("isBuiltIn", row.is_built_in.into()),
        ("values", object(&values.collect::<Vec<_>>())),
    ])
}

fn describe_table(table: &Table) -> JsValue {
    object(&[
        ("name", table.name.into()),
        ("description", table.description.into()),
        ("isNumbered", table.is_numbered.into()),
        ("needed", list(table.needed_rows, |&name| name.into())),
        ("columns", list(&table.columns, describe_column)),
    ])
}

fn describe_call(call: &Call) -> JsValue {
    object(&[
        ("name", call.name().into()),
        ("description", call.description.into()),
        ("columns", list(&call.arguments, describe_column)),
    ])
}

fn describe_column(column: &Column) -> JsValue {
    object(&[
        ("name", column.name.into()),
        ("description", column.description.into()),
        ("default", column.default.into()),
        ("unit", column.unit.into()),
        ("form", describe_form(&column.form.0)),
    ])
}

fn describe_form(kind: &Kind) -> JsValue {
    let (name, details) = match kind {
        Kind::Number(range) => {
            (range.kind.name(), vec![("min", range.min.into()), ("max", range.max.into())])
        }
        Kind::Pair(kind) => ("pair", vec![("of", describe_form(kind))]),
        Kind::Words => ("words", Vec::new()),
        Kind::Color => ("color", Vec::new()),
        Kind::Picture(all) => ("picture", vec![("pictures", list(all, |sprite| describe_sprite(sprite)))]),
        Kind::Sound(all) => ("sound", vec![("names", list(all, |sound| short_name(sound.name()).into()))]),
        Kind::Row(table) => ("row", vec![("table", (*table).into())]),
        Kind::OneOf { name, named_in, .. } => {
            ("choice", vec![("set", (*name).into()), ("table", (*named_in).into())])
        }
        Kind::List(kind, least) => ("list", vec![("of", describe_form(kind)), ("least", (*least).into())]),
        Kind::Optional(kind) => ("optional", vec![("of", describe_form(kind))]),
    };
    object(&[details, vec![("kind", name.into())]].concat())
}

fn describe_sprite(sprite: &Sprite) -> JsValue {
    object(&[
        ("name", short_name(sprite.name).into()),
        ("svg", sprite.svg_text().unwrap_or_default().into()),
        ("width", sprite.size().x.into()),
        ("height", sprite.size().y.into()),
    ])
}
