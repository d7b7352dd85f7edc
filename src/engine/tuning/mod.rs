//! Tuning: the numbers of a game that a file, a URL or a slider may change.

mod number;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use values::{Values, key_of_assignment};

use crate::engine::mods::{Content, Table};

/// Declares a game's tuning. Files, URL parameters, sliders and the reference page all come from it.
///
/// A field is an `f64` or a `u32` with a default, a range and a unit, or a `bool` with a default. Its doc
/// comment, if any, is its description. A replay that was made before a key existed gets the default, so choose the
/// one that keeps the old behaviour.
///
/// Flags may follow, in any order:
///
/// - `fixed`: the key cannot change during a run.
/// - `featured`: one of the few keys that tell most about the game. The lab shows these first, and the rest
///   behind a button. If no key is featured, it shows them all. Files and replays keep the declared order.
///
/// After the struct, `tables { … }` adds the tables that [`mods`](crate::mods) can change.
///
/// ```
/// stepcade::tuning! {
///     pub struct Tuning {
///         /// Added to the ball's velocity every tick.
///         gravity: f64 = 0.5 in 0.0..=5.0, "px/tick²", featured;
///         /// Rows of bricks.
///         rows: u32 = 6 in 1..=12, "", fixed;
///         /// Whether the ball bounces off the floor.
///         floor: bool = false;
///     }
/// }
/// ```
#[macro_export]
macro_rules! tuning {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {$(
            $(#[doc = $doc:literal])*
            $field:ident: $kind:ident = $default:literal $(in $min:literal..=$max:literal, $unit:literal)? $(, $flag:ident)*;
        )*}
        $(tables {$($table:ident: $row:ty;)*})?
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug)]
        $visibility struct $name {$(
            $(#[doc = $doc])*
            pub $field: $kind,
        )* $($(
            /// The rows of a table that mods can change.
            #[allow(dead_code)]
            pub $table: $crate::mods::Rows<$row>,
        )*)?}

        impl $crate::Tuning for $name {
            const TUNABLES: &'static [$crate::Tunable] = &[$(
                $crate::Tunable::$kind(stringify!($field), concat!($($doc),*), $default $(, $min, $max, $unit)?)$(.$flag())*
            ),*];

            fn tables() -> Vec<$crate::mods::Table> {
                vec![$($(<$row as $crate::mods::Row>::table()),*)?]
            }

            #[allow(unused)]
            fn from_values(numbers: &[f64], content: &$crate::mods::Content) -> Self {
                let mut numbers = $crate::Numbers::new(numbers);
                Self {$($field: numbers.$kind(),)* $($($table: $crate::mods::Rows::of(content),)*)?}
            }
        }
    };
}

/// A struct made by [`tuning!`](crate::tuning).
pub trait Tuning: Clone + 'static {
    #[doc(hidden)]
    const TUNABLES: &'static [Tunable];
    #[doc(hidden)]
    fn tables() -> Vec<Table>;
    #[doc(hidden)]
    fn from_values(numbers: &[f64], content: &Content) -> Self;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Real,
    Whole,
    Switch,
}

impl Kind {
    pub fn name(self) -> &'static str {
        ["real", "whole", "switch"][self as usize]
    }
}

/// The declaration of one key. Public only because the macro names it.
#[doc(hidden)]
#[derive(Debug)]
pub struct Tunable {
    pub(crate) name: &'static str,
    /// In English. Other languages have it under the text key `tuning.NAME`.
    pub(crate) description: &'static str,
    pub(crate) kind: Kind,
    pub(crate) default: f64,
    pub(crate) min: f64,
    pub(crate) max: f64,
    pub(crate) unit: &'static str,
    pub(crate) is_fixed: bool,
    pub(crate) is_featured: bool,
}

impl Tunable {
    pub const fn f64(
        name: &'static str,
        doc: &'static str,
        default: f64,
        min: f64,
        max: f64,
        unit: &'static str,
    ) -> Self {
        assert!(min <= default && default <= max, "a tunable's default must lie in its range");
        Tunable {
            name,
            description: doc.trim_ascii(),
            kind: Kind::Real,
            default,
            min,
            max,
            unit,
            is_fixed: false,
            is_featured: false,
        }
    }

    pub const fn u32(
        name: &'static str,
        doc: &'static str,
        default: u32,
        min: u32,
        max: u32,
        unit: &'static str,
    ) -> Self {
        Tunable { kind: Kind::Whole, ..Tunable::f64(name, doc, default as f64, min as f64, max as f64, unit) }
    }

    pub const fn bool(name: &'static str, doc: &'static str, default: bool) -> Self {
        Tunable { kind: Kind::Switch, ..Tunable::u32(name, doc, default as u32, 0, 1, "") }
    }

    pub const fn fixed(self) -> Self {
        Tunable { is_fixed: true, ..self }
    }

    pub const fn featured(self) -> Self {
        Tunable { is_featured: true, ..self }
    }
}

/// Hands out checked values in the order declared. Public only because the macro names it.
#[doc(hidden)]
pub struct Numbers<'a>(std::slice::Iter<'a, f64>);

impl<'a> Numbers<'a> {
    pub fn new(numbers: &'a [f64]) -> Self {
        Numbers(numbers.iter())
    }

    #[inline(never)]
    pub fn f64(&mut self) -> f64 {
        self.0.next().copied().unwrap_or_default()
    }

    #[inline(never)]
    pub fn u32(&mut self) -> u32 {
        self.f64() as u32
    }

    #[inline(never)]
    pub fn bool(&mut self) -> bool {
        self.f64() != 0.0
    }
}
