//! Whether the element can be seen. The browser reports each of the three conditions by itself.

use wasm_bindgen::JsValue;

use crate::web::dom::{document, property};

#[derive(Default)]
pub(in crate::web) struct Visibility {
    is_on_screen: bool,
    has_room: bool,
}

impl Visibility {
    /// The share of the element that must show. With 0, a collapsed box around it would count as showing it.
    pub const LEAST_SHOWN: f64 = 1.0 / 1024.0;

    pub fn is_visible(&self) -> bool {
        self.is_on_screen && self.has_room && !document().hidden()
    }

    /// Takes the entry of an `IntersectionObserver`.
    pub fn note_share_shown(&mut self, entry: &JsValue) {
        self.is_on_screen = property(entry, "intersectionRatio").as_f64() >= Some(Visibility::LEAST_SHOWN);
    }

    /// Takes the entry of a `ResizeObserver`.
    pub fn note_size(&mut self, entry: &JsValue) {
        let size = property(entry, "contentRect");
        self.has_room = property(&size, "width").is_truthy() && property(&size, "height").is_truthy();
    }
}
