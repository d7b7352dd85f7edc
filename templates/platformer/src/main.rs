//! A platformer. This file holds the rules, and `tick` is the place to start. The levels are text, in `assets/levels`.

mod bot;
mod hero;
mod level;
mod media;
mod picture;
mod slime;
#[cfg(test)]
mod tests;

use hero::Hero;
use level::{COIN, FLAG, LEVELS, Level, SPIKES};
use stepcade::*;

fn main() -> std::process::ExitCode {
    Arcade::empty().with::<Platformer>().run()
}

// Each line here is a slider in the lab.
tuning! {
    struct Tuning {
        /// How fast the fox runs.
        run_speed: f64 = 3.6 in 1.0..=8.0, "px/tick";
        /// How fast it leaves the ground.
        jump_speed: f64 = 11.0 in 4.0..=20.0, "px/tick";
        /// Added to its downward speed every tick.
        gravity: f64 = 0.55 in 0.1..=2.0, "px/tick²";
        /// How fast slimes crawl.
        slime_speed: f64 = 0.8 in 0.0..=4.0, "px/tick";
    }
}

const LIVES: u32 = 3;

static CONTROLS: Controls = Controls::new(Pointer::Tap)
    .keys(&[("Space", Button::Primary), ("ArrowUp", Button::Primary), ("KeyW", Button::Primary)])
    .with_direction_keys()
    .pad(&[Button::Left, Button::Right, Button::Down, Button::Primary]);

/// Everything that changes while you play.
#[derive(Clone)]
struct Platformer {
    level: Level,
    hero: Hero,
    lives: u32,
    score: i64,
    has_won: bool,
}

impl Game for Platformer {
    type Tuning = Tuning;
    const NAME: &str = env!("CARGO_PKG_NAME");
    const TEXT: &[(&str, &str)] = media::TEXT;
    const COVER: Option<&Sprite> = Some(&media::COVER);
    const SOUNDS: &[&Sound] = media::SOUNDS;
    const UPRIGHT_WIDTH: Option<f64> = Some(384.0);

    fn new(_: &Tuning, _: Start) -> Platformer {
        let level = Level::load(0);
        Platformer { hero: Hero::standing_in(level.start), level, lives: LIVES, score: 0, has_won: false }
    }

    fn field(_: &Tuning) -> Vec2 {
        vec2(640.0, 384.0)
    }

    fn tick(&mut self, input: Input, tuning: &Tuning, cues: &mut Cues) {
        self.hero.steer(input, &self.level.map, tuning, cues);
        for slime in &mut self.level.slimes {
            slime.crawl(&self.level.map, tuning);
        }
        self.take_coin(cues);
        self.stomp_on_slime(tuning, cues);
        if self.is_hurt() {
            self.lose_life(cues);
        } else if self.level.map.find_in(self.hero.body, FLAG).next().is_some() {
            self.finish_level(cues);
        }
    }

    fn draw(&self, _: &Tuning, scene: &mut Scene) {
        picture::draw(self, scene);
    }

    fn draw_hud(&self, _: &Tuning, scene: &mut Scene) {
        picture::draw_hud(self, scene);
    }

    fn score(&self) -> i64 {
        self.score
    }

    fn is_over(&self) -> bool {
        self.has_won || self.lives == 0
    }

    fn has_won(&self) -> bool {
        self.has_won
    }

    fn player(&self, _: &Tuning) -> Thing {
        let hero = Thing::new("fox", self.hero.body).velocity(self.hero.velocity);
        hero.field("health", self.lives).field("level", self.level.index as u32 + 1)
    }

    fn entities(&self, _: &Tuning) -> Vec<Thing> {
        let tiles = |sign, kind| self.level.map.find(sign).map(move |square| Thing::new(kind, square));
        let slimes = self.level.slimes.iter().map(|slime| Thing::new("slime", slime.body));
        slimes.chain(tiles(COIN, "coin")).chain(tiles(SPIKES, "spikes")).chain(tiles(FLAG, "flag")).collect()
    }

    fn controls(_: &Tuning) -> &'static Controls {
        &CONTROLS
    }

    fn bot(&self, tuning: &Tuning, hands: &Hands) -> Buttons {
        bot::choose(self, tuning, hands)
    }

    fn music(&self) -> Option<&'static Sound> {
        Some(&media::TUNE)
    }
}

impl Platformer {
    fn take_coin(&mut self, cues: &mut Cues) {
        let Some(coin) = self.level.map.find_in(self.hero.body, COIN).next() else { return };
        self.level.map.clear(coin.center());
        self.earn(10, &media::CHIME, cues);
    }

    fn stomp_on_slime(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let Some(index) = self.level.slimes.iter().position(|slime| self.hero.lands_on(slime.body)) else {
            return;
        };
        let slime = self.level.slimes.remove(index);
        cues.burst(&media::SPLASH, slime.body.center());
        self.hero.velocity.y = -0.7 * tuning.jump_speed;
        self.earn(20, &media::STOMP, cues);
    }

    fn is_hurt(&self) -> bool {
        let (body, map) = (self.hero.body, &self.level.map);
        // The spikes fill only the middle of their square's lower half.
        let is_on_spikes = map
            .find_in(body, SPIKES)
            .any(|square| body.overlaps(square.grown(-6.0, -8.0).moved(vec2(0.0, 8.0))));
        let is_bitten = self.level.slimes.iter().any(|slime| body.overlaps(slime.body));
        is_on_spikes || is_bitten || body.y > map.bounds().bottom() + 200.0
    }

    fn lose_life(&mut self, cues: &mut Cues) {
        cues.hurt();
        cues.shake(8.0);
        cues.sound(&media::OUCH);
        self.lives -= 1;
        if self.lives > 0 {
            self.hero = Hero::standing_in(self.level.start);
        }
    }

    fn finish_level(&mut self, cues: &mut Cues) {
        self.has_won = self.level.index + 1 == LEVELS.len();
        if !self.has_won {
            self.level = Level::load(self.level.index + 1);
            self.hero = Hero::standing_in(self.level.start);
        }
        self.earn(100 * i64::from(self.lives), &media::FANFARE, cues);
    }

    fn earn(&mut self, points: i64, sound: &'static Sound, cues: &mut Cues) {
        self.score += points;
        cues.popup(points, self.hero.body.center() - vec2(0.0, 24.0));
        cues.sound(sound);
    }
}
