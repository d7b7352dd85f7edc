//! Where a command prints: a file, or standard output, whose reader may leave early, as `head` does.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::files::unwritable;
use super::{Failure, SUCCESS, Status};

#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file instead of printing
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Destination {
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    pub fn open(&self) -> Result<Output, Failure> {
        let writer: Box<dyn Write> = match &self.output {
            Some(path) => Box::new(File::create(path).map_err(|error| unwritable(path, &error))?),
            None => Box::new(io::stdout().lock()),
        };
        Ok(Output { writer: BufWriter::new(writer), is_closed: false })
    }

    /// For a command that prints one text, and has then done its job.
    pub fn print(&self, text: &str) -> Result<Status, Failure> {
        let mut output = self.open()?;
        output.print(text)?;
        output.finish().map(|()| SUCCESS)
    }
}

pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    is_closed: bool,
}

impl Output {
    /// Whether the reader has left. That is no failure: what is printed from then on is dropped.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn print(&mut self, text: &str) -> Result<(), Failure> {
        let written = if self.is_closed { Ok(()) } else { self.writer.write_all(text.as_bytes()) };
        self.check(written)
    }

    /// Prints one line of JSON.
    pub fn print_json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        self.print(&(serde_json::to_string(value)? + "\n"))
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        self.flush()
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        let flushed = self.writer.flush();
        self.check(flushed)
    }

    fn check(&mut self, written: io::Result<()>) -> Result<(), Failure> {
        match written {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.is_closed = true,
            Err(error) => return Err(format!("cannot write the output: {error}").into()),
            Ok(()) => (),
        }
        Ok(())
    }
}
