//! Plane War: a vertical shooter.
//!
//! `tick` is the place to start. `player`, `shot`, `enemy`, `gun` and `pickup` are the things that move,
//! `combat` is what happens when they meet, and `campaign` sends in the waves. What there is to fly is in
//! `craft`, and what there is to fight is in the `tables` that mods can change. `picture` and `hud` draw, and `bot` plays.

mod bot;
mod campaign;
mod combat;
// Each row is laid out to be read at a glance.
#[rustfmt::skip]
mod craft;
mod enemy;
mod gun;
mod hud;
mod media;
mod pickup;
mod picture;
mod player;
mod score;
mod shot;
mod tables;
#[cfg(test)]
mod tests;
mod tuning;

use campaign::{Campaign, Part};
use enemy::Enemy;
use gun::Bullet;
use pickup::Pickup;
use player::Player;
use score::Score;
use shot::Shot;
use stepcade::assets::{content, presets};
use stepcade::{
    Button, Buttons, Checksum, Choice, Controls, Cues, Game, Grid, Hands, Input, Mover, Pointer, Random,
    Rect, Scene, Sound, Sprite, Start, Thing, Vec2, vec2,
};
use tuning::Tuning;

/// The whole state of a run. The player fires *shots*, and enemies fire *bullets*.
#[derive(Clone)]
pub struct Planes {
    player: Player,
    shots: Vec<Shot>,
    enemies: Vec<Enemy>,
    bullets: Vec<Bullet>,
    pickups: Vec<Pickup>,
    campaign: Campaign,
    score: Score,
    random: Random,
    grid: Grid,
}

const KEYS: Controls = Controls::new(Pointer::Drag)
    .keys(&[
        ("Space", Button::Primary),
        ("KeyQ", Button::Primary),
        ("Digit1", Button::Primary),
        ("Numpad1", Button::Primary),
        ("KeyE", Button::Secondary),
        ("Digit2", Button::Secondary),
        ("Numpad2", Button::Secondary),
        ("KeyB", Button::Special),
        ("Digit3", Button::Special),
        ("Numpad3", Button::Special),
    ])
    .with_direction_keys()
    .auto_fire(Some(Button::Primary))
    .icons(&ICONS);
static ICONS: [(Button, &Sprite); 2] =
    [(Button::Secondary, &media::LIGHTNING_ICON), (Button::Special, &media::BOMB_ICON)];
static WITH_BOMBS: Controls = KEYS.pad(&[Button::Secondary, Button::Special]);
static WITHOUT_BOMBS: Controls = KEYS.pad(&[Button::Secondary]);

impl Game for Planes {
    type Tuning = Tuning;
    const NAME: &str = "planes";
    const RULES: u32 = 2;
    const PRESETS: &[(&str, &str)] = presets!("planes": "arcade", "classic");
    const EARLIER_PRESETS: &[&[(&str, &str)]] = &[presets!("planes/rules-1": "arcade", "classic")];
    const CONTENT: &[&str] = &[content!("planes/rules-1": "enemies", "bosses", "stages")];
    const TEXT: &[(&str, &str)] = media::TEXT;
    const COVER: Option<&Sprite> = Some(&media::COVER);
    const SOUNDS: &[&Sound] = media::SOUNDS;

    fn new(tuning: &Tuning, start: Start) -> Planes {
        Planes {
            player: Player::new(tuning),
            shots: Vec::with_capacity(128),
            enemies: Vec::with_capacity(64),
            bullets: Vec::with_capacity(gun::MOST_BULLETS),
            pickups: Vec::with_capacity(pickup::MOST_PICKUPS),
            campaign: Campaign::new(tuning),
            score: Score::default(),
            random: start.random(),
            grid: Grid::with_capacity(64),
        }
    }

    fn field(tuning: &Tuning) -> Vec2 {
        vec2(tuning.field().w, tuning.field().h)
    }

    fn tick(&mut self, input: Input, tuning: &Tuning, cues: &mut Cues) {
        self.player.fly(input, tuning);
        self.move_shots(tuning);
        self.player.fire(input, &mut self.shots, tuning, cues);
        self.move_enemies(tuning, cues);
        self.send_enemies(tuning, cues);

        self.bomb(input, tuning, cues);
        self.land_shots(tuning, cues);
        self.burn_bullets(cues);
        self.check_player_hit(tuning, cues);
        self.destroy_beaten_enemies(tuning, cues);
        self.collect_pickups(tuning, cues);
        self.drop_what_has_left(tuning, cues);
    }

    fn draw(&self, tuning: &Tuning, scene: &mut Scene) {
        picture::draw(self, tuning, scene);
    }

    fn draw_foreground(&self, _: &Tuning, scene: &mut Scene) {
        picture::draw_bullets(self, scene);
    }

    fn draw_hud(&self, tuning: &Tuning, scene: &mut Scene) {
        hud::draw(self, tuning, scene);
    }

    fn score(&self) -> i64 {
        self.score.points
    }

    fn is_over(&self) -> bool {
        self.player.lives == 0 || self.has_won()
    }

    fn has_won(&self) -> bool {
        self.campaign.part == Part::Won && self.player.lives > 0
    }

    fn player(&self, tuning: &Tuning) -> Thing {
        let player = &self.player;
        Thing::new("craft", player.core(tuning))
            .bounds(Rect::centered(player.at, vec2(tuning.player_size, tuning.player_size)))
            .velocity(player.velocity)
            .field("health", player.lives)
            .field("shield", player.has_shield)
            .field("bombs", player.bombs)
            .field("power", player.power)
            .field("charge", player.charge)
            .field("multiplier", self.score.multiplier(tuning))
            .field("stage", self.campaign.number + 1)
    }

    fn entities(&self, tuning: &Tuning) -> Vec<Thing> {
        let mut things = Vec::new();
        for enemy in &self.enemies {
            // One that has only just entered has taken no step yet.
            let velocity = enemy.motion.map_or(tuning.straight_down(), |_| enemy.mover.velocity);
            let thing = Thing::new(enemy.kind.name, enemy.shape()).velocity(velocity);
            things.push(thing.field("health", enemy.health));
        }
        for shot in &self.shots {
            things.push(
                Thing::new(shot.weapon.name(), shot.body()).velocity(shot.mover.heading * tuning.shot_speed),
            );
        }
        for bullet in &self.bullets {
            things.push(Thing::new("bullet", bullet.shape()).velocity(bullet.velocity));
        }
        for pickup in &self.pickups {
            things.push(Thing::new(pickup.gift.name(), pickup.shape()).velocity(pickup.mover.velocity));
        }
        things
    }

    fn controls(tuning: &Tuning) -> &'static Controls {
        if tuning.campaign || tuning.bombs > 0 { &WITH_BOMBS } else { &WITHOUT_BOMBS }
    }

    fn choice(tuning: &Tuning) -> Option<Choice> {
        tuning.campaign.then_some(Choice::new("craft", &craft::CRAFT_PICTURES))
    }

    fn bot(&self, tuning: &Tuning, hands: &Hands) -> Buttons {
        bot::buttons(self, tuning, hands)
    }

    fn music(&self) -> Option<&'static Sound> {
        Some(if self.campaign.is_boss_time() { &media::BOSS_TUNE } else { self.campaign.stage.tune })
    }

    fn award(&self, tuning: &Tuning) -> Option<(&'static Sprite, &'static str)> {
        let boss = tuning.stages[self.campaign.best_stage_won(tuning)?].boss.as_ref()?;
        // An award is drawn in its own colours, and would not look like a boss that a mod has painted.
        Some((if boss.color.is_some() { &media::STAR } else { boss.picture }, boss.trophy))
    }

    fn checksum(&self, _: &Tuning, sum: &mut Checksum) {
        let (player, campaign) = (&self.player, &self.campaign);
        sum.random(&self.random).number(self.score.streak).point(player.at).number(player.charge);
        sum.numbers([player.lives, player.bombs, player.power, player.has_shield.into(), player.safe_ticks]);
        sum.numbers([player.blast_ticks, campaign.number, campaign.script_ticks, campaign.part_ticks]);
        for enemy in &self.enemies {
            sum.point(enemy.mover.at).number(enemy.health).number(enemy.gun_ticks);
        }
        for shot in &self.shots {
            sum.point(shot.mover.at).point(shot.mover.heading);
        }
        for bullet in &self.bullets {
            sum.point(bullet.at).point(bullet.velocity);
        }
        for pickup in &self.pickups {
            sum.point(pickup.mover.at);
        }
    }
}

impl Planes {
    fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.is_boss)
    }

    fn drop_what_has_left(&mut self, tuning: &Tuning, cues: &mut Cues) {
        self.shots.retain(|shot| {
            !shot.is_spent && shot.headroom(tuning) > 0.0 && tuning.field().overlaps(shot.body())
        });
        self.bullets.retain(|bullet| !bullet.is_spent && tuning.is_near_field(bullet.at, 16.0));
        self.pickups.retain(|pickup| tuning.is_near_field(pickup.mover.at, 60.0));
        self.enemies.retain_mut(|enemy| {
            let is_in_play = !enemy.has_got_past(tuning) && tuning.is_near_field(enemy.mover.at, 160.0);
            // A boss must be beaten, so one that has strayed comes in again.
            if enemy.is_boss {
                enemy.mover =
                    if is_in_play { enemy.mover } else { Mover::new(enemy.kind.entrance(0.5, tuning)) };
                return true;
            }
            if enemy.has_got_past(tuning) && enemy.kind.must_be_stopped {
                self.score.penalise(enemy.mover.at, tuning, cues);
            }
            is_in_play
        });
    }
}
