//! Flappy: one button, one bird and an endless row of pipes.
//!
//! This file holds the rules, and `tick` is the place to start. `bird` and `course` are the two things
//! that move, `tuning` has their numbers, `picture` draws them and `bot` plays.

mod bird;
mod bot;
mod course;
mod media;
mod picture;
#[cfg(test)]
mod tests;
mod tuning;

use bird::Bird;
use course::Course;
use stepcade::assets::{content, presets};
use stepcade::{
    Button, Buttons, Checksum, Controls, Cues, Game, Hands, Input, Pointer, Rect, Scene, Sound, Sprite,
    Start, Thing, Vec2, vec2,
};
use tuning::Tuning;

/// The whole state of a run. Cloning it is all that rewinding needs.
#[derive(Clone)]
pub struct Flappy {
    bird: Bird,
    course: Course,
    score: u32,
    crashed: bool,
    has_won: bool,
}

static ONE_BUTTON: Controls = Controls::new(Pointer::Tap)
    .keys(&[("Space", Button::Primary), ("ArrowUp", Button::Primary)])
    .with_direction_keys()
    .presses_only();
static WITH_NUDGES: Controls = Controls::new(Pointer::Tap)
    .keys(&[("Space", Button::Primary), ("ArrowUp", Button::Primary)])
    .with_direction_keys()
    .pad(&[Button::Left, Button::Right, Button::Up, Button::Down])
    .presses_only();

impl Game for Flappy {
    type Tuning = Tuning;
    const NAME: &str = "flappy";
    const RULES: u32 = 2;
    const PRESETS: &[(&str, &str)] = presets!("flappy": "arcade", "classic", "remix");
    const EARLIER_PRESETS: &[&[(&str, &str)]] = &[presets!("flappy/rules-1": "arcade", "classic", "remix")];
    const CONTENT: &[&str] = &[content!("flappy/rules-1": "course")];
    const TEXT: &[(&str, &str)] = media::TEXT;
    const COVER: Option<&Sprite> = Some(&media::COVER);
    const SOUNDS: &[&Sound] = media::SOUNDS;
    const GHOST: Option<fn(&Flappy, &Tuning, &mut Scene)> = Some(picture::draw_bird);

    fn new(tuning: &Tuning, start: Start) -> Flappy {
        Flappy {
            bird: Bird::new(tuning),
            course: Course::new(tuning, start.random()),
            score: 0,
            crashed: false,
            has_won: false,
        }
    }

    fn field(tuning: &Tuning) -> Vec2 {
        vec2(tuning.game_width.into(), tuning.game_height.into())
    }

    fn tick(&mut self, input: Input, tuning: &Tuning, cues: &mut Cues) {
        self.bird.fly(input, tuning, cues);
        self.course.scroll(self.score, tuning);
        if let Some(obstacle) = self.obstacle_hit(tuning) {
            self.crash(obstacle, tuning, cues);
        } else {
            self.score_passed_pipes(tuning, cues);
        }
        self.course.drop_pipes_off_screen();
    }

    fn draw(&self, tuning: &Tuning, scene: &mut Scene) {
        picture::draw(self, tuning, scene);
    }

    fn score(&self) -> i64 {
        self.score.into()
    }

    fn is_over(&self) -> bool {
        self.crashed || self.has_won
    }

    fn has_won(&self) -> bool {
        self.has_won
    }

    fn player(&self, tuning: &Tuning) -> Thing {
        Thing::new("bird", self.bird.hit_box(tuning))
            .bounds(self.bird.body)
            .velocity(vec2(0.0, self.bird.velocity))
    }

    fn entities(&self, tuning: &Tuning) -> Vec<Thing> {
        let velocity = vec2(-tuning.speed_at(self.score), 0.0);
        let halves = self.course.pipes.iter().flat_map(|pipe| [pipe.upper(), pipe.lower(tuning)]);
        halves.map(|half| Thing::new("pipe", course::endless(half)).bounds(half).velocity(velocity)).collect()
    }

    fn travelled(&self) -> Vec2 {
        vec2(self.course.distance, 0.0)
    }

    fn controls(tuning: &Tuning) -> &'static Controls {
        if tuning.nudge > 0.0 { &WITH_NUDGES } else { &ONE_BUTTON }
    }

    fn bot(&self, tuning: &Tuning, hands: &Hands) -> Buttons {
        Buttons::NONE
            .with_if(Button::Primary, hands.can_press(Button::Primary) && bot::should_flap(self, tuning))
    }

    fn music(&self) -> Option<&'static Sound> {
        Some(&media::TUNE)
    }

    fn award(&self, tuning: &Tuning) -> Option<(&'static Sprite, &'static str)> {
        let (picture, name) = media::MEDALS.get(tuning.medals_at(self.score).checked_sub(1)?)?;
        Some((picture, name))
    }

    fn checksum(&self, _: &Tuning, sum: &mut Checksum) {
        sum.rect(self.bird.body).number(self.bird.velocity).random(&self.course.random);
        for pipe in &self.course.pipes {
            sum.number(pipe.x).number(pipe.gap_top()).number(pipe.gap).number(pipe.scored);
        }
    }
}

impl Flappy {
    /// What the bird has flown into, if anything.
    fn obstacle_hit(&self, tuning: &Tuning) -> Option<Rect> {
        let (body, field) = (self.bird.body, Flappy::field(tuning));
        if body.bottom() >= tuning.ground() {
            return Some(Rect::new(0.0, tuning.ground(), field.x, tuning.ground_height));
        }
        if body.y < 0.0 {
            return Some(Rect::new(0.0, -field.y, field.x, field.y));
        }
        let hit_box = self.bird.hit_box(tuning);
        let mut halves = self.course.pipes.iter().flat_map(|pipe| [pipe.upper(), pipe.lower(tuning)]);
        halves.find(|&half| hit_box.overlaps(course::endless(half)))
    }

    fn crash(&mut self, obstacle: Rect, tuning: &Tuning, cues: &mut Cues) {
        self.crashed = true;
        cues.touch(self.bird.hit_box(tuning), obstacle);
        cues.hurt();
        cues.sound(&media::CRASH);
        cues.burst(&media::FEATHERS, self.bird.body.center());
        cues.shake(12.0);
        cues.flash();
    }

    fn score_passed_pipes(&mut self, tuning: &Tuning, cues: &mut Cues) {
        for pipe in &mut self.course.pipes {
            // "Past", not "equal": a fast pipe skips over any one coordinate.
            if !pipe.scored && self.bird.body.x > pipe.right() {
                pipe.scored = true;
                self.score += 1;
                self.has_won = self.score as usize == tuning.pipes.len();
                let is_special =
                    self.has_won || tuning.medals_at(self.score) > tuning.medals_at(self.score - 1);
                let center = self.bird.body.center();
                cues.sound(if is_special { &media::MEDAL } else { &media::POINT });
                cues.burst(if is_special { &media::FIREWORK } else { &media::SPARKLE }, center);
                cues.popup(1, center + vec2(56.0, 0.0));
            }
        }
    }
}
