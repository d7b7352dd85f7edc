//! What a modelled player of Brawler wants to do, given what it thinks that it sees.

use stepcade::{Rect, Thing};

use super::model::{Model, SCREEN_WIDTH, is, is_enemy, number};

const RUN_SPEED: f64 = 4.6;
/// How long it stands at a stall to read its card.
const READING_TICKS: u32 = 100;

#[derive(Default)]
pub struct Wish {
    pub run: f64,
    pub jump: bool,
    pub punch: bool,
    pub throw: bool,
    pub drop: bool,
}

fn gap(one: Rect, other: Rect) -> f64 {
    (one.center().x - other.center().x).abs() - (one.w + other.w) / 2.0
}

/// -1 if `other` is to the left of `one`, else 1.
fn side(one: Rect, other: Rect) -> f64 {
    (other.center().x - one.center().x).signum()
}

impl Model {
    /// Takes on the nearest enemy. It has read the hints that come with the bosses.
    pub fn fight(&mut self, hero: &Thing, seen: &[Thing]) -> Option<Wish> {
        let me = hero.bounds;
        let matters = |enemy: &&Thing| {
            let range = if side(me, enemy.bounds) > 0.0 { 320.0 } else { 110.0 };
            is_enemy(enemy)
                && (is(hero, "locked") || gap(me, enemy.bounds) < range && !is_pit_behind(me, enemy, seen))
        };
        let enemy = seen.iter().filter(matters).min_by_key(|enemy| gap(me, enemy.bounds) as i32)?;
        let (it, gap, side) = (enemy.bounds, gap(me, enemy.bounds), side(me, enemy.bounds));
        let is_facing = number(hero, "facing") == side;
        let turn = if is_facing { 0.0 } else { side };
        let (is_above, is_below) = (it.bottom() < me.center().y - 14.0, it.y > me.center().y + 22.0);
        let to_middle = (number(hero, "camera") + SCREEN_WIDTH / 2.0 - me.center().x).signum();
        let is_guarded = is(enemy, "guarded") && !is(hero, "power");
        let misjudged = self.error * RUN_SPEED;
        let mut wish = match enemy.kind {
            "boss-vulture" if is_above => {
                Wish { run: if gap < 100.0 { to_middle } else { turn }, ..Wish::default() }
            }
            "boss-bear" if is_guarded => {
                Wish { run: if gap < 130.0 { -side } else { turn }, ..Wish::default() }
            }
            "knight" | "boss-mantis" if is_guarded => {
                let is_over_it = gap < -me.w;
                Wish {
                    run: if is_over_it { 0.0 } else { side },
                    jump: gap < 85.0 + misjudged,
                    ..Wish::default()
                }
            }
            // Off its head, or down a step.
            _ if is_below && gap < 30.0 && is(hero, "standing") => Wish { run: 1.0, ..Wish::default() },
            _ => Wish {
                run: if gap > 56.0 + misjudged.min(10.0) { side } else { turn },
                jump: is_above && gap < 80.0 + misjudged && !is(enemy, "attacking"),
                punch: is_facing && !is_above && gap < 90.0 + misjudged.max(-20.0),
                ..Wish::default()
            },
        };
        wish.drop = is_below;
        wish.throw =
            self.is_heeding && is_facing && number(enemy, "health") > 2.0 && (110.0..300.0).contains(&gap);
        Some(wish)
    }

    /// With nobody to fight, it shops, picks things up or runs on.
    pub fn wander(&mut self, hero: &Thing, seen: &[Thing], now: u32) -> Wish {
        let me = hero.bounds;
        let is_here = |stall: &&Thing| stall.number("price").is_some() && gap(me, stall.bounds) < -me.w;
        if let Some(stall) = seen.iter().find(is_here) {
            if stall.bounds.x > self.stall.0 {
                self.stall = (stall.bounds.x, now);
            }
            let can_pay = number(stall, "price") <= number(hero, "coins") && !is(stall, "owned");
            let has_read = now > self.stall.1 + READING_TICKS;
            let buys = has_read && can_pay && stall.kind != "dare";
            return Wish { run: f64::from(has_read && !buys), punch: buys, ..Wish::default() };
        }
        let is_wanted = |item: &&Thing| {
            let (it, is_treat) = (item.bounds, matches!(item.kind, "health" | "gem"));
            let is_item = is_treat || self.is_heeding && matches!(item.kind, "coin" | "ammo" | "power");
            let is_near = gap(me, it) < if is_treat { 220.0 } else { 110.0 };
            let is_over_ground = ground_at(it.center().x, seen).is_some();
            is_item
                && is_near
                && is_over_ground
                && (is_treat || it.y > me.y - 130.0)
                && !is_pit_behind(me, item, seen)
        };
        let item = seen.iter().filter(is_wanted).min_by_key(|item| gap(me, item.bounds) as i32);
        if item.is_none() {
            self.greedy_since = now;
        }
        match item.filter(|_| now < self.greedy_since + 180).map(|item| item.bounds) {
            Some(it) => Wish {
                run: if gap(me, it) < -12.0 { 0.0 } else { side(me, it) },
                jump: it.bottom() < me.y && it.y > me.y - 130.0 && gap(me, it) < 40.0,
                drop: it.y > me.bottom(),
                ..Wish::default()
            },
            None => Wish { run: f64::from(!is(hero, "locked")), ..Wish::default() },
        }
    }

    pub fn dodge(&self, hero: &Thing, seen: &[Thing], wish: &mut Wish) {
        let me = hero.bounds;
        let delay = f64::from(self.skill.delay);
        for thing in seen {
            let (gap, side) = (gap(me, thing.bounds), side(me, thing.bounds));
            let closing = (hero.velocity.x - thing.velocity.x) * side;
            let arrives_in = if closing > 1.0 { gap / closing - self.error } else { f64::INFINITY };
            if is(thing, "hostile") && thing.velocity.x == 0.0 {
                // It is coming straight down.
                if gap < 10.0 {
                    wish.run = -side;
                } else if gap < 34.0 && wish.run == side {
                    wish.run = 0.0;
                }
            } else if is(thing, "hostile") && thing.bounds.bottom() > me.y - 60.0 && arrives_in < 24.0 {
                if thing.kind != "wave" && number(hero, "facing") == side {
                    *wish = Wish { punch: arrives_in < 12.0, ..Wish::default() };
                } else {
                    wish.jump |= arrives_in < 12.0;
                }
            } else if is(thing, "dash") && number(thing, "facing") == -side && number(thing, "health") > 3.0 {
                // The weak ones are punched before they get here.
                let wait = if is(thing, "winding_up") { number(thing, "attack_in") - delay } else { 0.0 };
                let arrives_in = wait + gap / number(thing, "dash") - self.error;
                let is_steady = thing.kind.starts_with("boss") || matches!(thing.kind, "boar" | "pangolin");
                if is_steady && arrives_in < 26.0 {
                    let run = if is(hero, "standing") || wait > 0.0 { 0.0 } else { side };
                    *wish = Wish { run, jump: arrives_in < 15.0, ..Wish::default() };
                }
            } else if is(thing, "attacking") && thing.velocity.y != 0.0 && gap < 150.0 {
                // Out from under a leap or a dive: the way that it has come is clear.
                let is_diving = matches!(thing.kind, "wasp" | "boss-vulture");
                let way = thing.velocity.x.signum();
                wish.run = if is_diving { way } else { -way };
                wish.jump = false;
            }
        }
    }

    pub fn mind_the_ground(&self, hero: &Thing, seen: &[Thing], wish: &mut Wish) {
        let me = hero.bounds;
        for geyser in seen.iter().filter(|thing| thing.kind == "geyser" && self.is_heeding) {
            let (gap, side) = (gap(me, geyser.bounds), side(me, geyser.bounds));
            if number(geyser, "attack_in") < 45.0 && gap < 40.0 {
                wish.run = if gap < 4.0 {
                    -side
                } else if wish.run == side {
                    0.0
                } else {
                    wish.run
                };
            }
        }
        let ground = |ahead: f64| ground_at(me.center().x + ahead, seen);
        if !is(hero, "standing") {
            // Over a pit, or close to one, it keeps going the way that it is.
            let way = if hero.velocity.x < 0.0 { -1.0 } else { 1.0 };
            if ground(0.0).is_none() || hero.velocity.x.abs() > 3.0 && ground(way * 30.0).is_none() {
                wish.run = way;
            }
        } else if wish.run != 0.0 {
            let is_wall_near = ground(wish.run * 44.0).is_some_and(|top| top < me.bottom());
            let is_pit_near =
                ground(wish.run * (14.0 + self.error * RUN_SPEED)).is_none() || ground(0.0).is_none();
            wish.jump |= is_wall_near || is_pit_near;
            if ground(wish.run * 70.0).is_none() || is_pit_near {
                (wish.punch, wish.jump) = (false, is_pit_near);
            }
        }
    }
}

/// The y of the ground at `x`, unless there is a pit.
pub fn ground_at(x: f64, seen: &[Thing]) -> Option<f64> {
    let is_under =
        |thing: &&Thing| thing.kind == "ground" && (thing.bounds.x..thing.bounds.right()).contains(&x);
    seen.iter().find(is_under).map(|ground| ground.bounds.y)
}

/// Nobody jumps back over a pit for something that they have passed.
fn is_pit_behind(hero: Rect, thing: &Thing, seen: &[Thing]) -> bool {
    let way_back = (0..).map(|step| hero.x - f64::from(step) * 30.0).take_while(|&x| x > thing.bounds.x);
    way_back.into_iter().any(|x| ground_at(x, seen).is_none())
}
