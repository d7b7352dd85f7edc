//! Breakout, a fourth game for the arcade. `trunk serve` in its folder plays it.

mod media;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use stepcade::*;

fn main() -> std::process::ExitCode {
    Arcade::new().with::<Breakout>().run()
}

tuning! {
    struct Tuning {
        /// How fast the ball leaves the paddle. It gains 1 for every 1,000 points.
        ball_speed: f64 = 7.0 in 2.0..=16.0, "px/tick";
        /// The paddle's width.
        paddle_width: f64 = 104.0 in 40.0..=240.0, "px";
        /// The chance that a brick hides another ball.
        star_chance: f64 = 0.08 in 0.0..=1.0, "";
    }
}

const FIELD: Vec2 = vec2(480.0, 720.0);
const RADIUS: f64 = 9.0;

#[derive(Clone, Copy, Default)]
struct Body {
    at: Vec2,
    velocity: Vec2,
}

#[derive(Clone)]
struct Breakout {
    paddle: Body,
    balls: Vec<Body>,
    /// Each with its frame in `media::BRICKS`.
    bricks: Vec<(Rect, u32)>,
    random: Random,
    lives: u32,
    score: i64,
}

impl Game for Breakout {
    type Tuning = Tuning;
    const NAME: &str = "breakout";
    const TEXT: &[(&str, &str)] = media::TEXT;
    const COVER: Option<&Sprite> = Some(&media::COVER);
    const SOUNDS: &[&Sound] = media::SOUNDS;

    fn new(tuning: &Tuning, start: Start) -> Breakout {
        let (paddle, mut random) = (Body { at: vec2(240.0, 630.0), ..Body::default() }, start.random());
        let bricks = build_wall(tuning, &mut random);
        Breakout { paddle, balls: Vec::new(), bricks, random, lives: 3, score: 0 }
    }

    fn field(_: &Tuning) -> Vec2 {
        FIELD
    }

    fn tick(&mut self, input: Input, tuning: &Tuning, cues: &mut Cues) {
        let wanted = self.paddle.at.x + input.direction().x * 9.0 + input.drag().x;
        let x = wanted.clamp(tuning.paddle_width / 2.0, FIELD.x - tuning.paddle_width / 2.0);
        (self.paddle.velocity.x, self.paddle.at.x) = (x - self.paddle.at.x, x);

        if self.balls.is_empty() {
            let velocity = vec2(self.random.between(-1.0, 1.0), 3.0);
            self.balls.push(Body { at: vec2(240.0, 360.0), velocity });
        }
        for ball in std::mem::take(&mut self.balls) {
            self.fly(ball, tuning, cues);
        }
        if self.bricks.is_empty() {
            (self.bricks, self.balls) = (build_wall(tuning, &mut self.random), Vec::new());
            cues.sound(&media::CLEARED);
        } else if self.balls.is_empty() {
            self.lives -= 1;
            cues.hurt();
            cues.shake(10.0);
            cues.sound(&media::LOST);
        }
    }

    fn draw(&self, tuning: &Tuning, scene: &mut Scene) {
        scene.sprite(&media::BACKDROP, FIELD / 2.0);
        for &(brick, frame) in &self.bricks {
            scene.sprite(&media::BRICKS, brick.center()).frame(frame);
        }
        let paddle = scene.blend(self.paddle.at - self.paddle.velocity, self.paddle.at);
        scene.sprite(&media::PADDLE, paddle).size(vec2(tuning.paddle_width + 4.0, 26.0));
        for ball in &self.balls {
            let at = scene.blend(ball.at - ball.velocity, ball.at);
            scene.line(at - ball.velocity * 3.0, at, RADIUS * 1.4, Color::CREAM.alpha(0.2));
            scene.sprite(&media::BALL, at);
        }
        for life in 0..3 {
            let at = vec2(30.0 + 32.0 * f64::from(life), 44.0);
            scene.sprite(&art::HEART, at).frame(u32::from(life >= self.lives));
        }
    }

    fn score(&self) -> i64 {
        self.score
    }

    fn is_over(&self) -> bool {
        self.lives == 0
    }

    fn player(&self, tuning: &Tuning) -> Thing {
        Thing::new("paddle", self.bat(tuning)).velocity(self.paddle.velocity).field("health", self.lives)
    }

    fn entities(&self, _: &Tuning) -> Vec<Thing> {
        let balls = self.balls.iter().map(|ball| Thing::new("ball", circle(ball.at)).velocity(ball.velocity));
        balls.chain(self.bricks.iter().map(|&(brick, _)| Thing::new("brick", brick))).collect()
    }

    fn controls(_: &Tuning) -> &'static Controls {
        const { &Controls::new(Pointer::Drag).keys(&[("Space", Button::Primary)]).with_direction_keys() }
    }

    /// Stays under the lowest ball that is falling, a little to the side that sends it towards a brick.
    fn bot(&self, _: &Tuning, _: &Hands) -> Buttons {
        let falling = self.balls.iter().filter(|ball| ball.velocity.y > 0.0);
        let lowest = falling.max_by(|one, other| one.at.y.total_cmp(&other.at.y));
        let x = lowest.map_or(240.0, |ball| ball.at.x + ball.velocity.x);
        let gap = x - (self.bricks[0].0.center().x - x) / 12.0 - self.paddle.at.x;
        Buttons::NONE.with_if(Button::Left, gap < -9.0).with_if(Button::Right, gap > 9.0)
    }

    fn music(&self) -> Option<&'static Sound> {
        Some(&media::TUNE)
    }
}

impl Breakout {
    fn bat(&self, tuning: &Tuning) -> Rect {
        Rect::centered(self.paddle.at, vec2(tuning.paddle_width, 22.0))
    }

    fn fly(&mut self, mut ball: Body, tuning: &Tuning, cues: &mut Cues) {
        // One axis at a time, so that it is plain which way to bounce.
        for step in [vec2(ball.velocity.x, 0.0), vec2(0.0, ball.velocity.y)] {
            let to = ball.at + step;
            if to.x < RADIUS || to.x > FIELD.x - RADIUS || to.y < RADIUS || self.break_brick(to, ball, cues) {
                ball.velocity -= step * 2.0;
            } else {
                ball.at = to;
            }
        }
        if ball.velocity.y > 0.0 && circle(ball.at).overlaps(&self.bat(tuning).into()) {
            // The nearer the paddle's end, the flatter the bounce. A faster ball could jump over a brick.
            let side = (ball.at.x - self.paddle.at.x) / (tuning.paddle_width / 2.0);
            let speed = (tuning.ball_speed + self.score as f64 / 1000.0).min(20.0);
            let angle = side.clamp(-1.0, 1.0) + self.random.between(-0.08, 0.08);
            ball.velocity = vec2(0.0, -speed).rotated(angle);
            cues.sound(&media::BOUNCE);
        }
        self.balls.extend((ball.at.y < FIELD.y + RADIUS).then_some(ball));
    }

    fn break_brick(&mut self, at: Vec2, ball: Body, cues: &mut Cues) -> bool {
        let hit = self.bricks.iter().position(|&(brick, _)| circle(at).overlaps(&brick.into()));
        let Some((brick, frame)) = hit.map(|index| self.bricks.remove(index)) else { return false };
        if frame == media::STAR {
            self.balls.push(Body { at: brick.center(), ..ball });
        }
        self.score += 10;
        cues.popup(10, brick.center());
        cues.burst(&media::SHARDS[frame as usize], brick.center());
        cues.sound(&media::CHIMES[frame as usize]);
        true
    }
}

fn circle(center: Vec2) -> Shape {
    Shape::Circle(center, RADIUS)
}

/// Chance decides the left half, and the right half mirrors it.
fn build_wall(tuning: &Tuning, random: &mut Random) -> Vec<(Rect, u32)> {
    let mut bricks = Vec::new();
    for (row, column) in (0..6).flat_map(|row| (0..4).map(move |column| (row, column))) {
        let frame = if random.chance(tuning.star_chance) { media::STAR } else { row };
        if row == 0 || random.chance(0.75) {
            let (x, y) = (2.0 + 56.0 * f64::from(column), 130.0 + 30.0 * f64::from(row));
            bricks.extend([188.0 - x, 240.0 + x].map(|x| (Rect::new(x, y, 52.0, 26.0), frame)));
        }
    }
    bricks
}
