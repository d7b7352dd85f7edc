//! The ways in which a program can fail to play, each in words that tell a beginner what to do.

use std::fmt::{self, Display};
use std::process::ExitStatus;
use std::time::Duration;

use crate::engine::Error;
use crate::engine::text::printable;
use crate::sim::replay::LONGEST_NOTE;

#[derive(Debug)]
pub enum Fault {
    /// There is no status if it has only closed its output.
    Ended {
        status: Option<ExitStatus>,
        has_answered: bool,
    },
    NotButtons(String, Error),
    NotMark(String),
    TwoAnswers(String, String),
    NoLineBreak(String),
    Flood,
    Slow(Wait),
    NotFlushed(Wait),
    NoAnswer(Wait),
    Stuck(Wait),
    /// Over the whole run.
    OutOfTime(Duration),
    Interrupted,
}

/// The wait for one answer.
#[derive(Clone, Copy, Debug)]
pub struct Wait {
    pub allowed: Duration,
    pub is_first: bool,
}

impl Wait {
    /// From outside, a slow start looks just like a loop or a missing flush. So a first answer is told of both.
    fn advice(self, on_mistake: &str) -> String {
        if self.is_first {
            format!(
                "It may only have been slow to start, as on a busy machine: try again, or raise --agent-timeout.\n\
                 If that does not help: {on_mistake}"
            )
        } else {
            format!("{on_mistake} If it is only slow, raise --agent-timeout.")
        }
    }
}

const HOW_TO_PRINT: &str = "Only the answer goes to standard output. Print anything else to standard error \
    (System.err.println, print(..., file=sys.stderr), console.error), or start its line with \"@note \".";

/// What a shell ends with when it knows no such program: sh's, and that of Windows.
const NOT_FOUND: [i32; 2] = [127, 9009];

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let late = |wait: &Wait| {
            let since = if wait.is_first { " of being started" } else { "" };
            format!("the program gave no answer within {} ms{since}", wait.allowed.as_millis())
        };
        let quoted = |line: &str| format!("\"{}\"", printable(line.trim_end()));
        match self {
            Fault::Ended { status: None, .. } => {
                write!(f, "the program closed its output, and did not answer.")
            }
            Fault::Ended { status: Some(status), has_answered } => match status.code() {
                Some(0) => write!(
                    f,
                    "the program ended without answering.\nIt is started once, so it needs a loop that reads a line \
                     and prints a line until its input ends."
                ),
                Some(code) if NOT_FOUND.contains(&code) && !has_answered => write!(
                    f,
                    "the program was not found ({status}).\nCheck the spelling of the command, and that it is installed."
                ),
                _ => write!(f, "the program crashed ({status}).\nIts own message, if it gave one, is above."),
            },
            Fault::NotButtons(line, cause) => {
                write!(
                    f,
                    "the program printed {} in place of buttons: {cause}.\n{HOW_TO_PRINT}",
                    quoted(line)
                )
            }
            Fault::NotMark(line) => write!(
                f,
                "the program printed {}, which is no note and no mark.\nWrite @note TEXT, @point X Y, \
                 @line X1 Y1 X2 Y2 or @box X Y W H. A mark may end in yellow, red, green, blue or white.",
                quoted(line)
            ),
            Fault::TwoAnswers(first, second) => write!(
                f,
                "the program printed more than one answer for a state: {} and {}.\nRead one line, and then print \
                 exactly one. {HOW_TO_PRINT}",
                quoted(first),
                quoted(second)
            ),
            Fault::NoLineBreak(start) => write!(
                f,
                "the program printed {}, but no line break came in time.\nEnd each answer with one: use println, \
                 not print.",
                quoted(start)
            ),
            Fault::Flood => write!(
                f,
                "the program printed too much for one tick; the limit is {} KiB.\nLook for a print in a loop that \
                 never ends.",
                LONGEST_NOTE / 1024
            ),
            Fault::Slow(wait) => write!(
                f,
                "{}, but one came a little later.\nMake it {}, or raise --agent-timeout.",
                late(wait),
                if wait.is_first { "start sooner" } else { "quicker" }
            ),
            Fault::NotFlushed(wait) => write!(
                f,
                "{}, and one came out only after its input had ended.\n{}",
                late(wait),
                wait.advice(
                    "Flush after each answer: print(answer, flush=True) in Python, System.out.flush() in Java. \
                     Read one line at a time, too."
                )
            ),
            Fault::NoAnswer(wait) => write!(
                f,
                "{}, and seems to be waiting for the next state.\nPrint a line for every state: an empty one for no \
                 button.",
                late(wait)
            ),
            Fault::Stuck(wait) => write!(
                f,
                "{}, and was stopped.\n{}",
                late(wait),
                wait.advice("Look for a loop that never ends: the state does not change until the program answers.")
            ),
            Fault::OutOfTime(limit) => {
                write!(f, "the program took more than {} s over one run, and was stopped.", limit.as_secs())
            }
            Fault::Interrupted => write!(f, "the run was interrupted, and the program was stopped."),
        }
    }
}
