//! The tools that mostly show things: `hitboxes`, `states` and `loop`.

use crate::app::flow::{Screen, TRANSITIONS};
use crate::engine::Vec2;
use crate::lab::chart::{self, Path, rounded};
use crate::lab::diagram;
use crate::web::cabinet::Cabinet;
use crate::web::dom::Part;

/// Fills in a chart: its line, its newest value, and the values at its top and bottom edges.
fn plot(figure: &Part, values: &[f64], top: f64, bottom: f64) {
    let line = if figure.is(".bars") { chart::bars(values, top) } else { chart::line(values, top, bottom) };
    figure.find("path").set("d", &line);
    figure.find("b").text(&values.last().map(|&value| rounded(value)).unwrap_or_default());
    figure.find("div").set("data-top", &rounded(top)).set("data-bottom", &rounded(bottom));
}

/// The next multiple of `step` above the values, so that a chart's scale seldom changes.
fn ceiling(values: &[f64], step: f64) -> f64 {
    (chart::reach(values, step) / step).ceil() * step
}

fn put(part: &Part, at: Vec2) -> &Part {
    part.style("left", &format!("{}%", (at.x * 100.0 / diagram::SIZE.x)))
        .style("top", &format!("{}%", (at.y * 100.0 / diagram::SIZE.y)))
}

impl Cabinet {
    pub(super) fn render_hitboxes(&mut self, section: &Part) {
        let (inspector, run) = (&self.lab.inspector, self.session.shown_run());
        let thing = inspector.chosen(run);
        let fields = Vec::from_iter(thing.numbers());
        section.find(".kind").text(thing.kind);
        for (row, (name, value)) in section.find(".fields").rows(fields.len()).iter().zip(fields) {
            row.find("code").text(name);
            row.find("b").text(&rounded(value));
        }
        let fastest = ceiling(&inspector.velocities, 5.0);
        plot(&section.find(".height"), &inspector.heights, run.game.field().y, 0.0);
        // Negative is up, as on the field.
        plot(&section.find(".velocity"), &inspector.velocities, -fastest, fastest);
    }

    pub(super) fn render_states(&mut self, section: &Part) {
        let flow = self.session.flow();
        if self.lab.rendered.flow.replace((flow.screen, flow.last)) == Some((flow.screen, flow.last)) {
            return;
        }
        let name = |of: &dyn std::fmt::Debug| {
            let variant = format!("{of:?}");
            self.text.find(&format!("flow.{variant}")).map_or(variant, str::to_owned)
        };
        // All the arrows, those that lead on from here, and the one that led here.
        let (mut paths, mut screens) = ([(); 3].map(|()| Path::default()), Vec::<Screen>::new());
        for (label, &transition) in section.find(".arrows").rows(TRANSITIONS.len()).iter().zip(TRANSITIONS) {
            let (from, action, _) = transition;
            let layer = if flow.last == Some(transition) { 2 } else { usize::from(from == flow.screen) };
            put(label, diagram::arrow(transition, &mut paths[layer])).text(&name(&action));
            label.show(layer > 0).flag("data-lit", layer == 2);
            if !screens.contains(&from) {
                screens.push(from);
            }
        }
        section.all("path").iter().zip(&paths).for_each(|(line, path)| _ = line.set("d", &path.0));
        for (label, screen) in section.find(".screens").rows(screens.len()).iter().zip(screens) {
            put(label, diagram::place(screen)).text(&name(&screen)).flag("data-lit", screen == flow.screen);
        }
        section.find(".now").text(&match flow.last {
            Some((from, action, to)) => self.text.fill("lab.came", &[name(&to), name(&from), name(&action)]),
            None => self.text.fill("lab.now", &[name(&flow.screen)]),
        });
    }

    pub(super) fn render_loop(&mut self, section: &Part) {
        let pacing = &self.lab.pacing;
        plot(&section.find(".frames"), &pacing.frame_ms, ceiling(&pacing.frame_ms, 50.0).min(500.0), 0.0);
        plot(&section.find(".steps"), &pacing.ticks, ceiling(&pacing.ticks, 4.0), 0.0);
        plot(&section.find(".left"), &pacing.left_over, 1.0, 0.0);
        section.find("[name=simulate]").check(pacing.rate.is_some());
        for slider in section.all(".entry") {
            slider.find("b").text(&slider.find("input").value());
        }
        section.find(".rate").flag("data-off", pacing.rate.is_none());
    }
}
