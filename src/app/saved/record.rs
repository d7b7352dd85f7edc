//! A stored value whose lines are all optional, so that none can be unreadable.

use super::{PREFIX, Store, field, with_fields};

/// It is kept in step with the store, where other tabs change it too. Without a store it lasts as long as the page.
pub(crate) struct Record {
    key: String,
    text: String,
    /// What the store held when this page last looked. While it is full, `text` may be newer.
    stored: Option<String>,
}

impl Record {
    pub fn load(name: &str, store: &dyn Store) -> Record {
        let mut record = Record { key: format!("{PREFIX}{name}"), text: String::new(), stored: None };
        record.catch_up(store);
        record
    }

    /// Takes what another tab has stored in the meantime.
    pub fn catch_up(&mut self, store: &dyn Store) {
        let stored = store.get(&self.key);
        if stored != self.stored {
            (self.text, self.stored) = (stored.clone().unwrap_or_default(), stored);
        }
    }

    /// A line that is missing is empty.
    pub fn get(&self, name: &str) -> &str {
        field(&self.text, name).unwrap_or_default()
    }

    /// A line that is no number is 0.
    pub fn number(&self, name: &str) -> u32 {
        self.get(name).parse().unwrap_or(0)
    }

    pub fn set(&mut self, name: &str, value: &str, store: &dyn Store) {
        self.catch_up(store);
        self.text = with_fields(&self.text, &[(name, value)]);
        if store.set(&self.key, &self.text) {
            self.stored = Some(self.text.clone());
        }
    }
}
