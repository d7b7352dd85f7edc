//! Flappy: one button, one bird and an endless row of pipes.
//!
//! This file holds the rules, and `tick` is the place to start. `bird` and `course` are the two things
//! that move, `tuning` has their numbers, `picture` draws them and `bot` plays. Each other file adds one thing,
//! and says what in its first line.

mod bird;
mod bot;
mod course;
mod deck;
mod goals;
mod media;
mod observation;
mod picture;
mod pipe;
mod planner;
mod prize;
mod scenery;
mod tables;
#[cfg(test)]
mod tests;
mod tricks;
mod tuning;

use bird::Bird;
use course::Course;
use goals::Feats;
use stepcade::assets::{content, presets};
use stepcade::{
    Button, Buttons, Checksum, Controls, Cues, Game, Hands, Input, Look, Mission, Observation, Pointer,
    Prompt, Rect, Scene, Sound, Sprite, Start, Thing, Vec2, vec2,
};
use tuning::Tuning;

/// The whole state of a run. Cloning it is all that rewinding needs.
#[derive(Clone)]
pub struct Flappy {
    bird: Bird,
    course: Course,
    /// How many pipes are behind the bird. The course goes by this, since prizes add to the score.
    passed: u32,
    score: u32,
    crashed: bool,
    has_won: bool,
    feats: Feats,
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
    const PRESETS: &[(&str, &str)] = presets!(
        "flappy": "arcade", "classic", "remix", "easy" on "arcade", "hard" on "arcade", "gauntlet" on "arcade"
    );
    const EARLIER_PRESETS: &[&[(&str, &str)]] = &[presets!("flappy/rules-1": "arcade", "classic", "remix")];
    const CONTENT: &[&str] = &[
        content!("flappy/rules-1": "course"),
        content!("flappy": "rules-1/course", "rules-2/towers", "rules-2/prizes"),
    ];
    const TEXT: &[(&str, &str)] = media::TEXT;
    const COVER: Option<&Sprite> = Some(&media::COVER);
    const SOUNDS: &[&Sound] = media::SOUNDS;
    const GHOST: Option<fn(&Flappy, &Tuning, &mut Scene)> = Some(picture::draw_ghost);
    const KEEPS_TUNE: bool = true;
    const MISSIONS: &[Mission] = goals::MISSIONS;
    const LOOKS: &[Look] = goals::LOOKS;
    const TUTORIAL: &[Prompt] = goals::TUTORIAL;

    fn new(tuning: &Tuning, start: Start) -> Flappy {
        Flappy {
            bird: Bird::new(tuning),
            course: Course::new(tuning, start.random()),
            passed: 0,
            score: 0,
            crashed: false,
            has_won: false,
            feats: Feats::default(),
        }
    }

    fn field(tuning: &Tuning) -> Vec2 {
        vec2(tuning.game_width.into(), tuning.game_height.into())
    }

    fn tick(&mut self, input: Input, tuning: &Tuning, cues: &mut Cues) {
        self.bird.fly(input, tuning, cues);
        self.course.scroll(self.passed, tuning);
        for pipe in &self.course.pipes {
            tricks::play_on(&mut self.bird, pipe, tuning, cues);
        }
        if let Some(obstacle) = self.obstacle_hit(tuning) {
            self.crash(obstacle, tuning, cues);
        } else {
            self.watch_for_feats(input, tuning);
            self.score_passed_pipes(tuning, cues);
            self.collect_prizes(tuning, cues);
        }
        self.course.drop_what_has_left();
    }

    fn draw(&self, tuning: &Tuning, scene: &mut Scene) {
        picture::draw(self, tuning, scene);
    }

    fn draw_ahead(_: &Tuning, scene: &mut Scene) {
        scenery::draw_ahead(scene);
    }

    fn draw_hud(&self, tuning: &Tuning, scene: &mut Scene) {
        picture::draw_hud(self, tuning, scene);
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
        let velocity = vec2(0.0, self.bird.velocity);
        let bird = Thing::new("bird", self.bird.hit_box(tuning)).bounds(self.bird.body).velocity(velocity);
        // Without prizes the score says it already.
        if tuning.has_prizes() { bird.field("passed", self.passed) } else { bird }
    }

    fn entities(&self, tuning: &Tuning) -> Vec<Thing> {
        let velocity = vec2(-tuning.speed_at(self.passed), 0.0);
        let pipes = self.course.pipes.iter().flat_map(|pipe| pipe.things(velocity, tuning));
        let prizes = self.course.prizes.iter().filter(|prize| prize.has_entered(tuning));
        pipes.chain(prizes.map(|prize| prize.thing(velocity))).collect()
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

    fn observe(&self, tuning: &Tuning, observation: &mut Observation) {
        observation::observe(self, tuning, observation);
    }

    fn music(&self) -> Option<&'static Sound> {
        Some(&media::TUNE)
    }

    fn award(&self, tuning: &Tuning) -> Option<(&'static Sprite, &'static str)> {
        let (picture, name) = media::MEDALS.get(tuning.medals_at(self.score).checked_sub(1)?)?;
        Some((picture, name))
    }

    fn checksum(&self, _: &Tuning, sum: &mut Checksum) {
        sum.rect(self.bird.body).number(self.bird.velocity).random(&self.course.planner.random);
        for pipe in &self.course.pipes {
            let gap = pipe.gap_at(pipe.age);
            sum.number(pipe.x).number(gap.top).number(gap.height).number(pipe.scored.is_some());
        }
        for prize in &self.course.prizes {
            sum.point(prize.center);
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
        if body.y < 0.0 && tuning.ceiling_kills {
            return Some(Rect::new(0.0, -field.y, field.x, field.y));
        }
        let hit_box = self.bird.hit_box(tuning);
        let mut beside = self.course.pipes.iter().filter(|pipe| pipe.is_beside(hit_box));
        beside.find_map(|pipe| pipe.hard_halves(tuning).into_iter().find(|&half| hit_box.overlaps(half)))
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
        let body = self.bird.body;
        // "Past", not "equal": a fast pipe skips over any one coordinate.
        while let Some(pipe) =
            self.course.pipes.iter_mut().find(|pipe| pipe.scored.is_none() && body.x > pipe.right())
        {
            pipe.scored = Some(self.score + 1);
            self.passed += 1;
            self.has_won = self.passed as usize == tuning.pipes.len();
            self.feats.pass(pipe, self.passed, tuning, cues);
            self.earn(1, &media::POINT, body.center(), tuning, cues);
        }
    }

    fn earn(&mut self, points: u32, sound: &'static Sound, at: Vec2, tuning: &Tuning, cues: &mut Cues) {
        let is_special = self.has_won || tuning.medals_at(self.score + points) > tuning.medals_at(self.score);
        self.score += points;
        cues.sound(if is_special { &media::MEDAL } else { sound });
        cues.burst(if is_special { &media::FIREWORK } else { &media::SPARKLE }, at);
        cues.popup(points.into(), at + vec2(56.0, 0.0));
    }
}
