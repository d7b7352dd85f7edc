//! The file behind `--inputs`. A line is a tick and the buttons that are held from that tick on.

use std::path::Path;

use super::{Failure, files};
use crate::engine::{Error, Input};

/// Room for a line on every tick of the longest replay.
const LARGEST_FILE: usize = 64 * 1024 * 1024;

/// The ticks on which the buttons change, in order.
#[derive(Default)]
pub struct Inputs(Vec<(u32, Input)>);

impl Inputs {
    pub fn read(path: &Path) -> Result<Inputs, Failure> {
        let bytes = files::read_needed(path, LARGEST_FILE)?;
        let inputs = if bytes.len() > LARGEST_FILE {
            Err(format!("the file is larger than the limit of {} MiB", LARGEST_FILE >> 20).into())
        } else {
            Inputs::parse(&String::from_utf8_lossy(&bytes))
        };
        inputs.map_err(|failure| format!("{}: {failure}", path.display()).into())
    }

    fn parse(text: &str) -> Result<Inputs, Failure> {
        if text.contains('\0') {
            return Err(Error::new("error.not_utf8", &[]).into());
        }
        let mut inputs = Inputs::default();
        for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
            inputs.add_line(line).map_err(|failure| format!("line {number}: {failure}"))?;
        }
        Ok(inputs)
    }

    fn add_line(&mut self, line: &str) -> Result<(), Failure> {
        let mut words = words_of(line);
        let Some(first) = words.next() else { return Ok(()) };
        let tick: u32 = first.parse().map_err(|_| {
            let shown: String = first.chars().take(40).filter(|c| !c.is_control()).collect();
            format!("\"{shown}\" is not a tick; a line is a whole number and buttons, such as \"1 primary\"")
        })?;
        let input = self.0.last().map_or(Input::NONE, |&(_, last)| last).followed_by(words)?;
        if let Some((last, _)) = self.0.last().filter(|&&(last, _)| tick <= last) {
            return Err(format!("tick {tick} comes after tick {last}; give each tick once, in order").into());
        }
        if tick == 0 && input != Input::NONE {
            return Err(
                "tick 0 is the start, and takes no buttons; the first tick that is played is 1".into()
            );
        }
        self.0.push((tick, input));
        Ok(())
    }

    pub fn at(&self, tick: u32) -> Input {
        match self.0[..self.0.partition_point(|&(from, _)| from <= tick)].last() {
            Some(&(from, input)) if from == tick => input,
            Some((_, input)) => input.carried_on(),
            None => Input::NONE,
        }
    }
}

/// The words of a line, without its comment.
pub fn words_of(line: &str) -> impl Iterator<Item = &str> {
    let before_comment = line.split('#').next().and_then(|rest| rest.split("//").next());
    before_comment.unwrap_or_default().split(is_separator).filter(|word| !word.is_empty())
}

/// What people, spreadsheets and Chinese keyboards put between words.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;:\"，；：、\u{feff}".contains(c)
}
