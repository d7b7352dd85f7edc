//! A running program that can be talked to with a deadline, and that leaves nothing behind.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::engine::text::printable;

/// Set by Ctrl+C, and by a request to end. The program has a group of its own, so it hears of neither by itself.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// How often a wait looks up to see whether it should go on.
const GLANCE: Duration = Duration::from_millis(10);

pub enum Heard {
    Output(Vec<u8>),
    /// The output has ended.
    End,
    /// The deadline has passed.
    Nothing,
    Interrupt,
}

pub struct Process {
    /// The program with all that it starts.
    child: Box<dyn ChildWrapper>,
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    /// The end of its standard error, once that has ended. Nothing comes if it goes to the terminal.
    errors: Receiver<Vec<u8>>,
}

impl Process {
    /// Takes a command as it would be typed in a terminal. With a scratch folder, it runs there and out of sight.
    pub fn start(command: &str, scratch: Option<&Path>) -> io::Result<Process> {
        static WATCH_FOR_INTERRUPTS: Once = Once::new();
        WATCH_FOR_INTERRUPTS
            .call_once(|| _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)));

        let mut shell = in_shell(command);
        shell.command_mut().stdin(Stdio::piped()).stdout(Stdio::piped());
        if let Some(folder) = scratch {
            shell.command_mut().current_dir(folder).stderr(Stdio::piped()).env("STEPCADE_GRADING", "1");
        }
        let mut child = shell.spawn()?;
        let (Some(mut stdin), Some(mut stdout)) = (child.stdin().take(), child.stdout().take()) else {
            unreachable!("both were asked for")
        };

        // Reading and writing wait for as long as the program likes, so each has a thread.
        let (input, lines) = mpsc::channel::<String>();
        thread::spawn(move || lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (chunks, output) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = stdout.read(&mut buffer)
                && chunks.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let (last_bytes, errors) = mpsc::channel();
        if let Some(stderr) = child.stderr().take() {
            thread::spawn(move || last_bytes.send(end_of(stderr)));
        }
        Ok(Process { child, input: Some(input), output, errors })
    }

    /// Ends the program, and gives the line of its standard error that is likeliest to say why it crashed.
    pub fn last_words(mut self) -> Option<String> {
        _ = self.child.kill();
        let errors = self.errors.recv_timeout(Duration::from_secs(1)).ok()?;
        let errors = String::from_utf8_lossy(&errors);
        let lines = || errors.lines().rev().map(str::trim).filter(|line| !line.is_empty());
        // Java and Node follow their message with a list of calls.
        let says_why = |line: &&str| {
            ["Error", "Exception", ": error:"].iter().any(|word| line.contains(word))
                && !line.starts_with("at ")
        };
        lines().find(says_why).or(lines().next()).map(printable)
    }

    /// A program that has stopped reading is found out by its silence.
    pub fn send(&mut self, line: String) {
        if let Some(input) = &self.input {
            _ = input.send(line);
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn listen(&mut self, deadline: Instant) -> Heard {
        while !IS_INTERRUPTED.load(Ordering::Relaxed) {
            let Some(time_left) = deadline.checked_duration_since(Instant::now()) else {
                return Heard::Nothing;
            };
            match self.output.recv_timeout(time_left.min(GLANCE)) {
                Ok(bytes) => return Heard::Output(bytes),
                Err(RecvTimeoutError::Disconnected) => return Heard::End,
                Err(RecvTimeoutError::Timeout) => (),
            }
        }
        Heard::Interrupt
    }

    /// How the program has ended, if it does so in this time.
    pub fn status_within(&mut self, patience: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + patience;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(GLANCE / 10),
                status => return status.ok().flatten(),
            }
        }
    }
}

/// Reads all that comes, and keeps only the last of it.
fn end_of(mut stream: impl Read) -> Vec<u8> {
    let (mut kept, mut buffer) = (Vec::new(), [0; 4096]);
    while let Ok(length @ 1..) = stream.read(&mut buffer) {
        kept.drain(..kept.len().saturating_sub(buffer.len()));
        kept.extend(&buffer[..length]);
    }
    kept
}

impl Drop for Process {
    fn drop(&mut self) {
        // The error only says that nothing was left to end.
        _ = self.child.kill();
    }
}

#[cfg(unix)]
fn in_shell(command: &str) -> CommandWrap {
    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(command);
    let mut shell = CommandWrap::from(shell);
    shell.wrap(process_wrap::std::ProcessGroup::leader());
    shell
}

#[cfg(windows)]
fn in_shell(command: &str) -> CommandWrap {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    // With /S, cmd takes away the outer quotes and leaves the rest as it is.
    shell.raw_arg(format!("/D /S /C \"{command}\""));
    let mut shell = CommandWrap::from(shell);
    shell.wrap(process_wrap::std::JobObject);
    shell
}
