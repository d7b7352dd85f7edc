//! Plane War: a vertical shooter.
//!
//! `tick` is the place to start. `player`, `shot`, `enemy`, `gun`, `bullet`, `beam` and `pickup` are the things that move,
//! and `combat` is what happens when they meet. `campaign` keeps the order of a stage, `course` sends in its waves, and
//! `tally` sums it up. What there is to fly is in `craft`, and what there is to fight is in the `tables` that mods can
//! change. `picture` and `hud` draw, `goals` has the missions, and `bot` plays.

mod banners;
mod beam;
mod bot;
mod bullet;
mod campaign;
mod combat;
mod course;
// Each row is laid out to be read at a glance.
#[rustfmt::skip]
mod craft;
mod craft_picture;
mod enemy;
mod goals;
mod gun;
mod hud;
mod media;
mod observation;
mod pickup;
mod picture;
mod player;
mod score;
mod shot;
mod tables;
mod tally;
mod tally_card;
#[cfg(test)]
mod tests;
mod tuning;

use bullet::{Ammo, Bullet};
use campaign::{Campaign, Part};
use course::Course;
use enemy::Enemy;
use pickup::Pickup;
use player::Player;
use score::Score;
use shot::Shot;
use stepcade::assets::{content, presets};
use stepcade::{
    Button, Buttons, Checkpoint, Checksum, Choice, Controls, Cues, Game, Grid, Hands, Input, Look, Mission,
    Mover, Observation, Pointer, Prompt, Random, Rect, Scene, Sound, Sprite, Start, Thing, Vec2, vec2,
};
use tally::Tally;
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
    course: Course,
    score: Score,
    tally: Tally,
    enemies_sent: u32,
    /// Play takes from this stream, so a fixed course never does.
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
    const PRESETS: &[(&str, &str)] = presets!("planes": "arcade", "classic", "easy" on "arcade", "hard" on "arcade", "endless" on "arcade");
    const EARLIER_PRESETS: &[&[(&str, &str)]] = &[presets!("planes/rules-1": "arcade", "classic")];
    const CONTENT: &[&str] = &[
        content!("planes/rules-1": "enemies", "bosses", "stages"),
        content!("planes/rules-2": "enemies", "mid-bosses", "bosses", "stages", "sea", "canyon", "city"),
    ];
    const TEXT: &[(&str, &str)] = media::TEXT;
    const COVER: Option<&Sprite> = Some(&media::COVER);
    const SOUNDS: &[&Sound] = media::SOUNDS;
    const MISSIONS: &[Mission] = goals::MISSIONS;
    const LOOKS: &[Look] = &goals::LOOKS;
    const CHECKPOINTS: &[Checkpoint] = goals::CHECKPOINTS;
    const TUTORIAL: &[Prompt] = goals::TUTORIAL;
    const GHOST: Option<fn(&Planes, &Tuning, &mut Scene)> = Some(craft_picture::draw_hull);

    fn new(tuning: &Tuning, start: Start) -> Planes {
        let campaign = Campaign::new(tuning);
        Planes {
            player: Player::new(tuning),
            shots: Vec::with_capacity(128),
            enemies: Vec::with_capacity(64),
            bullets: Vec::with_capacity(bullet::MOST_BULLETS),
            pickups: Vec::with_capacity(pickup::MOST_PICKUPS),
            course: Course::new(start.random(), campaign.number, tuning),
            campaign,
            tally: Tally::default(),
            enemies_sent: 0,
            score: Score::default(),
            random: start.random(),
            grid: Grid::with_capacity(64),
        }
    }

    fn field(tuning: &Tuning) -> Vec2 {
        vec2(tuning.field().w, tuning.field().h)
    }

    fn tick(&mut self, input: Input, tuning: &Tuning, cues: &mut Cues) {
        self.player.fly(input, tuning, cues);
        self.move_shots(tuning);
        self.player.fire(input, &mut self.shots, tuning, cues);
        self.move_bullets(tuning, cues);
        self.move_enemies(tuning, cues);
        self.advance_campaign(tuning, cues);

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

    fn draw_foreground(&self, tuning: &Tuning, scene: &mut Scene) {
        picture::draw_beams(self, tuning, scene);
        picture::draw_bullets(self, scene);
    }

    fn draw_ahead(tuning: &Tuning, scene: &mut Scene) {
        picture::draw_ahead(tuning, scene);
    }

    fn draw_hud(&self, tuning: &Tuning, scene: &mut Scene) {
        hud::draw(self, tuning, scene);
    }

    fn score(&self) -> i64 {
        self.score.points
    }

    fn is_over(&self) -> bool {
        self.player.is_down() || matches!(self.campaign.part, Part::Won | Part::Lost)
    }

    fn has_won(&self) -> bool {
        self.campaign.part == Part::Won && !self.player.is_down()
    }

    fn player(&self, tuning: &Tuning) -> Thing {
        let player = &self.player;
        let craft = Thing::new("craft", player.core(tuning))
            .bounds(Rect::centered(player.at, vec2(tuning.player_size, tuning.player_size)))
            .velocity(player.velocity)
            .field("health", player.lives)
            .field("shield", player.has_shield)
            .field("bombs", player.bombs)
            .field("power", player.power)
            .field("charge", player.charge)
            .field("multiplier", self.score.multiplier(tuning))
            .field("stage", self.campaign.number + 1);
        if tuning.overheat_time > 0 { craft.field("hot", player.hot_ticks) } else { craft }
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
            let thing = Thing::new("bullet", bullet.shape()).velocity(bullet.velocity);
            things.push(match bullet.ammo {
                Ammo::Shell { fuse, .. } => thing.field("fuse", fuse.saturating_sub(bullet.age)),
                _ => thing,
            });
        }
        for beam in self.beams(tuning) {
            things.push(Thing::new("beam", beam.area).velocity(beam.velocity).field("wait", beam.wait));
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

    fn observe(&self, tuning: &Tuning, observation: &mut Observation) {
        observation::observe(self, tuning, observation);
    }

    fn music(&self) -> Option<&'static Sound> {
        match self.campaign.part {
            // The fanfare plays alone.
            Part::Ending => None,
            _ if self.campaign.is_boss_time() => Some(&media::BOSS_TUNE),
            _ => Some(self.campaign.stage.tune),
        }
    }

    fn award(&self, tuning: &Tuning) -> Option<(&'static Sprite, &'static str)> {
        let stage = &tuning.stages[self.campaign.best_stage_won(tuning)?];
        let boss = stage.boss.as_ref().map(|boss| stage.encore.as_ref().unwrap_or(boss))?;
        // An award is drawn in its own colours, and would not look like a boss that a mod has painted.
        Some((if boss.color.is_some() { &media::STAR } else { boss.picture }, boss.trophy))
    }

    fn checksum(&self, _: &Tuning, sum: &mut Checksum) {
        let (player, campaign) = (&self.player, &self.campaign);
        sum.random(&self.random).number(self.score.streak).point(player.at).number(player.charge);
        sum.numbers([player.lives, player.bombs, player.power, player.has_shield.into(), player.safe_ticks]);
        sum.numbers([player.blast_ticks, campaign.number, self.course.ticks, campaign.part_ticks]);
        // Only while it counts, so that runs with no overheating keep their sums.
        sum.numbers((player.hot_ticks > 0).then_some(player.hot_ticks));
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
