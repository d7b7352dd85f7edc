//! Writes mods by chance from a game's own declarations. Each is allowed, and leans to the ends of the ranges.

use crate::engine::mods::{Column, Kind, Table, short_name};
use crate::engine::tuning::{self, Values};
use crate::engine::{Random, Tunable};

/// A picture of one pixel, and a sound of one sample.
pub(crate) const PNG: &str = "data:image/png;base64,\
    iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
pub(crate) const WAV: &str =
    "data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==";

/// Beyond this size a mod gets only the lines that it must have, so that it stays within the limit.
const LARGE: usize = 150_000;

pub(crate) fn any_mod(values: &Values, seed: u32) -> String {
    let (mut random, content) = (Random::new(seed), values.content());
    let mut text = String::new();
    let share_of_keys = *pick(&[0.0, 0.1, 0.5], &mut random);
    for (tunable, _) in values.iter() {
        if random.chance(share_of_keys) {
            text += &format!("{} = {}\n", tunable.name, any_number(tunable, &mut random));
        }
    }

    let starts_from_nothing = random.chance(0.5);
    let mut plans = Vec::new();
    for table in content.tables() {
        text += &format!("{}.clear = {starts_from_nothing}\n", table.name);
        let built_in = content.rows_of(table.name).iter().map(|row| row.name);
        let kept = built_in.filter(|name| !starts_from_nothing || table.needed_rows.contains(name));
        plans.push(Plan::new(table, kept.map(String::from).collect(), &mut random));
    }
    let mut writer = Writer { plans: &plans, random, text };
    plans.iter().for_each(|plan| writer.write_table(plan));
    writer.text
}

fn pick<'a, T>(items: &'a [T], random: &mut Random) -> &'a T {
    &items[random.whole(0, items.len() as u32 - 1) as usize]
}

fn any_number(range: &Tunable, random: &mut Random) -> f64 {
    let share = random.between(0.0, 1.0);
    let along = |share: f64| range.min + (range.max - range.min) * share;
    let choices = [range.min, range.min, range.max, along(share), along(share / 50.0), along(1e-12), 0.0];
    let number = pick(&choices, random).clamp(range.min, range.max);
    if range.kind == tuning::Kind::Real { number } else { number.round() }
}

/// The rows that a table will have. They are named first, so that any row can name any other.
struct Plan<'a> {
    table: &'a Table,
    names: Vec<String>,
    /// How many of the names are built in.
    built_in: usize,
}

impl<'a> Plan<'a> {
    fn new(table: &'a Table, mut names: Vec<String>, random: &mut Random) -> Plan<'a> {
        let built_in = names.len();
        let count = (built_in + pick(&[1, 1, 2, 3, 5, 12, 1000], random)).min(table.most_rows);
        let prefix = if table.is_numbered { "" } else { "row" };
        names.extend((built_in..count).map(|index| format!("{prefix}{}", index + 1)));
        Plan { table, names, built_in }
    }
}

struct Writer<'a> {
    plans: &'a [Plan<'a>],
    random: Random,
    text: String,
}

impl Writer<'_> {
    fn write_table(&mut self, Plan { table, names, built_in }: &Plan) {
        let share_of_fields = *pick(&[0.1, 0.5, 1.0], &mut self.random);
        for (index, row) in names.iter().enumerate() {
            let is_new = index >= *built_in;
            if is_new && index > 0 && self.random.chance(0.2) {
                self.text +=
                    &format!("{}.{row}.like = {}\n", table.name, pick(&names[..index], &mut self.random));
            }
            for (place, Column { name, default, form, .. }) in table.columns.iter().enumerate() {
                let is_wanted = self.text.len() < LARGE && self.random.chance(share_of_fields);
                // A row is only there if some line names it.
                if is_wanted || is_new && (place == 0 || default.is_none()) {
                    // Built-in motions are parts of others, which must not grow too large.
                    let most_calls = if is_new && self.text.len() < LARGE {
                        *pick(&[1, 4, 32], &mut self.random)
                    } else {
                        1
                    };
                    let value = self.value(&form.0, most_calls, table.name);
                    self.text += &format!("{}.{row}.{name} = {value}\n", table.name);
                }
            }
        }
    }

    /// For a field of `table`.
    fn value(&mut self, kind: &Kind, most_calls: usize, table: &str) -> String {
        match kind {
            Kind::OneOf { named_in: Some(rows), .. } if *rows != table && self.random.chance(0.2) => {
                self.row_of(rows)
            }
            _ => self.part(kind, most_calls),
        }
    }

    fn part(&mut self, kind: &Kind, most_calls: usize) -> String {
        let random = &mut self.random;
        match kind {
            Kind::Number(range) => any_number(range, random).to_string(),
            Kind::Pair(kind) => format!("({}, {})", self.part(kind, 1), self.part(kind, 1)),
            Kind::Words => {
                pick(&["", "<b>{0}</b>", "title", "= 鸟\\n\\\\", &"鸟".repeat(40)], random).to_string()
            }
            Kind::Color => format!("#{:06x}", random.whole(0, 0xff_ffff)),
            Kind::Picture(_) if random.chance(0.3) => PNG.to_owned(),
            Kind::Picture(all) => short_name(pick(all, random).name).to_owned(),
            Kind::Sound(_) if random.chance(0.3) => WAV.to_owned(),
            Kind::Sound(all) => short_name(pick(all, random).name()).to_owned(),
            Kind::Row(table) => self.row_of(table),
            Kind::Optional(_) | Kind::List(_, 0) if random.chance(0.2) => "none".to_owned(),
            Kind::Optional(kind) => self.part(kind, most_calls),
            Kind::List(kind, _) => self.list(kind, 16, most_calls),
            Kind::OneOf { calls, .. } => {
                let is_nested =
                    |argument: &Column| matches!(argument.form.0, Kind::OneOf { .. } | Kind::List(..));
                let mut calls = calls();
                calls.retain(|call| most_calls >= 3 || !call.arguments.iter().any(is_nested));
                let call = pick(&calls, random);
                let arguments = call.arguments.iter().map(|argument| match &argument.form.0 {
                    Kind::List(kind, _) => self.list(kind, (most_calls - 1).min(16), most_calls - 1),
                    kind => self.part(kind, (most_calls - 1) / 2),
                });
                let arguments = arguments.collect::<Vec<_>>().join(", ");
                if arguments.is_empty() { call.name() } else { format!("{}({arguments})", call.name()) }
            }
        }
    }

    fn list(&mut self, kind: &Kind, longest: usize, most_calls: usize) -> String {
        let length = *pick(&[1, 2, longest], &mut self.random);
        let items = (0..length).map(|_| self.part(kind, (most_calls / length.max(2)).max(1)));
        items.collect::<Vec<_>>().join(", ")
    }

    fn row_of(&mut self, table: &str) -> String {
        let names = &self.plans.iter().find(|plan| plan.table.name == table).unwrap().names;
        // Stage 1 is the one that a short run sees.
        if self.random.chance(0.4) { &names[0] } else { pick(names, &mut self.random) }.clone()
    }
}
