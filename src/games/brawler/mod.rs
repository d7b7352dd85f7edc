//! Brawler: a side-scroller with a forgiving jump, three bosses and a table of enemies.
//!
//! `tick` is the place to start. `body` is the physics, on the columns of `terrain`, which follow the `route`.
//! `hero`, `enemy`, `shot` and `item` are what moves, and `tables` says what a mod can change. `spawn` places enemies,
//! `moves` has their attacks, and `combat` settles the blows. A stage has an `ambush`, ends in an `arena` with a
//! `tally`, and leads to a `market` of `perk`s. `picture` draws what is in the `view`, `hud` what is fixed to the
//! screen, and `bot` plays.

mod ambush;
mod arena;
mod body;
mod bot;
mod camera;
mod combat;
mod dice;
mod enemy;
mod fixtures;
mod goals;
mod hero;
mod hud;
mod item;
mod market;
mod media;
mod moves;
mod observation;
mod panels;
mod perk;
mod picture;
mod portrait;
mod props;
mod report;
mod route;
mod scenery;
mod shot;
mod spawn;
mod tables;
mod tally;
mod tells;
mod terrain;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

use ambush::Ambush;
use arena::Arena;
use camera::Camera;
use dice::Dice;
use enemy::{Enemy, State};
use hero::Hero;
use item::Item;
use market::Market;
use shot::Shot;
use stepcade::assets::{content, presets};
use stepcade::{
    Button, Buttons, Checkpoint, Checksum, Controls, Cues, Game, Hands, Input, Look, Mission, Observation,
    Pointer, Prompt, Scene, Sound, Sprite, Start, Thing, Vec2, vec2,
};
use tally::Tally;
use terrain::{COLUMN_WIDTH, Terrain, column_at};
use tuning::Tuning;
use view::Gaze;

const FIELD: Vec2 = vec2(800.0, 450.0);
/// For each new column that the hero reaches.
const COLUMN_POINTS: u32 = 2;

/// The whole state of a run.
#[derive(Clone)]
pub struct Brawler {
    dice: Dice,
    terrain: Terrain,
    camera: Camera,
    gaze: Gaze,
    hero: Hero,
    enemies: Vec<Enemy>,
    shots: Vec<Shot>,
    items: Vec<Item>,
    /// How many have been made since the last on which an enemy was placed.
    empty_columns: u32,
    arena: Arena,
    /// What waits in that arena, if it is not the stage's boss.
    ambush: Option<Ambush>,
    /// Ticks since an arena last closed, was won or opened.
    arena_age: u32,
    market: Market,
    /// That of the stage so far, and that of the stage before.
    tally: Tally,
    last_tally: Option<Tally>,
    tune: &'static Sound,
    /// The ticks in which the world has moved.
    clock: u32,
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
    const PRESETS: &[(&str, &str)] = presets!("brawler": "arcade", "classic" on "arcade", "easy" on "arcade", "hard" on "arcade", "endless" on "arcade");
    const EARLIER_PRESETS: &[&[(&str, &str)]] = &[presets!("brawler/rules-1": "arcade", "classic")];
    const CONTENT: &[&str] = &[
        content!("brawler/rules-1": "enemies", "shots", "stages"),
        content!("brawler": "rules-2/enemies", "rules-2/bosses", "rules-1/shots", "rules-2/shots", "rules-2/stages", "rules-2/perks"),
    ];
    const TEXT: &[(&str, &str)] = media::TEXT;
    const COVER: Option<&Sprite> = Some(&media::COVER);
    const SOUNDS: &[&Sound] = media::SOUNDS;
    const UPRIGHT_WIDTH: Option<f64> = Some(480.0);
    const MISSIONS: &[Mission] = goals::MISSIONS;
    const LOOKS: &[Look] = goals::LOOKS;
    const CHECKPOINTS: &[Checkpoint] = goals::CHECKPOINTS;
    const TUTORIAL: &[Prompt] = goals::TUTORIAL;
    const GHOST: Option<fn(&Brawler, &Tuning, &mut Scene)> = Some(picture::draw_ghost);

    fn new(tuning: &Tuning, start: Start) -> Brawler {
        let terrain = Terrain::new(tuning);
        let stage = terrain.route.stage;
        let mut game = Brawler {
            dice: Dice::new(start.random(), tuning.fixed_course),
            hero: Hero::new(vec2(camera::HERO_X, terrain.top(0)), tuning),
            terrain,
            camera: Camera::default(),
            gaze: Gaze::new(),
            enemies: Vec::with_capacity(spawn::MOST_ENEMIES),
            shots: Vec::with_capacity(64),
            items: Vec::with_capacity(item::MOST_ITEMS),
            empty_columns: 0,
            arena: Arena::None,
            ambush: None,
            arena_age: u32::MAX,
            market: Market::default(),
            tally: Tally::default(),
            last_tally: None,
            tune: tuning.stage(stage).tune,
            clock: 0,
            score: 0,
            furthest_column: column_at(camera::HERO_X),
            stage,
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
        self.clock = self.clock.wrapping_add(1);
        self.terrain.fit_to_jump(tuning);
        self.move_hero(input, tuning, cues);
        self.move_enemies_and_shots(tuning, cues);
        self.fight(input, tuning, cues);
        self.work_springs_and_geysers(tuning, cues);
        self.move_and_collect_items(tuning, cues);
        self.shop(cues);
        self.count_progress(tuning, cues);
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

    fn draw_ahead(tuning: &Tuning, scene: &mut Scene) {
        picture::draw_ahead(tuning, scene);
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

    fn entities(&self, tuning: &Tuning) -> Vec<Thing> {
        report::entities(self, tuning)
    }

    fn controls(_: &Tuning) -> &'static Controls {
        &CONTROLS
    }

    fn bot(&self, tuning: &Tuning, hands: &Hands) -> Buttons {
        bot::buttons(self, tuning, hands)
    }

    fn observe(&self, tuning: &Tuning, observation: &mut Observation) {
        observation::observe(self, tuning, observation);
    }

    fn music(&self) -> Option<&'static Sound> {
        match self.arena {
            Arena::Closed(_) if self.ambush.is_none() => Some(&media::BOSS_TUNE),
            // The fanfare has the stage to itself.
            Arena::Won(_) => None,
            _ => Some(self.tune),
        }
    }

    fn award(&self, tuning: &Tuning) -> Option<(&'static Sprite, &'static str)> {
        let last_won = (self.stage + u32::from(self.has_won)).checked_sub(1)?;
        let was_fought = tuning.enemies > 0.0 && last_won + 1 >= tuning.first_stage;
        let boss = tuning.stage(last_won).boss.as_ref().filter(|_| was_fought)?;
        Some((boss.prize, boss.trophy))
    }

    fn checksum(&self, _: &Tuning, sum: &mut Checksum) {
        report::checksum(self, sum);
    }
}

impl Brawler {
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
            if let Some(left) = arena.filter(|_| enemy.is_boss || enemy.is_ambusher && enemy.health > 0)
                && enemy.body.keep_between(left, left + FIELD.x)
            {
                enemy.meet_wall(cues);
            }
        }
        for shot in &mut self.shots {
            shot.fly(&self.terrain, tuning);
        }
    }

    fn count_progress(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let column = column_at(self.hero.body.center().x);
        if column > self.furthest_column {
            self.score = self.score.saturating_add(COLUMN_POINTS * column.abs_diff(self.furthest_column));
            self.furthest_column = column;
        }
        if self.stage_age == 0 {
            cues.deed(tuning.stage(self.stage).title);
        }
        self.stage_age = self.stage_age.saturating_add(1);
        if self.terrain.column(column).stage > self.stage {
            // With `enemies` at 0 no arena closes, so its end is what wins.
            self.has_won = tuning.is_won_by(self.stage);
            (self.stage, self.stage_age) = (self.stage + 1, 0);
            (self.tune, self.last_tally) = (tuning.stage(self.stage).tune, None);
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
            self.market.stalls.clear();
            (self.arena, self.ambush) = (Arena::None, None);
        }
    }
}
