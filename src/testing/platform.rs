//! A pretend browser, and an app that runs in it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::all_games;
use crate::app::saved::Store;
use crate::app::{App, Attributes, Command, Platform};
use crate::sim::GameKind;

/// Storage in memory.
#[derive(Default)]
pub(crate) struct Memory {
    pub records: RefCell<BTreeMap<String, String>>,
    /// How many characters of keys and values it may hold, if there is a limit.
    pub quota: Cell<Option<usize>>,
}

impl Memory {
    /// Leaves room for so many more characters.
    pub fn leave_room(&self, characters: usize) {
        self.quota.set(Some(self.size() + characters));
    }

    fn size(&self) -> usize {
        self.records.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.records.borrow().keys().cloned().collect()
    }
    fn get(&self, key: &str) -> Option<String> {
        self.records.borrow().get(key).cloned()
    }
    fn set(&self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let fits =
            self.quota.get().is_none_or(|quota| self.size() - freed + key.len() + value.len() <= quota);
        if fits {
            self.records.borrow_mut().insert(key.into(), value.into());
        }
        fits
    }
    fn remove(&self, key: &str) {
        self.records.borrow_mut().remove(key);
    }
}

/// Its clones are tabs of one browser, with the same storage and the same time.
#[derive(Clone, Default)]
pub(crate) struct Browser {
    pub store: Rc<Memory>,
    pub now: Rc<Cell<i64>>,
    /// How many milliseconds pass with each look at the clock.
    pub haste: i64,
}

thread_local! {
    static LAST_SEED: Cell<u32> = const { Cell::new(1000) };
}

impl Platform for Browser {
    fn store(&self) -> &dyn Store {
        &*self.store
    }
    fn now(&self) -> i64 {
        self.now.replace(self.now.get() + self.haste)
    }
    fn today(&self) -> u32 {
        (self.now.get() / 86_400_000) as u32
    }
    /// Counts up, so that a test plays the same seeds every time.
    fn seed_picker(&self) -> fn() -> u32 {
        || LAST_SEED.replace(LAST_SEED.get() + 1)
    }
    fn languages(&self) -> Vec<String> {
        vec!["xx".to_owned(), "en-GB".to_owned()]
    }
    fn prefers_reduced_motion(&self) -> bool {
        false
    }
    fn has_touch_screen(&self) -> bool {
        false
    }
}

impl Browser {
    /// An app that is in view and has the focus, on a page with attributes such as `game=flappy&seed=7`.
    pub fn open(&self, query: &str) -> App {
        self.open_with(all_games(), query)
    }

    pub fn open_with(&self, games: &'static [&'static GameKind], query: &str) -> App {
        let mut app = App::new(games, Box::new(self.clone()));
        app.handle(configure(query)).unwrap();
        app.set_visible(true);
        app.set_focus(true);
        app
    }
}

pub(crate) fn open(query: &str) -> App {
    Browser::default().open(query)
}

/// The value of `config` is the text of its file.
pub(crate) fn configure(query: &str) -> Command {
    let mut attributes = Attributes::default();
    for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        let attribute = match name {
            "game" => &mut attributes.assignment.game,
            "rules" => &mut attributes.assignment.rules,
            "mod" => &mut attributes.assignment.mod_text,
            "config" => {
                attributes.assignment.config = Some(("a.properties".to_owned(), Ok(value.into())));
                continue;
            }
            "preset" => &mut attributes.assignment.preset,
            "seed" => &mut attributes.assignment.seed,
            "tuning" => &mut attributes.assignment.tuning,
            "replay" => &mut attributes.assignment.replay,
            "lang" => &mut attributes.lang,
            "muted" => &mut attributes.muted,
            "goals" => &mut attributes.goals,
            "practice" => &mut attributes.practice,
            "lab" => &mut attributes.lab,
            "home" => &mut attributes.home,
            _ => panic!("there is no attribute {name}"),
        };
        *attribute = Some(value.to_owned());
    }
    Command::Configure(Box::new(attributes))
}
