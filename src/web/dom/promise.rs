//! Waits for a promise without a Rust callback, which could outlive its element.

use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A promise's `then` and an array's `push`, as plain JavaScript functions see them.
    type Plain;
    #[wasm_bindgen(method)]
    fn then(this: &Plain, fulfilled: &Function, rejected: &Function);
    #[wasm_bindgen(method, getter)]
    fn push(this: &Plain) -> Plain;
    #[wasm_bindgen(method)]
    fn bind(this: &Plain, array: &Array) -> Function;
}

/// An array into which a promise pushes its value or its error. It may be dropped at any time.
pub(in crate::web) struct Pending(Array);

impl Pending {
    /// Also marks the promise as handled, so that a rejection is not reported to the page.
    pub fn of(promise: Result<Promise, JsValue>) -> Pending {
        let array = Array::new();
        match promise {
            Ok(promise) => {
                let push = array.unchecked_ref::<Plain>().push().bind(&array);
                promise.unchecked_ref::<Plain>().then(&push, &push);
            }
            Err(thrown) => array.set(0, thrown),
        }
        Pending(array)
    }

    /// The value or the error, once there is one.
    pub fn settled(&self) -> Option<JsValue> {
        (self.0.length() > 0).then(|| self.0.get(0))
    }
}
