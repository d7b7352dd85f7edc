use proptest::prelude::*;

use super::{Tuning, Values};
use crate::testing::samples::{damage, edits};
use crate::testing::{check, defaults_of};

crate::tuning! {
    #[allow(dead_code)]
    struct Sample {
        /// Pull.
        gravity: f64 = 0.5 in -2.0..=2000.0, "px/tick²";
        /// Rows.
        rows: u32 = 6 in 1..=12, "", featured, fixed;
        /// Floor.
        floor: bool = false, featured;
    }
}

fn defaults() -> Values {
    defaults_of(Sample::TUNABLES)
}

fn read(file: &str) -> Result<Vec<f64>, String> {
    let values = defaults().with_file(file.as_bytes());
    values.map(|values| values.numbers().to_vec()).map_err(|error| error.to_string())
}

#[test]
fn a_key_needs_no_description() {
    crate::tuning! {
        #[allow(dead_code)]
        struct Bare { wind: f64 = 0.5 in -3.0..=3.0, ""; }
    }
    assert_eq!(defaults_of(Bare::TUNABLES).numbers(), [0.5]);
}

#[test]
fn flags_combine_and_leave_the_order_of_the_keys_alone() {
    let flags: Vec<_> = Sample::TUNABLES.iter().map(|key| (key.is_fixed, key.is_featured)).collect();
    assert_eq!(flags, [(false, false), (true, true), (false, true)]);
    assert_eq!(defaults().to_string(), "gravity=0.5\nrows=6\nfloor=0\n");
}

#[test]
fn values_are_read_as_their_writer_meant_them() {
    assert_eq!(read("Gravity = −1.5e0F\u{a0}\nrows=7.0\nfloor=TRUE"), Ok(vec![-1.5, 7.0, 1.0]));
    assert_eq!(read("gravity=.25"), Ok(vec![0.25, 6.0, 0.0]));
}

#[test]
fn doubtful_values_are_refused_with_their_cause() {
    for (line, cause) in [
        ("gravity=0,4", "comma"),
        ("gravity=1,000", "comma"),
        ("gravity=0.4 px", "unit"),
        ("gravity=40%", "unit"),
        ("gravity=\"0.4\"", "quotes"),
        ("gravity=０.４", "full-width"),
        ("gravity＝0.4", "full-width"),
        ("gravity=0.4 # easy", "comment"),
        ("gravity=0.4 // easy", "comment"),
        ("gravity=Infinity", "not a number"),
        ("gravity=inf", "not a number"),
        ("gravity=1e999", "gravity"),
        ("gravity=-3", "from -2 to 2000"),
        ("rows=1.5", "whole"),
        ("floor=2", "true or false"),
        ("flor=1", "\"floor\""),
    ] {
        let message = read(&format!("rows=2\n{line}")).unwrap_err();
        assert!(message.starts_with("line 2: ") && message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_list_takes_pairs_between_semicolons() {
    let values = defaults();
    assert_eq!(values.clone().with_list(" gravity = 1 ;rows=2;").unwrap().numbers(), [1.0, 2.0, 0.0]);
    assert!(values.with_list("gravity").unwrap_err().to_string().contains("key=value"));
}

/// Whatever is accepted is in range, and prints as a file that gives the same values.
fn assert_read_or_refused(bytes: &[u8]) {
    let defaults = defaults();
    match defaults.clone().with_file(bytes) {
        Ok(values) => {
            assert!(values.iter().all(|(tunable, number)| tunable.check(number) == Ok(number)));
            assert_eq!(
                defaults.with_file(values.to_string().as_bytes()).unwrap().numbers(),
                values.numbers()
            );
        }
        Err(error) => {
            let message = error.to_string();
            for fault in message.split('\n') {
                assert!(fault.starts_with("line ") || fault.contains("UTF-8"), "{message}");
                assert!(!fault.contains(char::is_control), "{message:?}");
            }
        }
    }
}

#[test]
fn a_damaged_file_is_read_or_refused_with_its_line() {
    let file = "\u{feff}# 重力\r\ngravity = 1.5e2f\nro\\\n  ws:\\u0037\nfloor on\n";
    assert_eq!(read(file), Ok(vec![150.0, 7.0, 1.0]));
    check(3000, edits(), |edits| assert_read_or_refused(&damage(file.as_bytes(), &edits)));
}

#[test]
fn any_jumble_of_the_syntax_is_read_or_refused_with_its_line() {
    let pieces =
        ["gravity", "rows", "=", ":", " ", "\\", "\\u", "d83d", "\n", "\r", "#", "1", ".", "-", "e", "中"];
    let jumble = proptest::collection::vec(proptest::sample::select(pieces.to_vec()), 0..12);
    check(3000, jumble.prop_map(|pieces| pieces.concat()), |file| assert_read_or_refused(file.as_bytes()));
}
