//! All that was handed in, with its zips unpacked. That happens in memory, so no name in a zip can touch the disk.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::engine::Error;
use crate::sim::replay::LARGEST_TEXT as LARGEST_FILE;

const MIB: u64 = 1 << 20;
const DEEPEST_ZIP: usize = 3;

/// What a zip may still unpack to, with the zips inside it.
#[derive(Clone, Copy)]
struct Room {
    files: usize,
    bytes: u64,
}

/// For a zip that the teacher names.
const ROOM_OF_CLASS: Room = Room { files: 50_000, bytes: 512 * MIB };
/// For a zip within a zip or a folder. It is small, so that one student cannot use up the room of the class.
const ROOM_OF_STUDENT: Room = Room { files: 2_000, bytes: 32 * MIB };

#[derive(Clone)]
pub(crate) struct File {
    /// What the teacher gave, and then each folder or zip down to the file itself.
    pub path: Vec<String>,
    content: Result<Vec<u8>, Error>,
}

impl File {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn shown_path(&self) -> String {
        self.path.join("/")
    }

    pub fn bytes(&self) -> Result<&[u8], Error> {
        self.content.as_deref().map_err(Error::clone)
    }
}

#[derive(Default)]
pub(crate) struct Pile {
    pub files: Vec<File>,
}

impl Pile {
    /// The size of the largest file that is taken at this path. Reading one byte more is enough to have it refused.
    pub fn limit_for(path: &[String]) -> usize {
        match path {
            [given] if is_zip(given) => ROOM_OF_CLASS.bytes as usize,
            [.., name] if is_zip(name) => ROOM_OF_STUDENT.bytes as usize,
            _ => LARGEST_FILE,
        }
    }

    /// A file that cannot be read or unpacked stays in the pile, with the reason.
    pub fn add(&mut self, path: Vec<String>, content: Result<Vec<u8>, Error>) {
        let mut room = if path.len() == 1 { ROOM_OF_CLASS } else { ROOM_OF_STUDENT };
        self.add_within(path, content, &mut room, 0);
    }

    fn add_within(
        &mut self,
        path: Vec<String>,
        content: Result<Vec<u8>, Error>,
        room: &mut Room,
        depth: usize,
    ) {
        let content = content.and_then(|bytes| check_size(&path, bytes.len() as u64).map(|()| bytes));
        match content {
            Ok(bytes) if path.last().is_some_and(|name| is_zip(name)) => {
                if let Err(error) = self.unpack(&path, &bytes, room, depth + 1) {
                    self.files.push(File { path, content: Err(error) });
                }
            }
            content => self.files.push(File { path, content }),
        }
    }

    /// The sizes are checked before anything is unpacked, and no more than a file's stated size is ever read.
    fn unpack(&mut self, path: &[String], bytes: &[u8], room: &mut Room, depth: usize) -> Result<(), Error> {
        if depth > DEEPEST_ZIP {
            return Err(Error::new("error.zip_deep", &[&DEEPEST_ZIP]));
        }
        let damaged = |cause: &dyn std::fmt::Display| Error::new("error.zip", &[cause]);
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damaged(&cause))?;
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(|cause| damaged(&cause))?;
            let name = entry.name().map_err(|cause| damaged(&cause))?;
            let steps = name.split(['/', '\\']).filter(|step| !["", ".", ".."].contains(step));
            let inner: Vec<String> = path.iter().cloned().chain(steps.map(String::from)).collect();
            if !entry.is_dir()
                && inner.len() > path.len()
                && !inner[path.len()..].iter().any(|step| is_litter(step))
            {
                entries.push((inner, index, entry.size()));
            }
        }
        let sizes = entries.iter().filter(|(path, _, size)| check_size(path, *size).is_ok());
        room.take(entries.len(), sizes.map(|(.., size)| size).sum())?;
        if entries.is_empty() {
            return Err(Error::new("error.zip_empty", &[]));
        }

        entries.sort();
        for (inner, index, size) in entries {
            let content = check_size(&inner, size).and_then(|()| {
                let (entry, mut bytes) = (zip.by_index(index).map_err(|cause| damaged(&cause))?, Vec::new());
                entry.take(size + 1).read_to_end(&mut bytes).map_err(|cause| damaged(&cause))?;
                if bytes.len() as u64 == size { Ok(bytes) } else { Err(Error::new("error.zip_size", &[])) }
            });
            let share = Room {
                files: room.files.min(ROOM_OF_STUDENT.files),
                bytes: room.bytes.min(ROOM_OF_STUDENT.bytes),
            };
            let mut left = share;
            self.add_within(inner, content, &mut left, depth);
            room.take(share.files - left.files, share.bytes - left.bytes)?;
        }
        Ok(())
    }

    /// Finding nothing that can be read is the teacher's mistake, and no verdict on a student.
    pub fn check_not_empty(&self) -> Result<(), Error> {
        let mut files = self.files.iter().filter(|file| file.path.len() == 1 || !is_teachers(file.name()));
        match (files.clone().any(|file| file.content.is_ok() || file.path.len() > 1), files.next()) {
            (false, Some(file)) => {
                file.bytes().map(|_| ()).map_err(|error| error.in_source(&file.shown_path()))
            }
            (false, None) => Err(Error::new("error.no_hand_ins", &[])),
            (true, _) => Ok(()),
        }
    }
}

impl Room {
    fn take(&mut self, files: usize, bytes: u64) -> Result<(), Error> {
        if files > self.files {
            return Err(Error::new("error.zip_many", &[&files, &self.files]));
        }
        if bytes > self.bytes {
            return Err(Error::new("error.zip_large", &[&bytes.div_ceil(MIB), &(self.bytes / MIB)]));
        }
        *self = Room { files: self.files - files, bytes: self.bytes - bytes };
        Ok(())
    }
}

fn check_size(path: &[String], size: u64) -> Result<(), Error> {
    let limit = Pile::limit_for(path) as u64;
    if size > limit { Err(Error::new("error.hand_in_too_large", &[&(limit / MIB)])) } else { Ok(()) }
}

pub(super) fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

/// Whether a file or folder of this name is what systems and editors leave behind.
pub(crate) fn is_litter(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.starts_with('.') && !name.ends_with(".replay")
        || ["._", "~$"].iter().any(|start| name.starts_with(start))
        || name.ends_with(":zone.identifier")
        || ["__macosx", "__pycache__", "thumbs.db", "desktop.ini", "icon\r", "$recycle.bin"]
            .contains(&name.as_str())
}

/// Whether a file among the hand-ins is likely to be the teacher's own tuning or table.
pub(crate) fn is_teachers(name: &str) -> bool {
    [".properties", ".csv"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending))
}
