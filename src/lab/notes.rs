//! Shows what a bot has said about the tick in view: its words, its marks and its answer.

use super::inspector::{outline, pen};
use crate::engine::{Button, Color, Scene};
use crate::sim::Timeline;
use crate::sim::replay::{Figure, read_mark};

const POINT_RADIUS: f64 = 5.0;
const PEN_WIDTH: f64 = 4.0;

pub(crate) struct Note<'a> {
    /// The tick whose state the bot was looking at.
    pub tick: u32,
    /// The buttons that it chose for the tick after that, unless it gave no answer.
    pub answer: Option<Vec<&'static str>>,
    /// Whether the replay had no room to keep the note.
    pub was_dropped: bool,
    text: &'a str,
}

impl Note<'_> {
    /// `None` if no tick of the run has a note.
    pub fn in_view(timeline: &Timeline) -> Option<Note<'_>> {
        let (run, replay) = (timeline.run(), timeline.replay());
        let notes = Some(&replay.notes).filter(|notes| !notes.is_empty())?;
        // No bot is asked at the very end, so what it said last stays in view.
        let is_unasked = !timeline.has_future() && notes.at(run.ticks()).is_none();
        let tick = run.ticks().saturating_sub(is_unasked.into());
        let answer = replay.recording.input(tick + 1).map(|input| {
            let down = Button::ALL.into_iter().filter(|&button| input.held(button) || input.pressed(button));
            down.map(Button::name).collect()
        });
        Some(Note {
            tick,
            answer,
            was_dropped: notes.has_dropped(tick),
            text: notes.at(tick).unwrap_or_default(),
        })
    }

    /// The lines that are not marks.
    pub fn words(&self) -> String {
        self.text.lines().filter(|line| read_mark(line).is_none()).collect::<Vec<_>>().join("\n")
    }

    pub fn draw_marks(&self, scene: &mut Scene) {
        for (figure, color) in self.text.lines().filter_map(read_mark) {
            // Each lies on ink, so that it shows against any background.
            let layers = [(2.0, Color::INK), (0.0, color)];
            match figure {
                Figure::Box(rect) => outline(rect.into(), PEN_WIDTH, color, scene),
                Figure::Point(at) => {
                    for (extra, color) in layers {
                        scene.circle(at, (POINT_RADIUS + extra) * pen(scene), color);
                    }
                }
                Figure::Line(from, to) => {
                    for (extra, color) in layers {
                        scene.line(from, to, (PEN_WIDTH + extra) * pen(scene), color);
                    }
                }
            }
        }
    }
}
