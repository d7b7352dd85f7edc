//! Sorts a pile of files by student, and joins the students with the roster.

use std::collections::{BTreeMap, BTreeSet};

use super::owners::{Owner, Source, base_name, is_number, owners_of, stem};
use super::pile::is_zip;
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
            .map(|member| Student { id: member.id.clone(), name: member.name.clone(), files: Vec::new() })
            .collect();
        let listed = Register::of(&students);
        let owners = owners_of(&pile.files);
        let platform_ids = owners.iter().flatten().filter(|owner| owner.source == Source::Platform);
        let claimed: BTreeSet<usize> = platform_ids.filter_map(|owner| listed.by_both(owner)).collect();

        let mut unlisted = BTreeMap::new();
        for (place, (file, owner)) in pile.files.into_iter().zip(owners).enumerate() {
            let Some(mut owner) = owner else { continue };
            if owner.source == Source::Loose {
                owner.name = assignment.checker.read(&file).map(|replay| replay.name).unwrap_or_default();
            }
            // Two loose files may have one name, and be of two students.
            let key = (owner.source, owner.id.clone(), (owner.source == Source::Loose).then_some(place));
            let index = listed.find(&owner, &file, &claimed).unwrap_or_else(|| {
                *unlisted.entry(key).or_insert_with(|| {
                    students.push(Student { id: owner.id.clone(), ..Student::default() });
                    students.len() - 1
                })
            });
            let student = &mut students[index];
            if student.name.is_empty() {
                student.name = if owner.name.is_empty() && owner.source != Source::Platform {
                    owner.id
                } else {
                    owner.name
                };
            }
            if !owner.own_path.is_empty() {
                student.files.push(OwnFile { file, path: owner.own_path });
            }
        }
        Class { register: Register::of(&students), assignment, roster, students }
    }

    pub fn is_listed(&self, student: usize) -> bool {
        self.roster.as_ref().is_none_or(|roster| student < roster.members.len())
    }

    /// The one student whom a name or an id stands for, if there is just one.
    pub(super) fn student_called(&self, label: &str) -> Option<usize> {
        self.register.by_name(label).or_else(|| self.register.by_id(label))
    }
}

/// Finds students by what they are called. A label that fits two students finds neither.
#[derive(Default)]
struct Register {
    ids: BTreeMap<String, Option<usize>>,
    /// Excel drops the zeros at the start of an id.
    short_ids: BTreeMap<String, Option<usize>>,
    names: BTreeMap<String, Option<usize>>,
}

impl Register {
    fn of(students: &[Student]) -> Register {
        let mut register = Register::default();
        for (index, student) in students.iter().enumerate() {
            let add = |map: &mut BTreeMap<String, Option<usize>>, key: String| {
                if !key.is_empty() {
                    map.entry(key)
                        .and_modify(|other| *other = other.filter(|&other| other == index))
                        .or_insert(Some(index));
                }
            };
            add(&mut register.ids, student.id.to_lowercase());
            add(&mut register.short_ids, short_id(&student.id));
            spellings(&student.name).into_iter().for_each(|name| add(&mut register.names, name));
        }
        register
    }

    fn by_id(&self, id: &str) -> Option<usize> {
        *self.ids.get(&id.to_lowercase()).or_else(|| self.short_ids.get(&short_id(id)))?
    }

    fn by_name(&self, name: &str) -> Option<usize> {
        *spellings(name).iter().find_map(|name| self.names.get(name))?
    }

    /// By the platform's id, unless the name says otherwise: a roster may have ids of the school's own.
    fn by_both(&self, owner: &Owner) -> Option<usize> {
        self.by_id(&owner.id).filter(|&index| self.by_name(&owner.name).is_none_or(|other| other == index))
    }

    /// `claimed` are those whose own files have been found by their id, so that a namesake's cannot be theirs.
    fn find(&self, owner: &Owner, file: &File, claimed: &BTreeSet<usize>) -> Option<usize> {
        if owner.source == Source::Platform {
            return self
                .by_both(owner)
                .or_else(|| self.by_name(&owner.name).filter(|index| !claimed.contains(index)));
        }
        // What the teacher gave may itself be one student's folder or zip.
        let given = base_name(&file.path[0]);
        let given = if is_zip(given) {
            stem(given)
        } else if owner.source == Source::Loose {
            given
        } else {
            ""
        };
        let whole = [&owner.id, &owner.name, given]
            .into_iter()
            .find_map(|label| self.by_id(label).or_else(|| self.by_name(label)));
        // Such as "101 Ann Lee". A shorter number is more likely a week or a seed.
        let parts = owner.id.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|part| part.len() >= 3);
        whole.or_else(|| parts.into_iter().find_map(|part| self.by_id(part)))
    }
}

fn short_id(id: &str) -> String {
    if is_number(id) { id.trim_start_matches('0').to_owned() } else { String::new() }
}

/// A name's words run together: as they are written, and in the order of the alphabet, as for "Lee, Ann".
fn spellings(name: &str) -> [String; 2] {
    let name = name.to_lowercase();
    let mut words: Vec<&str> = name.split(|sign: char| !sign.is_alphanumeric()).collect();
    let written = words.concat();
    words.sort_unstable();
    [written, words.concat()]
}
