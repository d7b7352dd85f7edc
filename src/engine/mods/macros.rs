//! How a game declares its tables.

/// Declares a table that mods can fill: a struct with a field for each key, and a `name` for the row's.
///
/// A field has a doc comment, a type that is a [`Field`](crate::mods::Field), and a default as a mod would write it,
/// or `required`. After `in` come a number's range, or the pictures or sounds to choose from. A unit may follow, and
/// then flags:
///
/// - `looks`: it changes no run, so a mod that changes nothing else is played and ranked as if it were not there.
/// - `owner`: the row belongs to the one that this field names, as a wave does to its stage, and goes when that does.
///
/// After the table's name may come:
///
/// - `numbered`: its rows are called 1, 2, 3 and so on, and come in that order.
/// - `rows(LEAST, MOST)`: how many it may have, if not 0 to 64.
/// - `needs(&["NAME"])`: rows that the game asks for by name, and which no mod may remove.
///
/// ```
/// # use std::sync::Arc;
/// # stepcade::mods::table! {
/// #     /// A level.
/// #     pub struct Level in "level" {}
/// # }
/// stepcade::mods::table! {
///     /// A brick to break.
///     pub struct Brick in "brick", numbered, rows(1, 500) {
///         /// The level that it is in.
///         level: Arc<Level> = required, owner;
///         /// Its centre.
///         at: stepcade::Vec2 = "200, 100" in 0.0..=800.0, "px";
///         /// A colour of its own.
///         color: Option<stepcade::Color> = "none", looks;
///     }
/// }
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __table {
    (
        $(#[doc = $about:literal])+
        $visibility:vis struct $name:ident in $table:literal $(, $option:ident $(($($argument:expr),*))?)* {$(
            $(#[doc = $doc:literal])+
            $field:ident: $kind:ty = $default:tt $(in $limits:expr)? $(, $unit:literal)? $(, $flag:ident)*;
        )*}
    ) => {
        $(#[doc = $about])+
        $visibility struct $name {
            /// What a mod calls this row.
            #[allow(dead_code)]
            pub name: &'static str,
            $($(#[doc = $doc])+ pub $field: $kind,)*
        }

        #[allow(unused)]
        impl $crate::mods::Row for $name {
            const TABLE: &'static str = $table;

            fn table() -> $crate::mods::Table {
                let columns = vec![$(
                    $crate::__column!($field, $kind, $default, ($($limits)?), $($doc)+) $(.unit($unit))? $(.$flag())*
                ),*];
                $crate::mods::Table::new($table, concat!($($about),+), columns) $(.$option($($($argument),*)?))*
            }

            fn from_cells(name: &'static str, mut cells: $crate::mods::Cells) -> Self {
                Self { name, $($field: cells.take()),* }
            }
        }
    };
}

/// Declares an enum that a mod writes as `player`, or with values as `spin(0.03)`. Its fields are declared as in
/// [`table!`](crate::mods::table); their defaults are what the workshop first puts in.
///
/// ```
/// stepcade::mods::choices! {
///     /// Where a gun points.
///     #[derive(Clone, Copy)]
///     pub enum Aim {
///         /// At the player.
///         Player,
///         /// Round and round.
///         Spin {
///             /// How fast.
///             turn: f64 = 0.03 in -1.0..=1.0, "rad/tick";
///         },
///     }
/// }
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __choices {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {$(
            $(#[doc = $about:literal])+
            $variant:ident $({$(
                $(#[doc = $doc:literal])+
                $field:ident: $kind:ty = $default:tt $(in $limits:expr)? $(, $unit:literal)?;
            )*})?,
        )+}
    ) => {
        $(#[$attribute])*
        $visibility enum $name {$(
            $(#[doc = $about])+
            $variant $({$($(#[doc = $doc])+ $field: $kind),*})?,
        )+}

        #[allow(unused)]
        impl $crate::mods::Field for $name {
            type Limits = ();

            fn form((): ()) -> $crate::mods::Form {
                $crate::mods::Form::one_of(stringify!($name), || vec![$(
                    $crate::mods::Call::new(stringify!($variant), concat!($($about),+), vec![$($(
                        $crate::__column!($field, $kind, $default, ($($limits)?), $($doc)+) $(.unit($unit))?
                    ),*)?])
                ),+])
            }

            fn from_cell(cell: &$crate::mods::Cell) -> Self {
                let (variant, mut cells) = cell.call();
                match variant {
                    $(stringify!($variant) => Self::$variant $({$($field: cells.take()),*})?,)+
                    _ => unreachable!(),
                }
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __column {
    ($field:ident, $kind:ty, $default:tt, $limits:expr, $($doc:literal)+) => {
        $crate::mods::Column::new(
            stringify!($field),
            concat!($($doc),+),
            $crate::__column!($default),
            <$kind as $crate::mods::Field>::form($limits),
        )
    };
    (required) => { None };
    ($default:literal) => { Some(concat!($default)) };
}

// As in `assets`, the macros are given their names here so that they cannot clash with a game's own.
#[doc(inline)]
pub use {__choices as choices, __table as table};
