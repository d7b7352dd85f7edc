//! An ambush: the way is barred, and waves of enemies come one after another.

use std::sync::Arc;

use stepcade::{Cues, Random, vec2};

use super::arena::Arena;
use super::dice::branch_off;
use super::enemy::State;
use super::item::ItemKind;
use super::spawn::pick_by_chance;
use super::tables::{AmbushKind, Kind};
use super::terrain::column_at;
use super::{Brawler, FIELD, Tuning, media};

/// The quiet before each wave.
const PAUSE_TICKS: u32 = 60;

#[derive(Clone)]
pub(super) struct Ambush {
    pub kind: Arc<AmbushKind>,
    /// It is split off when the ground is made, so the waves are the same whenever they come.
    random: Random,
    /// The score that `from_score` goes by in this place.
    score: u32,
    enemies_sent: usize,
    pub waves_sent: u32,
    /// Ticks of quiet left before the next wave.
    pub pause: u32,
}

impl Ambush {
    pub fn new(kind: &Arc<AmbushKind>, score: u32, course: &mut Random) -> Ambush {
        let random = branch_off(course);
        Ambush { kind: kind.clone(), random, score, enemies_sent: 0, waves_sent: 0, pause: PAUSE_TICKS }
    }

    fn next_enemy(&mut self, tuning: &Tuning) -> Option<Arc<Kind>> {
        let listed = self.kind.enemies.iter().cycle().nth(self.enemies_sent);
        self.enemies_sent += 1;
        listed.or_else(|| pick_by_chance(self.score, tuning, &mut self.random)).cloned()
    }
}

impl Brawler {
    /// Sends the next wave once the last is beaten. `left` is the arena's left wall.
    pub(super) fn lead_ambush(&mut self, left: f64, tuning: &Tuning, cues: &mut Cues) {
        if self.enemies.iter().any(|enemy| enemy.is_ambusher && enemy.health > 0) {
            return;
        }
        let Some(mut ambush) = self.ambush.take() else { return };
        if ambush.waves_sent == ambush.kind.waves {
            return self.end_ambush(left, cues);
        }
        ambush.pause -= 1;
        if ambush.pause == 0 {
            self.send_wave(&mut ambush, left, tuning, cues);
            (ambush.waves_sent, ambush.pause) = (ambush.waves_sent + 1, PAUSE_TICKS);
        }
        self.ambush = Some(ambush);
    }

    /// They take turns at the two ends, and leave the middle free.
    fn send_wave(&mut self, ambush: &mut Ambush, left: f64, tuning: &Tuning, cues: &mut Cues) {
        let mut side = if ambush.random.chance(0.5) { 1.0 } else { -1.0 };
        for nth in 0..ambush.kind.size + ambush.waves_sent {
            let Some(kind) = ambush.next_enemy(tuning) else { return };
            let from_middle = 340.0 - f64::from(nth / 2 % 4) * 60.0 - ambush.random.between(0.0, 15.0);
            let x = left + FIELD.x / 2.0 + side * from_middle;
            let mut enemy = self.make_enemy(&kind, x, ambush.random.between(0.8, 1.2), false, tuning);
            (enemy.is_ambusher, enemy.facing) = (true, -side);
            // So that they do not all strike at once.
            enemy.countdown += nth * 20;
            enemy.enter(State::Arriving);
            cues.burst(&media::SMOKE, enemy.body.center());
            self.add_enemy(enemy);
            side = -side;
        }
        cues.sound(&media::POP);
    }

    fn end_ambush(&mut self, left: f64, cues: &mut Cues) {
        let x = left + FIELD.x * 0.6;
        for item in [ItemKind::Health, ItemKind::Gem, ItemKind::Coin, ItemKind::Coin, ItemKind::Coin] {
            self.drop_item(item, vec2(x, self.terrain.top(column_at(x))));
        }
        self.change_arena(Arena::None);
        cues.sound(&media::POWER);
        cues.deed("ambush");
        if self.tally.is_arena_flawless() {
            cues.deed("flawless-ambush");
        }
    }
}
