//! What the macros declare. These types are public only because the macros name them.

use crate::engine::{Sound, Sprite, Tunable};

/// A kind of row, such as the enemies.
#[doc(hidden)]
pub struct Table {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    pub(crate) columns: Vec<Column>,
    pub(crate) is_numbered: bool,
    pub(crate) least_rows: usize,
    pub(crate) most_rows: usize,
    pub(crate) needed_rows: &'static [&'static str],
}

impl Table {
    #[inline(never)]
    pub fn new(name: &'static str, description: &'static str, columns: Vec<Column>) -> Table {
        let description = description.trim_ascii();
        Table {
            name,
            description,
            columns,
            is_numbered: false,
            least_rows: 0,
            most_rows: 64,
            needed_rows: &[],
        }
    }

    pub fn numbered(self) -> Table {
        Table { is_numbered: true, ..self }
    }

    pub fn rows(self, least_rows: usize, most_rows: usize) -> Table {
        Table { least_rows, most_rows, ..self }
    }

    pub fn needs(self, needed_rows: &'static [&'static str]) -> Table {
        Table { needed_rows, ..self }
    }

    /// Which of its columns names the row that a row belongs to, and the table of that row.
    pub(crate) fn owner(&self) -> Option<(usize, &'static str)> {
        self.columns.iter().enumerate().find_map(|(index, column)| match column.form.0 {
            Kind::Row(table) if column.is_owner => Some((index, table)),
            _ => None,
        })
    }
}

/// A field of a table, or a value of a call.
#[doc(hidden)]
pub struct Column {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    /// As a mod would write it. Without one, every row must give a value.
    pub(crate) default: Option<&'static str>,
    pub(crate) form: Form,
    pub(crate) unit: &'static str,
    pub(crate) is_looks: bool,
    is_owner: bool,
}

impl Column {
    #[inline(never)]
    pub fn new(
        name: &'static str,
        description: &'static str,
        default: Option<&'static str>,
        form: Form,
    ) -> Column {
        let description = description.trim_ascii();
        Column { name, description, default, form, unit: "", is_looks: false, is_owner: false }
    }

    pub fn unit(self, unit: &'static str) -> Column {
        Column { unit, ..self }
    }

    pub fn looks(self) -> Column {
        Column { is_looks: true, ..self }
    }

    pub fn owner(self) -> Column {
        Column { is_owner: true, ..self }
    }
}

/// One of a field's choices, such as `sway(60, 80)`.
#[doc(hidden)]
pub struct Call {
    /// Its name in Rust, such as `StepsUp`.
    pub(crate) variant: &'static str,
    pub(crate) description: &'static str,
    pub(crate) arguments: Vec<Column>,
}

impl Call {
    #[inline(never)]
    pub fn new(variant: &'static str, description: &'static str, arguments: Vec<Column>) -> Call {
        Call { variant, description: description.trim_ascii(), arguments }
    }

    /// Its name in a mod, such as `steps_up`.
    pub(crate) fn name(&self) -> String {
        let mut name = String::new();
        for letter in self.variant.chars() {
            if letter.is_ascii_uppercase() && !name.is_empty() {
                name.push('_');
            }
            name.push(letter.to_ascii_lowercase());
        }
        name
    }

    /// How it is written, such as `sway(swing, period)`.
    pub(crate) fn usage(&self) -> String {
        let names: Vec<_> = self.arguments.iter().map(|argument| argument.name).collect();
        if names.is_empty() { self.name() } else { format!("{}({})", self.name(), names.join(", ")) }
    }
}

/// What a field may hold.
#[doc(hidden)]
pub struct Form(pub(crate) Kind);

impl Form {
    /// The calls are made when they are needed, because a motion's are made of motions.
    pub fn one_of(name: &'static str, calls: fn() -> Vec<Call>) -> Form {
        Form(Kind::OneOf { name, calls, named_in: None })
    }
}

pub(crate) enum Kind {
    /// Also a switch.
    Number(Tunable),
    /// Two numbers.
    Pair(Box<Kind>),
    Words,
    Color,
    /// One of these, or a file.
    Picture(&'static [&'static Sprite]),
    Sound(&'static [&'static Sound]),
    /// The name of a row of this table.
    Row(&'static str),
    /// A call, or the name of a row of the table `named_in`, whose one field has a call.
    OneOf {
        name: &'static str,
        calls: fn() -> Vec<Call>,
        named_in: Option<&'static str>,
    },
    /// So many at least.
    List(Box<Kind>, usize),
    /// That, or `none`.
    Optional(Box<Kind>),
}

impl Kind {
    /// Adds the sets of choices that it uses, unless they are there already.
    pub(super) fn find_choices(&self, found: &mut Vec<(&'static str, Vec<Call>)>) {
        match self {
            Kind::OneOf { name, calls, .. } if found.iter().all(|(other, _)| other != name) => {
                found.push((name, calls()));
                calls()
                    .iter()
                    .flat_map(|call| &call.arguments)
                    .for_each(|argument| argument.form.0.find_choices(found));
            }
            Kind::List(kind, _) | Kind::Optional(kind) => kind.find_choices(found),
            _ => (),
        }
    }
}
