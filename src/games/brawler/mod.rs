//! Brawler: an endless side-scroller with a forgiving jump and a table of enemies.
//!
//! `tick` is the place to start. `body` is the physics, on the columns of `terrain`. `hero`, `enemy`,
//! `shot` and `item` are what moves; `tables` says what a mod can change, `spawn` places enemies and `combat` settles
//! the blows. `picture`, `scenery` and `hud` draw what is in the `view`, and `bot` plays.

mod body;
mod bot;
mod camera;
mod combat;
mod enemy;
mod hero;
mod hud;
mod item;
mod media;
mod picture;
mod report;
mod scenery;
mod shot;
mod spawn;
mod tables;
mod terrain;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

use camera::Camera;
use enemy::{Enemy, State};
use hero::Hero;
use item::Item;
use shot::Shot;
use spawn::Arena;
use stepcade::assets::{content, presets};
use stepcade::{
    Button, Buttons, Checksum, Controls, Cues, Game, Hands, Input, Pointer, Random, Scene, Sound, Sprite,
    Start, Thing, Vec2, vec2,
};
use terrain::{COLUMN_WIDTH, Terrain, column_at};
use tuning::Tuning;
use view::Gaze;

const FIELD: Vec2 = vec2(800.0, 450.0);
/// For each new column that the hero reaches.
const COLUMN_POINTS: u32 = 2;

/// The whole state of a run.
#[derive(Clone)]
pub struct Brawler {
    random: Random,
    terrain: Terrain,
    camera: Camera,
    gaze: Gaze,
    hero: Hero,
    enemies: Vec<Enemy>,
    shots: Vec<Shot>,
    items: Vec<Item>,
    arena: Arena,
    score: u32,
    furthest_column: i32,
    /// How many arenas lie behind, and the ticks since that last changed.
    stage: u32,
    stage_age: u32,
    /// Blows landed in a row, and the ticks left to land another.
    combo: u32,
    combo_left: u32,
    /// Ticks left of the freeze that gives a blow its weight.
    hit_stop: u32,
    /// Whether the last tick was one of those.
    is_frozen: bool,
    has_won: bool,
}

static CONTROLS: Controls = Controls::new(Pointer::Aim(Button::Secondary, Button::Special))
    .keys(&[
        ("Space", Button::Primary),
        ("KeyW", Button::Primary),
        ("ArrowUp", Button::Primary),
        ("KeyJ", Button::Secondary),
        ("KeyK", Button::Special),
    ])
    .with_direction_keys()
    .pad(&[Button::Left, Button::Right, Button::Down, Button::Primary, Button::Secondary, Button::Special])
    .icons(&[
        (Button::Primary, &media::JUMP_ICON),
        (Button::Secondary, &media::FIST),
        (Button::Special, &media::MELON),
    ]);

impl Game for Brawler {
    type Tuning = Tuning;
    const NAME: &str = "brawler";
    const RULES: u32 = 2;
    const PRESETS: &[(&str, &str)] = presets!("brawler": "arcade", "classic");
    const EARLIER_PRESETS: &[&[(&str, &str)]] = &[presets!("brawler/rules-1": "arcade", "classic")];
    const CONTENT: &[&str] = &[content!("brawler/rules-1": "enemies", "shots", "stages")];
    const TEXT: &[(&str, &str)] = media::TEXT;
    const COVER: Option<&Sprite> = Some(&media::COVER);
    const SOUNDS: &[&Sound] = media::SOUNDS;
    const UPRIGHT_WIDTH: Option<f64> = Some(480.0);

    fn new(tuning: &Tuning, start: Start) -> Brawler {
        let terrain = Terrain::new(tuning);
        let mut game = Brawler {
            random: start.random(),
            hero: Hero::new(vec2(camera::HERO_X, terrain.top(0)), tuning),
            terrain,
            camera: Camera::default(),
            gaze: Gaze::new(),
            enemies: Vec::with_capacity(spawn::MOST_ENEMIES),
            shots: Vec::with_capacity(64),
            items: Vec::with_capacity(item::MOST_ITEMS),
            arena: Arena::None,
            score: 0,
            furthest_column: column_at(camera::HERO_X),
            stage: 0,
            stage_age: 0,
            combo: 0,
            combo_left: 0,
            hit_stop: 0,
            is_frozen: false,
            has_won: false,
        };
        game.build_ahead(tuning);
        game
    }

    fn field(_: &Tuning) -> Vec2 {
        FIELD
    }

    fn tick(&mut self, input: Input, tuning: &Tuning, cues: &mut Cues) {
        self.hero.listen(input, vec2(self.camera.x, 0.0), tuning);
        // Enemies keep their rhythm through hit-stop, so that it can be learnt.
        for enemy in &mut self.enemies {
            enemy.keep_time(self.hero.body.center(), &mut self.shots, tuning, cues);
        }
        self.is_frozen = self.hit_stop > 0;
        if self.is_frozen {
            self.hit_stop -= 1;
            return;
        }
        self.terrain.fit_to_jump(tuning);
        self.move_hero(input, tuning, cues);
        self.move_enemies_and_shots(tuning, cues);
        self.fight(input, tuning, cues);
        self.move_and_collect_items(tuning, cues);
        self.count_progress(tuning);
        self.open_or_close_arena(tuning, cues);
        self.camera.follow(&self.hero.body, self.closed_arena());
        self.gaze.follow(&self.hero, &self.enemies);
        self.build_ahead(tuning);
        self.drop_behind(tuning);
    }

    fn draw(&self, tuning: &Tuning, scene: &mut Scene) {
        picture::draw(self, tuning, scene);
    }

    fn draw_foreground(&self, _: &Tuning, scene: &mut Scene) {
        picture::draw_unseen_enemies(self, scene);
    }

    fn draw_hud(&self, tuning: &Tuning, scene: &mut Scene) {
        hud::draw(self, tuning, scene);
    }

    fn score(&self) -> i64 {
        self.score.into()
    }

    fn is_over(&self) -> bool {
        self.hero.health == 0 || self.has_won
    }

    fn has_won(&self) -> bool {
        self.has_won && self.hero.health > 0
    }

    fn player(&self, _: &Tuning) -> Thing {
        report::player(self)
    }

    fn entities(&self, _: &Tuning) -> Vec<Thing> {
        report::entities(self)
    }

    fn controls(_: &Tuning) -> &'static Controls {
        &CONTROLS
    }

    fn bot(&self, tuning: &Tuning, hands: &Hands) -> Buttons {
        bot::buttons(self, tuning, hands)
    }

    fn music(&self) -> Option<&'static Sound> {
        Some(if self.closed_arena().is_some() { &media::BOSS_TUNE } else { &media::TUNE })
    }

    fn award(&self, tuning: &Tuning) -> Option<(&'static Sprite, &'static str)> {
        let last_won = (self.stage + u32::from(self.has_won)).checked_sub(1)?;
        Some((&media::CROWN, tuning.stage(last_won).boss.as_ref()?.trophy))
    }

    fn checksum(&self, _: &Tuning, sum: &mut Checksum) {
        report::checksum(self, sum);
    }
}

impl Brawler {
    /// The left wall of the arena that the hero is shut in, if any.
    fn closed_arena(&self) -> Option<f64> {
        if let Arena::Closed(left) = self.arena { Some(left) } else { None }
    }

    fn move_hero(&mut self, input: Input, tuning: &Tuning, cues: &mut Cues) {
        self.hero.run_and_jump(input, &self.terrain, tuning, cues);
        let (left, right) =
            self.closed_arena().map_or((self.camera.back, f64::INFINITY), |left| (left, left + FIELD.x));
        self.hero.body.keep_between(left, right);
        self.shots.extend(self.hero.strike(&self.enemies, tuning, cues));
    }

    fn move_enemies_and_shots(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let arena = self.closed_arena();
        for index in 0..self.enemies.len() {
            let must_queue = self.enemies.iter().any(|other| self.enemies[index].is_behind(other));
            let enemy = &mut self.enemies[index];
            if must_queue && enemy.state == State::Approaching && !enemy.is_boss {
                // It leans back by as much as its next step will take it forward.
                enemy.body.velocity.x = -enemy.facing * enemy.kind.speed * enemy.pace / 4.0;
            }
            if enemy.state == State::Asleep && self.camera.sees(enemy.body.rect) {
                enemy.enter(State::Approaching);
            }
            enemy.advance(self.hero.body.center(), &self.terrain, &mut self.shots, tuning, cues);
            if let Some(left) = arena.filter(|_| enemy.is_boss) {
                enemy.body.keep_between(left, left + FIELD.x);
            }
        }
        for shot in &mut self.shots {
            shot.fly(&self.terrain, tuning);
        }
    }

    fn count_progress(&mut self, tuning: &Tuning) {
        let column = column_at(self.hero.body.center().x);
        if column > self.furthest_column {
            self.score = self.score.saturating_add(COLUMN_POINTS * column.abs_diff(self.furthest_column));
            self.furthest_column = column;
        }
        self.stage_age = self.stage_age.saturating_add(1);
        if self.terrain.column(column).stage > self.stage {
            // With `enemies` at 0 no arena closes, so its end is what wins.
            self.has_won = tuning.stage(self.stage).wins;
            (self.stage, self.stage_age) = (self.stage + 1, 0);
        }
        self.combo_left = self.combo_left.saturating_sub(1);
        if self.combo_left == 0 {
            self.combo = 0;
        }
    }

    fn drop_behind(&mut self, tuning: &Tuning) {
        let camera = &self.camera;
        self.terrain.drop_before(camera.back - 2.0 * COLUMN_WIDTH);
        self.enemies.retain(|enemy| !camera.has_lost(enemy.body.rect));
        self.shots.retain(|shot| !shot.is_spent && !camera.has_lost(shot.body.rect));
        self.items.retain(|item| !camera.has_lost(item.body.rect));
        // `enemies` may be set to 0 in the middle of a run.
        if tuning.enemies == 0.0 {
            self.enemies.clear();
            self.items.clear();
            self.arena = Arena::None;
        }
    }
}
