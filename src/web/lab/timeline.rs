//! The `timeline` tool.

use super::press_one;
use crate::app::flow::{Action, Screen};
use crate::app::session::Pilot;
use crate::engine::{TICKS_PER_SECOND, vec2};
use crate::lab::chart::Path;
use crate::sim::Mark;
use crate::web::cabinet::Cabinet;
use crate::web::dom::Part;

impl Cabinet {
    pub(super) fn render_timeline(&mut self, section: &Part) {
        let (timeline, screen) = (self.session.timeline(), self.session.screen());
        let (tick, last) = (timeline.run().ticks(), timeline.recorded_ticks());
        let words = self.text.fill("lab.tick", &[tick.to_string(), last.to_string()]);
        let (seconds, hundredths) =
            (tick / TICKS_PER_SECOND, tick % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
        section.find("time").text(&format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60));
        section.find(".ticks").text(&words);
        section.find("fieldset").flag("disabled", screen.is_menu());
        section
            .find("input")
            .set("max", &last.to_string())
            .set("aria-valuetext", &words)
            .set_value(&tick.to_string());

        let action = if screen == Screen::Running { "pause" } else { "play" };
        section
            .find("[data-do=go]")
            .label(self.text.get(action))
            .find("use")
            .set("href", &format!("#{action}"));
        let is_others =
            timeline.has_future() || self.session.is_watching() || self.session.pilot() != Pilot::Person;
        let may_take = screen == Screen::Paused || (screen == Screen::Running && is_others);
        section.find("[data-do=take]").flag("disabled", !may_take);
        press_one(&section.find(".tabs"), &self.lab.speed.to_string());

        // The marks are in ticks, so a longer run only needs a wider view of them.
        section.find(".marks").set("viewBox", &format!("0 0 {} 2", last.max(1)));
        let marks = (timeline.marks().len(), timeline.marks().last().map_or(0, |(tick, _)| *tick));
        if std::mem::replace(&mut self.lab.rendered.marks, marks) != marks || marks.0 == 0 {
            let mut paths = [Path::default(), Path::default()];
            for &(tick, mark) in timeline.marks() {
                let is_hit = mark == Mark::Hit;
                let top = vec2(tick.into(), (!is_hit).into());
                paths[usize::from(is_hit)].add("M", top).add("L", vec2(top.x, 2.0));
            }
            section.all(".marks path").iter().zip(&paths).for_each(|(line, path)| _ = line.set("d", &path.0));
        }
    }

    /// Pauses at a tick, with the field in view.
    pub(super) fn study_tick(&mut self, tick: u32) {
        self.menus.is_studied |=
            self.session.seek(tick.min(self.session.timeline().recorded_ticks())).is_ok();
    }

    pub(super) fn play_or_pause(&mut self) {
        if self.session.act(Action::Pause) {
            return;
        }
        // At its end, a recording plays again.
        let is_spent = self.session.is_watching() && !self.session.timeline().has_future();
        if is_spent || self.session.screen() == Screen::Over {
            self.study_tick(0);
        }
        self.go_on();
    }

    pub(super) fn take_over(&mut self) {
        self.choose_pilot("person");
        self.session.drop_future();
        self.go_on();
    }

    /// Lets a waiting or paused run run. A person needs the keys for that.
    pub(super) fn go_on(&mut self) {
        _ = self.session.act(Action::Resume) || self.session.act(Action::Start);
        if self.session.needs_person() {
            self.focus_stage();
        }
    }
}
