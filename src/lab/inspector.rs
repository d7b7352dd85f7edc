//! The `hitboxes` tool: shapes, velocities, the pair that just touched, one chosen thing, and the
//! player's recent past.

use super::chart;
use crate::app::Session;
use crate::engine::{Color, Cue, Scene, Shape, Thing, Vec2};
use crate::sim::Run;

/// How many ticks the plots show.
pub(crate) const PLOT_TICKS: usize = 180;
/// How long a touch stays in view.
const TOUCH_TICKS: u32 = 20;
/// An arrow shows where a thing will be after this many ticks.
const ARROW_TICKS: f64 = 5.0;
/// Things have no names, so the chosen one is known from tick to tick by its kind and its place.
const FURTHEST_MOVE: f64 = 64.0;

#[derive(Default)]
pub(crate) struct Inspector {
    /// The tick that it last saw.
    tick: Option<u32>,
    /// Of the player's feet above the bottom of the field.
    pub heights: Vec<f64>,
    /// The player's `vy`.
    pub velocities: Vec<f64>,
    /// The last pair, and when.
    pub touch: Option<(u32, [Shape; 2])>,
    /// `None` is the player.
    chosen: Option<Thing>,
    camera: Vec2,
}

/// A width that looks the same in a field of any size.
pub(super) fn pen(scene: &Scene) -> f64 {
    scene.field().x.max(scene.field().y) / 640.0
}

/// A thing's numbers in the state, but with the box of its shape in place of its picture's. A circle adds `r`.
pub(crate) fn numbers_of_shape(thing: &Thing) -> Vec<(&'static str, f64)> {
    let mut numbers: Vec<_> = thing.clone().bounds(thing.shape.bounds()).numbers().collect();
    if let Shape::Circle(_, radius) = thing.shape {
        numbers.push(("r", radius));
    }
    numbers
}

/// The size of a thing's picture, if that is not the size of its shape.
pub(crate) fn other_size_of_picture(thing: &Thing) -> Option<[String; 2]> {
    let [picture, shape] = [thing.bounds, thing.shape.bounds()].map(|it| [it.w, it.h].map(chart::rounded));
    (picture != shape).then_some(picture)
}

impl Inspector {
    /// Takes in the run's last tick. After a jump in time, it plays the recent past again.
    pub fn follow(&mut self, session: &Session) {
        let (run, timeline) = (session.shown_run(), session.timeline());
        let (tick, before) = (run.ticks(), self.tick.replace(run.ticks()));
        if tick > 0 && before == Some(tick) {
            return;
        }
        if before.is_none_or(|before| tick != before + 1) {
            (self.heights, self.velocities, self.touch) = (Vec::new(), Vec::new(), None);
            if !session.screen().is_menu() && !timeline.is_past_recording() {
                let mut past = timeline.run_at(tick.saturating_sub(PLOT_TICKS as u32));
                while past.ticks() < tick && !past.is_over() {
                    self.note(&past);
                    timeline.replay().advance(&mut past);
                }
            }
        }
        self.note(run);
        self.chosen = self.chosen.take().and_then(|chosen| find_again(&chosen, run));
    }

    fn note(&mut self, run: &Run) {
        let player = run.game.player();
        chart::push(&mut self.heights, run.game.field().y - player.bounds.bottom(), PLOT_TICKS);
        chart::push(&mut self.velocities, player.velocity.y, PLOT_TICKS);
        self.touch = self.touch.filter(|(tick, _)| run.ticks() < tick + TOUCH_TICKS);
        for cue in &run.cues.0 {
            if let Cue::Touch(one, other) = *cue {
                self.touch = Some((run.ticks(), [one, other]));
            }
        }
    }

    /// The chosen thing as it is now.
    pub fn chosen(&self, run: &Run) -> Thing {
        self.chosen.as_ref().and_then(|chosen| find_again(chosen, run)).unwrap_or_else(|| run.game.player())
    }

    /// Chooses the smallest thing at a point of the field, or else the player.
    pub fn choose_at(&mut self, point: Vec2, run: &Run) {
        let finger = Shape::Circle(point + self.camera, 10.0);
        let (mut least, mut things) = (f64::INFINITY, run.game.entities());
        things.push(run.game.player());
        let (player, mut found) = (things.len() - 1, None);
        for (index, thing) in things.iter().enumerate() {
            let area = thing.bounds.w * thing.bounds.h;
            if area < least && finger.overlaps(&thing.bounds.into()) {
                (least, found) = (area, (index != player).then_some(index));
            }
        }
        self.chosen = found.map(|index| things.swap_remove(index));
    }

    /// Chooses the thing that comes `steps` after the chosen one, in a ring that starts with the player.
    pub fn choose_next(&mut self, steps: isize, run: &Run) {
        let (things, now) = (run.game.entities(), self.chosen(run));
        let is_chosen = |thing: &Thing| (thing.kind, thing.bounds) == (now.kind, now.bounds);
        // Of things that coincide, the one from which a step leads to another.
        let index =
            if steps > 0 { things.iter().rposition(is_chosen) } else { things.iter().position(is_chosen) };
        let index = (index.unwrap_or(things.len()) as isize + steps).rem_euclid(things.len() as isize + 1);
        self.chosen = things.get(index as usize).cloned();
    }

    pub fn draw(&mut self, run: &Run, scene: &mut Scene) {
        self.camera = scene.camera;
        let mut things = run.game.entities();
        things.push(run.game.player());
        for thing in &things {
            outline(thing.shape.moved(thing.velocity * -scene.lag()), 2.0, Color::WHITE, scene);
        }
        let chosen = self.chosen(run);
        outline(chosen.shape.moved(chosen.velocity * -scene.lag()), 3.0, Color::SUN, scene);
        for shape in self.touch.iter().flat_map(|(_, pair)| pair) {
            outline(*shape, 4.0, Color::CORAL, scene);
        }
        for thing in things.iter().filter(|thing| thing.velocity != Vec2::ZERO) {
            arrow(thing.bounds.center() - thing.velocity * scene.lag(), thing.velocity * ARROW_TICKS, scene);
        }
    }
}

fn find_again(before: &Thing, run: &Run) -> Option<Thing> {
    let (mut least, mut found) = (FURTHEST_MOVE + before.velocity.length(), None);
    for thing in run.game.entities() {
        let distance = (thing.bounds.center() - before.bounds.center()).length();
        if thing.kind == before.kind && distance < least {
            (least, found) = (distance, Some(thing));
        }
    }
    found
}

/// On ink, so that it shows against any background.
pub(super) fn outline(shape: Shape, width: f64, color: Color, scene: &mut Scene) {
    scene.outline(shape, (width + 2.0) * pen(scene), Color::INK);
    scene.outline(shape, width * pen(scene), color);
}

fn arrow(from: Vec2, by: Vec2, scene: &mut Scene) {
    let (tip, back) = (from + by, by.direction() * (-6.0 * pen(scene)));
    for (width, color) in [(4.0, Color::INK), (2.0, Color::TEAL)] {
        for end in [from, tip + back.rotated(0.6), tip + back.rotated(-0.6)] {
            scene.line(end, tip, width * pen(scene), color);
        }
    }
}
