//! The browser as the app's [`Platform`].

use web_sys::{MediaQueryList, Storage};

use crate::app::Platform;
use crate::app::saved::Store;
use crate::web::dom::window;

pub(super) struct Browser {
    /// Kept, because every frame asks.
    reduced_motion: Option<MediaQueryList>,
}

impl Browser {
    pub fn new() -> Browser {
        Browser { reduced_motion: media_query("(prefers-reduced-motion: reduce)") }
    }
}

pub(super) fn media_query(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

impl Platform for Browser {
    fn store(&self) -> &dyn Store {
        self
    }

    fn now(&self) -> i64 {
        js_sys::Date::now() as i64
    }

    fn today(&self) -> u32 {
        let now = js_sys::Date::new_0();
        let local_minutes = now.get_time() / 60_000.0 - now.get_timezone_offset();
        (local_minutes / (24.0 * 60.0)) as u32
    }

    fn seed_picker(&self) -> fn() -> u32 {
        || getrandom::u32().expect("the browser has no crypto.getRandomValues")
    }

    fn languages(&self) -> Vec<String> {
        let navigator = window().navigator();
        let others = navigator.languages().into_iter().filter_map(|tag| tag.as_string());
        navigator.language().into_iter().chain(others).collect()
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches)
    }

    fn has_touch_screen(&self) -> bool {
        media_query("(pointer: coarse)").is_some_and(|query| query.matches())
    }
}

/// `localStorage`, which a browser may forbid.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Store for Browser {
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
