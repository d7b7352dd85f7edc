//! Sorts a pile of files by student, and joins the students with the roster.

use std::collections::BTreeMap;

use super::finder::Finder;
use super::owners::{Owner, Source, owners_of};
use super::register::{Register, are_alike};
use super::{Assignment, File, Pile, Roster};

pub(crate) struct OwnFile {
    pub file: File,
    /// As the student had it, without what the platform has added.
    pub path: Vec<String>,
}

impl OwnFile {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }
}

#[derive(Default)]
pub(crate) struct Student {
    pub id: String,
    pub name: String,
    pub files: Vec<OwnFile>,
    /// The name on the files, if that is nothing like the roster's: a group's, or a sign of the wrong roster.
    pub other_name: Option<String>,
}

pub(crate) struct Class {
    pub assignment: Assignment,
    pub roster: Option<Roster>,
    /// Those of the roster in its order, and then any others.
    pub students: Vec<Student>,
    register: Register,
}

impl Class {
    pub fn new(assignment: Assignment, pile: Pile, roster: Option<Roster>) -> Class {
        let members = roster.iter().flat_map(|roster| &roster.members);
        let mut students: Vec<_> = members
            .map(|member| Student { id: member.id.clone(), name: member.name.clone(), ..Student::default() })
            .collect();
        let owners = owners_of(&pile.files);
        let finder = Finder::new(&students, roster.as_ref(), &owners, &pile, assignment.setup.game.name);

        let mut unlisted = BTreeMap::new();
        for (place, (file, owner)) in pile.files.into_iter().zip(owners).enumerate() {
            let Some(mut owner) = owner else { continue };
            if owner.source == Source::Loose {
                owner.name = assignment.checker.read(&file).map(|replay| replay.name).unwrap_or_default();
            }
            let mut found = finder.find(&owner, &file);
            if found.is_empty() {
                // Two loose files may have one name and be of two students, and so may folders that were given apart.
                let given = (owner.source == Source::Folder).then(|| file.path[0].clone());
                let key = (
                    owner.id.clone(),
                    owner.name.clone(),
                    given,
                    (owner.source == Source::Loose).then_some(place),
                );
                found.push(*unlisted.entry(key).or_insert_with(|| {
                    students.push(Student { id: owner.id.clone(), ..Student::default() });
                    students.len() - 1
                }));
            }
            found.into_iter().for_each(|index| students[index].take(&owner, &file));
        }
        Class { register: Register::of(&students), assignment, roster, students }
    }

    /// How many have handed in who are not on the roster. They are the last of the students.
    pub fn unlisted(&self) -> usize {
        self.roster.as_ref().map_or(0, |roster| self.students.len() - roster.members.len())
    }

    /// The one student whom a name or an id stands for, if there is just one.
    pub(super) fn student_called(&self, label: &str) -> Option<usize> {
        self.register.by_either(label)
    }
}

impl Student {
    fn take(&mut self, owner: &Owner, file: &File) {
        let is_of_platform = owner.source == Source::Platform;
        if self.name.is_empty() {
            self.name =
                if owner.name.is_empty() && !is_of_platform { &owner.id } else { &owner.name }.clone();
        }
        if is_of_platform && !are_alike(&self.name, &owner.name) {
            self.other_name = Some(owner.name.clone());
        }
        if !owner.own_path.is_empty() {
            self.files.push(OwnFile { file: file.clone(), path: owner.own_path.clone() });
        }
    }
}
