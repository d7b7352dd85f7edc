//! What the picture shows. On a wide screen that is the camera's whole field. An upright phone shows a narrower
//! part of it, with more sky above and more ground below. None of this is part of the rules.

use stepcade::{Rect, Scene};

use super::enemy::{Enemy, State};
use super::hero::Hero;
use super::{Brawler, FIELD};

/// How far from the hero the middle of a narrow picture may be.
const FURTHEST_GAZE: f64 = 140.0;
/// An enemy further away than this draws no eye.
const WATCHED_DISTANCE: f64 = 700.0;

/// How far to the right of the hero the middle of a narrow picture is.
#[derive(Clone)]
pub(super) struct Gaze {
    offset: f64,
    /// How far the last tick moved it.
    step: f64,
}

impl Gaze {
    pub fn new() -> Gaze {
        Gaze { offset: FURTHEST_GAZE, step: 0.0 }
    }

    /// Eases towards the way ahead. With an enemy behind the hero, it turns back as far as is needed to show both.
    pub fn follow(&mut self, hero: &Hero, enemies: &[Enemy]) {
        let distances = enemies
            .iter()
            .filter(|enemy| is_threat(enemy))
            .map(|enemy| enemy.body.center().x - hero.body.center().x);
        let nearest =
            distances.filter(|x| x.abs() < WATCHED_DISTANCE).min_by(|a, b| a.abs().total_cmp(&b.abs()));
        let goal = match nearest {
            Some(behind) if behind < 0.0 => (behind / 2.0 + FURTHEST_GAZE / 2.0).max(-FURTHEST_GAZE),
            _ => FURTHEST_GAZE,
        };
        self.step = (goal - self.offset) * 0.04;
        self.offset += self.step;
    }
}

pub(super) fn is_threat(enemy: &Enemy) -> bool {
    !matches!(enemy.state, State::Asleep | State::Defeated) && !enemy.kind.harmless
}

/// The share of their last step that things have yet to take in this frame.
pub(super) fn lag(game: &Brawler, scene: &Scene) -> f64 {
    if game.is_frozen { 0.0 } else { scene.lag() }
}

/// The part of the world that this frame shows.
pub(super) fn shown_area(game: &Brawler, scene: &Scene) -> Rect {
    let (size, lag, hero) = (scene.field(), lag(game, scene), &game.hero.body);
    let camera = game.camera.x - game.camera.step * lag;
    let middle = hero.center().x + game.gaze.offset - (hero.step.x + game.gaze.step) * lag;
    // Nothing is built or awake beyond the camera's field, so the picture stays within it.
    let left = camera + (middle - size.x / 2.0 - camera).clamp(0.0, FIELD.x - size.x);
    Rect::new(left, (FIELD.y - size.y) * 0.52, size.x, size.y)
}
