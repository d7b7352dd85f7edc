//! Sorts a pile of files by student, and joins the students with the roster.

use std::collections::{BTreeMap, BTreeSet};

use super::owners::{Owner, Source, base_name, owners_of, stem};
use super::pile::is_zip;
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

/// Finds the students of the roster that a file belongs to.
struct Finder<'a> {
    register: Register,
    groups: BTreeMap<&'a str, Vec<usize>>,
    /// Those whose name is on some platform's file.
    named: BTreeSet<usize>,
    /// Those whose files have been found by their id, so that a namesake's cannot be theirs.
    claimed: BTreeSet<usize>,
    /// How many steps all paths have in common. A folder around the whole class names no student.
    shared_steps: usize,
    /// What follows the name in `Ann-flappy-102.replay`, where 102 is a seed and no id.
    after_name: String,
}

impl<'a> Finder<'a> {
    fn new(
        students: &[Student],
        roster: Option<&'a Roster>,
        owners: &[Option<Owner>],
        pile: &Pile,
        game: &str,
    ) -> Finder<'a> {
        let register = Register::of(students);
        let of_platform = || owners.iter().flatten().filter(|owner| owner.source == Source::Platform);
        let in_common =
            |file: &File| file.path.iter().zip(&pile.files[0].path).take_while(|(a, b)| a == b).count();
        let mut finder = Finder {
            named: of_platform().filter_map(|owner| register.by_name(&owner.name)).collect(),
            register,
            groups: roster.map(Roster::groups).unwrap_or_default(),
            claimed: BTreeSet::new(),
            shared_steps: pile.files.iter().map(in_common).min().unwrap_or(0),
            after_name: format!("{game}-"),
        };
        finder.claimed = of_platform().filter_map(|owner| finder.by_platforms_id(owner)).collect();
        finder
    }

    /// Unless the names say otherwise: a roster may have the school's own ids, which can be the same by chance.
    fn by_platforms_id(&self, owner: &Owner) -> Option<usize> {
        let by_name = self.register.by_name(&owner.name);
        let fits = |index: &usize| by_name.map_or(!self.named.contains(index), |other| other == *index);
        self.register.by_id(&owner.id).filter(fits)
    }

    fn find(&self, owner: &Owner, file: &File) -> Vec<usize> {
        if owner.source != Source::Platform {
            return Vec::from_iter(self.by_labels(owner, file));
        }
        let by_name = self.register.by_name(&owner.name);
        match self.groups.get(&*owner.name).filter(|_| by_name.is_none()) {
            Some(members) => members.clone(),
            None => Vec::from_iter(
                self.by_platforms_id(owner).or(by_name.filter(|index| !self.claimed.contains(index))),
            ),
        }
    }

    /// By the folders around the file from the outside in, and then by its own name and that in its replay.
    fn by_labels(&self, owner: &Owner, file: &File) -> Option<usize> {
        let folders =
            file.path[..file.path.len() - 1].iter().skip(self.shared_steps).map(|step| base_name(step));
        let own = stem(base_name(file.name())).split(&self.after_name).next().unwrap_or_default();
        let id = if owner.source == Source::Loose { own } else { &owner.id };
        let labels: Vec<&str> = folders
            .map(|step| if is_zip(step) { stem(step) } else { step })
            .chain([id, &owner.name])
            .collect();
        // Such as "101 Ann Lee". A shorter number is more likely a week or a try.
        let parts = labels.iter().flat_map(|label| label.split(|sign: char| !sign.is_ascii_alphanumeric()));
        let by_part = || parts.filter(|part| part.len() >= 3).find_map(|part| self.register.by_id(part));
        labels.iter().find_map(|label| self.register.by_either(label)).or_else(by_part)
    }
}
