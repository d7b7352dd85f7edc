//! `localStorage`, which a browser may forbid.

use web_sys::Storage;

use super::dom::window;
use crate::app::saved::Store;

pub(super) struct LocalStore;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Store for LocalStore {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        storage().map(|storage| storage.remove_item(key));
    }
}
