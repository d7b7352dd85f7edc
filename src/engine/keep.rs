//! Makes a value last as long as the program, as a `static` does.
//!
//! Names, motions, shapes and sprites are `&'static`, which keeps a game's code simple. Those that a mod brings are
//! made here, and each only once, however often it is read.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

type Kept = &'static (dyn Any + Sync + Send);

static KEPT: Mutex<BTreeMap<Vec<u8>, Vec<Kept>>> = Mutex::new(BTreeMap::new());

/// The value of this type that was made for `key`. `make` must not call this function.
pub(crate) fn keep<T: Any + Sync + Send>(key: &[u8], make: impl FnOnce() -> T) -> &'static T {
    let mut all = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let with_key = all.entry(key.to_vec()).or_default();
    with_key.iter().find_map(|&kept| (kept as &dyn Any).downcast_ref()).unwrap_or_else(|| {
        let made: &'static T = Box::leak(Box::new(make()));
        with_key.push(made);
        made
    })
}

pub(crate) fn keep_text(text: &str) -> &'static str {
    keep::<String>(text.as_bytes(), || text.to_owned())
}
