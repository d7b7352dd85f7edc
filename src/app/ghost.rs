//! An earlier run, flying beside the present one.

use crate::engine::draw::Draw;
use crate::engine::{Color, Scene, Vec2};
use crate::sim::{Replay, Run, Setup};

pub(crate) struct Ghost {
    replay: Replay,
    /// At its end.
    pub score: i64,
    run: Run,
    /// How far it has fallen behind, at the last two ticks of the present run.
    behind: [Vec2; 2],
    tick: u32,
}

impl Ghost {
    pub fn new(replay: Replay, score: i64) -> Ghost {
        Ghost { run: replay.setup.start(replay.setup.seed), replay, score, behind: [Vec2::ZERO; 2], tick: 0 }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn setup(&self) -> &Setup {
        &self.replay().setup
    }

    /// Whether a run is on the ghost's own course.
    pub fn races(&self, setup: &Setup) -> bool {
        let own = self.setup();
        (own.game, own.game.rules, &own.preset, own.seed)
            == (setup.game, setup.game.rules, &setup.preset, setup.seed)
    }

    /// Goes to the tick of the present run, or stays where its own ended.
    pub fn keep_up(&mut self, run: &Run) {
        let before = std::mem::replace(&mut self.tick, run.ticks());
        if self.tick == before {
            return;
        }
        let is_next = self.tick == before + 1;
        if self.tick < self.run.ticks() {
            self.run = self.setup().start(self.setup().seed);
        }
        while self.run.ticks() < self.tick && self.replay.advance(&mut self.run) {}
        let behind = run.game.travelled() - self.run.game.travelled();
        self.behind = [if is_next { self.behind[1] } else { behind }, behind];
    }

    pub fn draw(&self, scene: &mut Scene) {
        let (first, camera, look) = (scene.list.len(), scene.camera, scene.look.take());
        scene.camera += scene.blend(self.behind[0], self.behind[1]);
        self.run.game.draw_ghost(scene);
        (scene.camera, scene.look) = (camera, look);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::draw::Moment;
    use crate::engine::vec2;
    use crate::sim::Timeline;
    use crate::testing::samples::{every_preset, play_until};

    fn ghost_at(ghost: &Ghost, scene: &mut Scene) -> Vec2 {
        scene.begin(vec2(400.0, 600.0), Moment { blend: 1.0, ..Moment::default() }, Vec2::ZERO);
        ghost.draw(scene);
        let [Draw::Sprite(stamp)] = &scene.list[..] else { panic!("not one sprite") };
        assert!(stamp.alpha < 1.0);
        stamp.at
    }

    #[test]
    fn a_ghost_flies_its_recording_without_allocating_and_is_left_behind_where_it_ended() {
        let classic = || every_preset(7).swap_remove(1);
        let (mut recorded, mut scene) = (Timeline::new(classic()), Scene::default());
        play_until(&mut recorded, 200);
        let mut ghost = Ghost::new(recorded.to_replay(), 0);
        assert!(ghost.races(&recorded.replay().setup) && !ghost.races(&Setup { seed: 8, ..classic() }));
        let mut run = classic().start(7);
        ghost_at(&ghost, &mut scene);
        let allocations = allocation_counter::measure(|| {
            for _ in 0..210 {
                run.tick(run.bot_input());
                ghost.keep_up(&run);
                let is_beside = ghost_at(&ghost, &mut scene) == run.game.player().bounds.center();
                assert_eq!(is_beside, run.ticks() <= 200);
            }
        });
        assert_eq!(allocations.count_total, 0);
        assert_eq!(
            ghost_at(&ghost, &mut scene),
            recorded.run().game.player().bounds.center() - vec2(30.0, 0.0)
        );

        let rewound = recorded.run_at(77);
        ghost.keep_up(&rewound);
        assert_eq!(ghost_at(&ghost, &mut scene), rewound.game.player().bounds.center());
    }
}
