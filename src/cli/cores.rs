//! Spreads work over every core.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use super::{Failure, say};

/// A terminal always gets a line of progress that is written over. A log gets a line for each tenth, or none.
#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    OnTerminal,
    Always,
}

/// Does the jobs from 0 to `count`, each core taking the next as it becomes free. `take` gets the results in
/// order, each as soon as those before it are ready. If it fails, no more jobs are begun.
pub fn in_order<T: Send>(
    count: usize,
    progress: Progress,
    work: impl Fn(usize) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let is_terminal = io::stderr().is_terminal();
    let (sender, receiver) = mpsc::channel();
    let (next, work) = (&AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        for sender in vec![sender; thread::available_parallelism().map_or(1, usize::from)] {
            scope.spawn(move || {
                let mut jobs = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                    .take_while(|&job| job < count);
                jobs.try_for_each(|job| sender.send((job, work(job))).ok())
            });
        }
        let (mut early, mut taken) = (BTreeMap::new(), 0);
        for ((job, result), done) in receiver.into_iter().zip(1..) {
            early.insert(job, result);
            if is_terminal {
                say(&format!("\r{:30}\r", ""));
            }
            while let Some(result) = early.remove(&taken) {
                take(result)?;
                taken += 1;
            }
            if is_terminal && done < count {
                say(&format!("{done} of {count} done"));
            } else if progress == Progress::Always && done * 10 / count > (done - 1) * 10 / count {
                say(&format!("{done} of {count} done\n"));
            }
        }
        Ok(())
    })
}
