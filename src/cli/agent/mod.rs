//! A program that plays: it gets the state as a line of JSON before each tick, and answers with a line of buttons.

mod fault;
mod launch;
mod process;

use std::path::Path;
use std::time::{Duration, Instant};

use super::Failure;
use super::inputs::words_of;
use crate::engine::Input;
use crate::sim::replay::{LONGEST_NOTE, read_mark};
use crate::sim::{RunState, Timeline};
pub use fault::Fault;
use fault::Wait;
pub use launch::{Launch, ending_run_by, quoted};
use process::{Heard, Process};

/// The first answer may take this much longer, since Java compiles the program before it starts.
const TIME_TO_START: Duration = Duration::from_secs(5);
/// How long a program gets to end by itself, once its input has ended.
const TIME_TO_END: Duration = Duration::from_secs(1);
/// The most that a program may print for one tick. A note's lines are a little longer on their way here.
const MOST_OUTPUT: usize = 8 * LONGEST_NOTE;

pub struct Agent {
    process: Process,
    /// It may own a file that the process needs.
    _launch: Launch,
    timeout: Duration,
    /// For the first answer, which has to wait until the program has started.
    first_timeout: Duration,
    /// A program that is being graded sees no seed, and its notes are not kept.
    is_graded: bool,
    has_answered: bool,
    /// What the program has printed beyond the last line that was read.
    unread: Vec<u8>,
    /// What it has said about the present tick.
    note: String,
    /// Its last answer, which tells a press from a hold.
    input: Input,
}

impl Agent {
    pub fn start(command: &str, timeout: Duration) -> Result<Agent, Failure> {
        Agent::start_in(command, None, timeout)
    }

    /// The program works in the scratch folder, and what it prints to standard error is kept for [`Agent::explain`].
    /// Its first answer gets `first_timeout`, if that is more than usual.
    pub fn start_for_grading(
        command: &str,
        scratch: &Path,
        timeout: Duration,
        first_timeout: Duration,
    ) -> Result<Agent, Failure> {
        let mut agent = Agent::start_in(command, Some(scratch), timeout)?;
        agent.first_timeout = agent.first_timeout.max(first_timeout);
        Ok(agent)
    }

    fn start_in(command: &str, scratch: Option<&Path>, timeout: Duration) -> Result<Agent, Failure> {
        let launch = Launch::of(command, scratch)?;
        let process = Process::start(&launch.command, scratch)
            .map_err(|error| format!("cannot start {command}: {error}"))?;
        Ok(Agent {
            process,
            _launch: launch,
            timeout,
            first_timeout: timeout + TIME_TO_START,
            is_graded: scratch.is_some(),
            has_answered: false,
            unread: Vec::new(),
            note: String::new(),
            input: Input::NONE,
        })
    }

    /// Asks the program about the timeline's present tick, and plays its answer. After a fault, drop the agent.
    pub fn play_tick(&mut self, timeline: &mut Timeline) -> Result<(), Fault> {
        let answer = self.ask(&timeline.run().state());
        if let Err(fault) = &answer {
            self.note = format!("{}\n{fault}", self.note.trim_end());
        }
        if !self.is_graded {
            timeline.note(self.note.trim_start_matches('\n'));
        }
        self.note.clear();
        timeline.record(answer?);
        Ok(())
    }

    /// A fault in one line, for a student who cannot see what the program printed.
    pub fn explain(self, fault: &Fault) -> String {
        let cause = fault.to_string().lines().next().unwrap_or_default().trim_end_matches('.').to_owned();
        let has_crashed = matches!(fault, Fault::Ended { status: Some(status), .. } if !status.success());
        match self.process.last_words().filter(|_| has_crashed) {
            Some(words) => format!("{cause}: {words}"),
            None => cause,
        }
    }

    /// Tells the program that the run is over, and gives it a moment to save what it has learnt.
    pub fn finish(mut self) {
        self.process.close_input();
        self.process.status_within(TIME_TO_END);
    }

    fn ask(&mut self, state: &RunState) -> Result<Input, Fault> {
        // Making JSON of numbers and names cannot fail.
        let json = if self.is_graded {
            serde_json::to_string(&state.without_seed())
        } else {
            serde_json::to_string(state)
        };
        self.process.send(json.unwrap_or_default() + "\n");
        let (deadline, mut printed) = (Instant::now() + self.wait().allowed, 0);
        loop {
            while let Some(line) = self.take_line() {
                if line.starts_with('@') {
                    self.add_to_note(&line)?;
                } else {
                    return self.read_answer(&line);
                }
            }
            if printed > MOST_OUTPUT {
                return Err(Fault::Flood);
            }
            match self.process.listen(deadline) {
                Heard::Output(bytes) => {
                    printed += bytes.len();
                    self.unread.extend(bytes);
                }
                Heard::End => return Err(self.why_it_ended()),
                Heard::Nothing => return Err(self.why_it_is_silent()),
                Heard::Interrupt => return Err(Fault::Interrupted),
            }
        }
    }

    fn wait(&self) -> Wait {
        let is_first = !self.has_answered;
        Wait { allowed: if is_first { self.first_timeout } else { self.timeout }, is_first }
    }

    fn take_line(&mut self) -> Option<String> {
        let end = self.unread.iter().position(|&byte| byte == b'\n')?;
        let line: Vec<u8> = self.unread.drain(..=end).collect();
        Some(String::from_utf8_lossy(&line).trim_end().to_owned())
    }

    fn add_to_note(&mut self, line: &str) -> Result<(), Fault> {
        let text = match line.split_once(' ').unwrap_or((line, "")) {
            ("@note", words) => words,
            _ if read_mark(line).is_some() => line,
            _ => return Err(Fault::NotMark(line.to_owned())),
        };
        self.note.extend([text, "\n"]);
        if self.note.len() > LONGEST_NOTE {
            // The fault must fit in the note too.
            self.note.clear();
            return Err(Fault::Flood);
        }
        Ok(())
    }

    fn read_answer(&mut self, line: &str) -> Result<Input, Fault> {
        let input = self.input.followed_by(words_of(line));
        self.input = input.map_err(|cause| Fault::NotButtons(line.to_owned(), cause))?;
        self.has_answered = true;
        // A second line would be taken for the answer to a state that the program has not seen.
        let mut further = self.unread.split_inclusive(|&byte| byte == b'\n').filter(|line| line[0] != b'@');
        match further.next() {
            Some(second) => Err(Fault::TwoAnswers(line.to_owned(), String::from_utf8_lossy(second).into())),
            None => Ok(self.input),
        }
    }

    fn why_it_ended(&mut self) -> Fault {
        self.process.close_input();
        Fault::Ended { status: self.process.status_within(TIME_TO_END), has_answered: self.has_answered }
    }

    /// Ends the program's input, and watches what comes of that. A program that was waiting for the next state then
    /// ends, and hands over any output that it had not flushed. One that is stuck does neither.
    fn why_it_is_silent(&mut self) -> Fault {
        if self.process.status_within(Duration::ZERO).is_some() {
            return self.why_it_ended();
        }
        if !self.unread.is_empty() {
            return Fault::NoLineBreak(String::from_utf8_lossy(&self.unread).into());
        }
        let (wait, deadline) = (self.wait(), Instant::now() + TIME_TO_END / 2);
        if let Heard::Output(_) = self.process.listen(deadline) {
            return Fault::Slow(wait);
        }
        self.process.close_input();
        match self.process.listen(deadline + TIME_TO_END) {
            Heard::Output(_) => Fault::NotFlushed(wait),
            Heard::End => Fault::NoAnswer(wait),
            Heard::Nothing => Fault::Stuck(wait),
            Heard::Interrupt => Fault::Interrupted,
        }
    }
}
