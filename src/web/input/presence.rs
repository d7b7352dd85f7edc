//! Whether anyone is there: the focus, the tab, the scroll position; and the size and sharpness of the screen.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement};

use super::Player;
use crate::app::clock::Clock;
use crate::app::flow::Action;
use crate::web::cabinet::Cabinet;
use crate::web::dom::{Part, document, object, property, window};
use crate::web::shared::{Observer, Shared};

/// The share of the element that must show. With 0, a collapsed box around it would count as showing it.
const LEAST_SHOWN: f64 = 1.0 / 1024.0;

#[wasm_bindgen]
extern "C" {
    type ResizeObserver;
    #[wasm_bindgen(constructor)]
    fn new(callback: &Function) -> ResizeObserver;

    type IntersectionObserver;
    #[wasm_bindgen(constructor)]
    fn new(callback: &Function, options: &JsValue) -> IntersectionObserver;
}

pub(super) fn connect(shared: &Shared) {
    let (host, root, well) = {
        let cabinet = shared.cabinet.borrow();
        (cabinet.host.clone(), cabinet.menus.root.clone(), cabinet.menus.stage.find(".well"))
    };
    // Focus that moves within the element sends its host nothing.
    shared.listen(&host, "focusin focusout", on_focus);
    shared.listen(&document(), "visibilitychange", |cabinet, _| {
        cabinet.change_view(|player| &mut player.is_tab_shown, !document().hidden());
    });
    let on_scroll: fn(&Function) -> Observer = |callback| {
        IntersectionObserver::new(callback, &object(&[("threshold", LEAST_SHOWN.into())])).unchecked_into()
    };
    shared.observe(&root, on_scroll, |cabinet, entry| {
        let is_on_screen = property(entry, "intersectionRatio").as_f64() >= Some(LEAST_SHOWN);
        cabinet.change_view(|player| &mut player.is_on_screen, is_on_screen);
    });
    shared.observe(
        &well,
        |callback| ResizeObserver::new(callback).unchecked_into(),
        |cabinet, entry| {
            let size = property(entry, "contentRect");
            let has_room = property(&size, "width").is_truthy() && property(&size, "height").is_truthy();
            cabinet.change_view(|player| &mut player.has_room, has_room);
            cabinet.refit();
        },
    );
    watch_pixel_ratio(shared);
}

/// No event tells of a new pixel ratio, but a query for the old one stops matching.
fn watch_pixel_ratio(shared: &Shared) {
    if let Ok(Some(query)) =
        window().match_media(&format!("(resolution:{}dppx)", (window().device_pixel_ratio())))
    {
        shared.ratio_listener.set(Some(shared.listener(&query, "change", |cabinet, _| {
            cabinet.refit();
            cabinet.refresh();
            cabinet.later(watch_pixel_ratio);
        })));
    }
}

fn on_focus(cabinet: &mut Cabinet, event: &Event) {
    let other = property(event, "relatedTarget").dyn_into::<HtmlElement>().ok();
    let has_focus = event.type_() == "focusin";
    let stays_within = !has_focus && other.as_ref().is_some_and(|other| cabinet.host.contains(Some(other)));
    if stays_within || has_focus == cabinet.player.has_focus {
        return;
    }
    cabinet.player.has_focus = has_focus;
    cabinet.player.came_from = other.filter(|_| cabinet.player.has_focus).map(Part);
    if !cabinet.player.has_focus {
        cabinet.leave_controls();
    }
    cabinet.refresh();
}

impl Cabinet {
    fn change_view(&mut self, condition: fn(&mut Player) -> &mut bool, holds: bool) {
        let could_see = self.player.can_see();
        *condition(&mut self.player) = holds;
        if could_see != self.player.can_see() {
            // The time away is not caught up.
            self.clock = Clock::new();
            self.lab.pacing.rest();
            self.playfield.refit();
            self.needs_paint = true;
            if could_see {
                self.leave_controls();
            }
        }
    }

    /// No release will arrive now. A person's run waits for them; a bot or a replay needs nobody.
    fn leave_controls(&mut self) {
        self.player.latch.let_go();
        self.player.contacts.clear();
        self.light_pad();
        if self.is_played() {
            self.session.act(Action::Pause);
        }
    }

    /// Paints at once, so that no frame shows the old size.
    fn refit(&mut self) {
        self.playfield.refit();
        self.needs_paint = true;
        if self.player.can_see() {
            self.paint();
        }
    }

    pub(super) fn give_focus_back(&mut self) {
        let (came_from, focused) = (self.player.came_from.take(), self.menus.root.focused());
        self.later(move |_| {
            came_from.inspect(|part| part.focus(false));
            focused.map(|part| part.0.blur());
        });
    }
}
