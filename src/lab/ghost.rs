//! An earlier run, flying beside the present one.

use crate::engine::draw::Draw;
use crate::engine::{Color, Error, Scene, Vec2};
use crate::sim::{Replay, Run, Setup, Timeline};

pub(crate) struct Ghost {
    timeline: Timeline,
    /// How far it has fallen behind, at the last two ticks of the present run.
    behind: [Vec2; 2],
    tick: u32,
}

impl Ghost {
    pub fn new(replay: Replay) -> Result<Ghost, Error> {
        Ok(Ghost { timeline: Timeline::of(replay)?, behind: [Vec2::ZERO; 2], tick: 0 })
    }

    pub fn setup(&self) -> &Setup {
        &self.timeline.replay().setup
    }

    /// Whether a run is on the ghost's own course.
    pub fn races(&self, setup: &Setup) -> bool {
        let own = self.setup();
        (own.game.name, &own.preset, own.seed) == (setup.game.name, &setup.preset, setup.seed)
    }

    /// Goes to the tick of the present run, or stays where its own ended.
    pub fn keep_up(&mut self, run: &Run) {
        let before = std::mem::replace(&mut self.tick, run.ticks());
        if self.tick == before {
            return;
        }
        let is_next = self.tick == before + 1;
        if is_next {
            self.timeline.follow();
        } else {
            _ = self.timeline.seek(self.tick.min(self.timeline.recorded_ticks()));
        }
        let behind = run.game.travelled() - self.timeline.run().game.travelled();
        self.behind = [if is_next { self.behind[1] } else { behind }, behind];
    }

    pub fn draw(&self, scene: &mut Scene) {
        let (first, camera) = (scene.list.len(), scene.camera);
        scene.camera += scene.blend(self.behind[0], self.behind[1]);
        self.timeline.run().game.draw_ghost(scene);
        scene.camera = camera;
        for draw in &mut scene.list[first..] {
            match draw {
                Draw::Sprite(stamp) | Draw::Tiles(stamp, _) => {
                    _ = stamp.tint(Color::WHITE.alpha(0.4)).alpha(0.65)
                }
                Draw::Rect(_, color) | Draw::Circle { color, .. } | Draw::Line { color, .. } => {
                    color.0[3] /= 2
                }
                _ => (),
            }
        }
    }
}
