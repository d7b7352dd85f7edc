//! Whose file is it? Each platform writes that into the names in its zip. Elsewhere a folder is a student.

use std::collections::{BTreeMap, BTreeSet};

use super::pile::is_zip;
use super::programs::ENDINGS;
use super::{File, decode, is_teachers};

/// A folder with more hand-ins directly in it is a class's, and not one student's.
const MOST_OF_ONE_STUDENT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Source {
    /// The id is the platform's own.
    Platform,
    /// A folder or a zip, named as someone saw fit.
    Folder,
    /// A file by itself.
    Loose,
}

#[derive(Debug, PartialEq)]
pub(super) struct Owner {
    pub source: Source,
    pub id: String,
    pub name: String,
    /// The file's path as the student had it. It is empty for Blackboard's receipt, unless a replay was typed in.
    pub own_path: Vec<String>,
}

/// An owner for each file, apart from the teacher's own.
pub(super) fn owners_of(files: &[File]) -> Vec<Option<Owner>> {
    let mut given: BTreeMap<&str, Vec<&File>> = BTreeMap::new();
    files
        .iter()
        .filter(|file| !is_teachers(file.name()))
        .for_each(|file| given.entry(&file.path[0]).or_default().push(file));
    let levels: BTreeMap<&str, _> =
        given.iter().map(|(&name, files)| (name, levels_of(files, given.len() == 1))).collect();
    let receipts: BTreeMap<&str, (String, String)> = files.iter().filter_map(receipt).collect();
    let owner = |file: &File| {
        let (path, last) = (&file.path, file.path.len() - 1);
        let (top, fork) = levels.get(&*path[0]).copied().unwrap_or((1, 1));
        let of_platform = (0..=last)
            .find_map(|at| {
                Some((at, moodle(base_name(&path[at])).or_else(|| blackboard(file, at, &receipts))?))
            })
            .or_else(|| {
                // A name of Canvas's could also be a student's own, so it is looked for only where Canvas puts it.
                let is_near_top = |at: usize| at <= fork || (at == fork + 1 && is_zip(&path[fork]));
                let mut places =
                    (0..=last).filter(|&at| is_near_top(at) && (at == last || is_zip(&path[at])));
                places.find_map(|at| Some((at, canvas(base_name(&path[at]))?)))
            });
        let (at, mut owner) = of_platform.unwrap_or_else(|| (top.min(last), plain(path, top.min(last))));
        owner.own_path.extend(path[at + 1..].iter().cloned());
        (owner.source != Source::Loose || !is_teachers(file.name())).then_some(owner)
    };
    files.iter().map(owner).collect()
}

/// For the files of one folder or zip that the teacher gave: the step of their paths that names the student, and
/// the step at which the paths first part. Zipping and unzipping put folders around a class, which are passed over.
fn levels_of(files: &[&File], is_only_one_given: bool) -> (usize, usize) {
    let is_hand_in = |file: &File| {
        let name = file.name().to_ascii_lowercase();
        has_replay(file) || ENDINGS.iter().chain(&[".zip", ".replay"]).any(|ending| name.contains(ending))
    };
    let mut fork = 1;
    loop {
        let folders: BTreeSet<_> =
            files.iter().filter(|file| file.path.len() > fork + 1).map(|file| &file.path[fork]).collect();
        let loose = files.iter().filter(|file| file.path.len() == fork + 1 && is_hand_in(file)).count();
        let top = match (folders.len(), loose) {
            (1, 0) => {
                fork += 1;
                continue;
            }
            // There is one hand-in, so this is one student's.
            (0, 0 | 1) if fork > 1 || loose == 1 => usize::from(is_only_one_given),
            (0 | 1, ..=MOST_OF_ONE_STUDENT) if !is_zip(&files[0].path[0]) => 1,
            _ => fork,
        };
        return (top, fork);
    }
}

fn has_replay(file: &File) -> bool {
    // A word processor capitalises the first letter.
    file.bytes().is_ok_and(|bytes| decode(bytes).contains("tepcade-"))
}

fn of_platform(id: &str, name: &str, own_path: &[&str]) -> Owner {
    let own_path = own_path.iter().filter(|step| !step.is_empty()).map(ToString::to_string).collect();
    Owner { source: Source::Platform, id: id.to_owned(), name: name.to_owned(), own_path }
}

/// `Ann Lee_101_assignsubmission_file`, which is a folder, or else goes on with `_` and the file's name.
fn moodle(step: &str) -> Option<Owner> {
    let (who, what) = step.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    Some(of_platform(id, name, &[what.split_once('_').map_or("", |(_, file)| file)]))
}

/// `leeann_101_9000_bot.py`, with `LATE` before the id if it was. 9000 is the file's id; typed text has none.
fn canvas(step: &str) -> Option<Owner> {
    let (name, rest) = step.split_once('_')?;
    let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
    let (id, rest) = rest.split_once('_').filter(|(id, _)| is_number(id))?;
    let file =
        rest.split_once('_').filter(|(id, _)| is_number(id) && !id.starts_with('0')).map(|(_, file)| file);
    let file = file.or(["text.html", "link.html"].contains(&rest).then_some(rest))?;
    // Canvas writes a name in small letters, with no blanks.
    (!name.contains(|sign: char| sign.is_uppercase() || sign == ' ') && !is_number(name))
        .then(|| of_platform(id, name, &[file]))
}

/// `Week 3_alee_attempt_2026-03-02-10-15-00_bot.py`, as its three parts.
fn blackboard_parts(step: &str) -> Option<(&str, &str, &str)> {
    let (who, rest) = step.split_once("_attempt_")?;
    let (time, file) = rest.split_at_checked("2026-03-02-10-15-00".len())?;
    time.split('-').all(is_number).then_some((who, time, file))
}

fn blackboard(file: &File, at: usize, receipts: &BTreeMap<&str, (String, String)>) -> Option<Owner> {
    let (who, time, rest) = blackboard_parts(base_name(&file.path[at]))?;
    // Both the title and the user's name may have underscores, so only the receipt tells them apart for sure.
    let (name, id) = receipts.get(who).map_or(("", who.rsplit('_').next()?), |(name, id)| (name, id));
    Some(match rest.strip_prefix('_') {
        Some(own_name) => of_platform(id, name, &[time, own_name]),
        None if has_replay(file) => of_platform(id, name, &[time, file.name()]),
        None => of_platform(id, name, &[]),
    })
}

/// Blackboard adds a text file to each attempt. It begins with `Name: Ann Lee (alee)`, in the teacher's language.
fn receipt(file: &File) -> Option<(&str, (String, String))> {
    let (who, ..) = blackboard_parts(base_name(file.name())).filter(|(.., rest)| *rest == ".txt")?;
    let text = decode(file.bytes().ok()?);
    let (_, named) = text.lines().next()?.split_once([':', '：'])?;
    let (name, id) = named.trim_end().strip_suffix([')', '）'])?.rsplit_once(['(', '（'])?;
    Some((who, (name.trim().to_owned(), id.to_owned())))
}

fn plain(path: &[String], top: usize) -> Owner {
    let step = base_name(&path[top]);
    let is_folder = top + 1 < path.len();
    let id = if is_folder && !is_zip(step) { step } else { stem(step) };
    let (source, own_path) = match is_folder || is_zip(step) {
        true => (Source::Folder, Vec::from_iter((!is_folder).then(|| step.to_owned()))),
        false => (Source::Loose, vec![step.to_owned()]),
    };
    Owner { source, id: id.to_owned(), name: String::new(), own_path }
}

/// What the teacher gave may be a whole path.
pub(super) fn base_name(step: &str) -> &str {
    step.rsplit(['/', '\\']).next().unwrap_or(step)
}

pub(super) fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
