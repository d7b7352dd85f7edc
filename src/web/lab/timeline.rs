//! Fills in the `timeline` tool.

use super::press_one;
use crate::app::flow::Screen;
use crate::app::{App, PlayedBy};
use crate::engine::text::Text;
use crate::engine::{TICKS_PER_SECOND, vec2};
use crate::lab::Lab;
use crate::lab::chart::Path;
use crate::lab::notes::Note;
use crate::sim::{Mark, Timeline};
use crate::web::dom::Element;

pub(super) fn show(section: &Element, app: &App, lab: &Lab, shown_marks: &mut (usize, u32)) {
    let (session, text) = (app.session(), app.text());
    let (timeline, screen) = (session.timeline(), session.screen());
    let (tick, last) = (timeline.run().ticks(), timeline.recorded_ticks());
    let words = text.fill("lab.tick", &[tick.to_string(), last.to_string()]);
    let (seconds, hundredths) = (tick / TICKS_PER_SECOND, tick % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
    section.find("time").text(&format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60));
    section.find(".ticks").text(&words);
    section.find("fieldset").flag("disabled", screen.is_menu());
    section
        .find("input")
        .set("max", &last.to_string())
        .set("aria-valuetext", &words)
        .set_value(&tick.to_string());

    let action = if screen == Screen::Running { "pause" } else { "play" };
    section.find("[data-do=go]").label(text.get(action)).find("use").set("href", &format!("#{action}"));
    let is_others = timeline.has_future() || session.is_watching() || session.played_by() != PlayedBy::Person;
    let may_take_over = screen == Screen::Paused || (screen == Screen::Running && is_others);
    section.find("[data-do=take]").flag("disabled", !may_take_over);
    press_one(&section.find(".tabs"), &lab.speed().to_string());
    show_note(&section.find(".note"), Note::in_view(timeline), text);

    // The marks are in ticks, so a longer run only needs a wider view of them.
    section.find(".marks").set("viewBox", &format!("0 0 {} 2", last.max(1)));
    let marks = (timeline.marks().len(), timeline.marks().last().map_or(0, |(tick, _)| *tick));
    if std::mem::replace(shown_marks, marks) != marks || marks.0 == 0 {
        show_marks(section, timeline);
    }
}

fn show_note(element: &Element, note: Option<Note>, text: &Text) {
    element.show(note.is_some());
    let Some(note) = note else { return };
    let answer = match &note.answer {
        Some(buttons) if buttons.is_empty() => text.get("lab.note.no_button").to_owned(),
        Some(buttons) => buttons.join(" "),
        None => text.get("lab.note.no_answer").to_owned(),
    };
    element.find("b").text(&text.fill("lab.note.answer", &[note.tick.to_string(), answer]));
    let words = if note.was_dropped { text.get("lab.note.dropped").to_owned() } else { note.words() };
    element.find("pre").text(&words);
}

/// A short stroke for each point, and a tall one for each hit.
fn show_marks(section: &Element, timeline: &Timeline) {
    for (line, (kind, top)) in section.all(".marks path").iter().zip([(Mark::Point, 1.0), (Mark::Hit, 0.0)]) {
        let mut path = Path::default();
        for &(tick, _) in timeline.marks().iter().filter(|(_, mark)| *mark == kind) {
            path.add("M", vec2(tick.into(), top)).add("L", vec2(tick.into(), 2.0));
        }
        line.set("d", &path.0);
    }
}
