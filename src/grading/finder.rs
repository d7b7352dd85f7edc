//! Finds the students of the roster that a file belongs to.

use std::collections::{BTreeMap, BTreeSet};

use super::owners::{Owner, Source, base_name, stem};
use super::pile::is_zip;
use super::register::Register;
use super::{File, Pile, Roster, Student};

pub(super) struct Finder<'a> {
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
    pub fn new(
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

    pub fn find(&self, owner: &Owner, file: &File) -> Vec<usize> {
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
