//! Short ways to reach the browser, for every other folder of `web`.

mod element;
mod listener;
mod promise;
mod state;

pub(super) use element::Element;
pub(super) use listener::{Listener, Observer};
pub(super) use promise::Pending;
pub(super) use state::{state_json, state_object, values_object};

use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Document, Url, Window};

/// `web_sys::window` relies on the globals `self` and `Window`, which a page can replace, as MooTools does.
/// No page can replace `window`.
pub(super) fn window() -> Window {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(thread_local_v2, js_name = window)]
        static WINDOW: Window;
    }
    WINDOW.with(Window::clone)
}

pub(super) fn document() -> Document {
    window().document().expect("no document")
}

/// Milliseconds, on a clock that never jumps.
pub(super) fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// A plain JavaScript object.
pub(super) fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        _ = Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object.into()
}

/// A property of a JavaScript value, or `undefined`.
pub(super) fn property(of: &JsValue, name: &str) -> JsValue {
    Reflect::get(of, &name.into()).unwrap_or_default()
}

/// A property that is text and not blank.
pub(super) fn written(of: &JsValue, name: &str) -> Option<String> {
    property(of, name).as_string().filter(|value| !value.trim().is_empty())
}

/// What JavaScript's `String` makes of a value.
pub(super) fn describe(value: &JsValue) -> String {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(catch, js_name = String)]
        fn to_text(value: &JsValue) -> Result<String, JsValue>;
    }
    to_text(value).unwrap_or_default()
}

/// Our scripts pass a file as its bytes, or else as the reason why there are none.
pub(super) fn bytes_or_cause(file: JsValue) -> Result<Vec<u8>, String> {
    file.dyn_into::<Uint8Array>().map(|bytes| bytes.to_vec()).map_err(|cause| describe(&cause))
}

/// Offers text as a download.
pub(super) fn save_file(name: &str, text: &str) {
    let url = Blob::new_with_str_sequence(&Array::of1(&text.into()))
        .and_then(|blob| Url::create_object_url_with_blob(&blob));
    if let (Ok(url), Ok(link)) = (url, document().create_element("a")) {
        Element(link.unchecked_into()).set("href", &url).set("download", name).0.click();
        _ = Url::revoke_object_url(&url);
    }
}
