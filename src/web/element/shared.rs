//! The shell, as its listeners share it. This owns every listener, observer and frame request, so dropping it
//! releases them all.
//!
//! The page's code may call back into the element, and Rust lends the shell to only one caller at a time. So
//! whatever would run the page's code, such as an event or a move of the focus, waits until the shell is free.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, HtmlElement};

use super::shell::Shell;
use super::{events, frame};
use crate::app::Event;
use crate::web::dom::{Element, Listener, Observer, window};

pub(super) struct Shared {
    pub shell: RefCell<Shell>,
    /// The `<stepcade-game>` itself.
    pub host: HtmlElement,
    waiting_events: RefCell<VecDeque<Event>>,
    itself: Weak<Shared>,
    on_frame: Closure<dyn Fn(f64)>,
    frame_request: Cell<Option<i32>>,
    listeners: RefCell<Vec<Listener>>,
    pub observers: RefCell<Vec<Observer>>,
    /// It is replaced whenever the pixel ratio changes.
    pub ratio_listener: Cell<Option<Listener>>,
}

impl Shared {
    /// Fills `root`, which is in the shadow root of `host`.
    pub fn new(host: HtmlElement, root: &Element) -> Rc<Shared> {
        Rc::new_cyclic(|itself| Shared {
            shell: RefCell::new(Shell::new(root)),
            host,
            waiting_events: RefCell::default(),
            itself: itself.clone(),
            on_frame: Closure::new(while_alive(itself.clone(), |shared, now_ms: f64| {
                shared.frame_request.set(None);
                frame::run(shared, now_ms);
            })),
            frame_request: Cell::new(None),
            listeners: RefCell::default(),
            observers: RefCell::default(),
            ratio_listener: Cell::new(None),
        })
    }

    /// Changes the shell, and lets everything follow.
    pub fn update<T>(&self, change: impl FnOnce(&mut Shell) -> T) -> T {
        let result = change(&mut self.shell.borrow_mut());
        self.follow_up();
        result
    }

    fn follow_up(&self) {
        self.shell.borrow_mut().sync(&mut |event| self.waiting_events.borrow_mut().push_back(event));
        // One at a time, so that events stay in order when a listener causes more of them.
        let next_event = || self.waiting_events.borrow_mut().pop_front();
        while let Some(event) = next_event() {
            events::carry_out(event, self);
        }
        if frame::is_wanted(&self.shell.borrow()) {
            self.request_frame();
        }
    }

    pub fn request_frame(&self) {
        if self.frame_request.get().is_none() {
            self.frame_request
                .set(window().request_animation_frame(self.on_frame.as_ref().unchecked_ref()).ok());
        }
    }

    /// Listens for as long as the element is on the page. `names` are separated by spaces.
    pub fn listen(&self, target: &EventTarget, names: &'static str, handle: fn(&Shared, web_sys::Event)) {
        let listeners = names.split(' ').map(|name| Listener::new(target, name, self.callback(handle)));
        self.listeners.borrow_mut().extend(listeners);
    }

    /// A function for the browser to call, which does not keep the element alive.
    pub fn callback<T: 'static>(&self, handle: fn(&Shared, T)) -> impl Fn(T) + 'static {
        while_alive(self.itself.clone(), handle)
    }

    /// Whether this call has come from within a change of our own.
    pub fn is_busy(&self) -> bool {
        self.shell.try_borrow_mut().is_err()
    }
}

fn while_alive<T>(shared: Weak<Shared>, handle: fn(&Shared, T)) -> impl Fn(T) {
    move |argument| {
        // After a panic nothing may run: wasm does not clean up, so the shell may be lent out for good.
        if let Some(shared) = shared.upgrade().filter(|_| !std::thread::panicking()) {
            handle(&shared, argument);
        }
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        if let Some(request) = self.frame_request.get() {
            _ = window().cancel_animation_frame(request);
        }
    }
}
