//! Listeners and observers that stop when they are dropped, so that a removed element leaves none behind.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlElement};

use super::{Element, object};

/// `Fn`, not `FnMut`: a listener that moves the focus is called again before it has returned.
type Callback<T> = Closure<dyn Fn(T)>;

pub(in crate::web) struct Listener {
    target: EventTarget,
    name: &'static str,
    callback: Callback<Event>,
}

impl Listener {
    pub fn new(target: &EventTarget, name: &'static str, handle: impl Fn(Event) + 'static) -> Listener {
        let callback = Callback::<Event>::new(handle);
        let options = object(&[("passive", false.into())]);
        _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            name,
            callback.as_ref().unchecked_ref(),
            options.unchecked_ref(),
        );
        Listener { target: target.clone(), name, callback }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        _ = self
            .target
            .remove_event_listener_with_callback(self.name, self.callback.as_ref().unchecked_ref());
    }
}

#[wasm_bindgen]
extern "C" {
    type ResizeObserver;
    #[wasm_bindgen(constructor)]
    fn new(callback: &Function) -> ResizeObserver;

    type IntersectionObserver;
    #[wasm_bindgen(constructor)]
    fn new(callback: &Function, options: &JsValue) -> IntersectionObserver;

    /// Either of the two.
    type AnyObserver;
    #[wasm_bindgen(method)]
    fn observe(this: &AnyObserver, element: &HtmlElement);
    #[wasm_bindgen(method)]
    fn disconnect(this: &AnyObserver);
}

/// Its `handle` gets the latest entry that the browser reports.
pub(in crate::web) struct Observer {
    observer: AnyObserver,
    _callback: Callback<Array>,
}

impl Observer {
    pub fn of_size(element: &Element, handle: impl Fn(JsValue) + 'static) -> Observer {
        Observer::new(element, handle, |callback| ResizeObserver::new(callback).unchecked_into())
    }

    /// Reports when the share of the element that is on the screen crosses `threshold`.
    pub fn of_share_shown(element: &Element, threshold: f64, handle: impl Fn(JsValue) + 'static) -> Observer {
        let options = object(&[("threshold", threshold.into())]);
        Observer::new(element, handle, |callback| {
            IntersectionObserver::new(callback, &options).unchecked_into()
        })
    }

    fn new(
        element: &Element,
        handle: impl Fn(JsValue) + 'static,
        make: impl FnOnce(&Function) -> AnyObserver,
    ) -> Observer {
        let callback = Callback::<Array>::new(move |entries: Array| handle(entries.at(-1)));
        let observer = make(callback.as_ref().unchecked_ref());
        observer.observe(&element.0);
        Observer { observer, _callback: callback }
    }
}

impl Drop for Observer {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
