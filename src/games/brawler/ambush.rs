//! An ambush: the way is barred, and waves of enemies come one after another.

use std::sync::Arc;

use stepcade::{Cues, Random, vec2};

use super::arena::Arena;
use super::dice::branch_off;
use super::enemy::State;
use super::item::ItemKind;
use super::tables::{AmbushKind, Kind};
use super::terrain::column_at;
use super::{Brawler, FIELD, Tuning, media};

/// The quiet before each wave.
const PAUSE_TICKS: u32 = 60;

#[derive(Clone)]
pub(super) struct Ambush {
    kind: Arc<AmbushKind>,
    /// It is split off when the ground is made, so the waves are the same whenever they come.
    random: Random,
    pub waves_sent: usize,
    /// Ticks of quiet left before the next wave.
    pub pause: u32,
}

impl Ambush {
    pub fn new(kind: &Arc<AmbushKind>, course: &mut Random) -> Ambush {
        Ambush { kind: kind.clone(), random: branch_off(course), waves_sent: 0, pause: PAUSE_TICKS }
    }

    pub fn wave_count(&self) -> usize {
        waves(&self.kind).count()
    }
}

fn waves(kind: &AmbushKind) -> impl Iterator<Item = &Vec<Arc<Kind>>> {
    [&kind.wave_1, &kind.wave_2, &kind.wave_3, &kind.wave_4].into_iter().filter(|wave| !wave.is_empty())
}

impl Brawler {
    /// Sends the next wave once the last is beaten. `left` is the arena's left wall.
    pub(super) fn lead_ambush(&mut self, left: f64, tuning: &Tuning, cues: &mut Cues) {
        if self.enemies.iter().any(|enemy| enemy.is_ambusher && enemy.health > 0) {
            return;
        }
        let Some(mut ambush) = self.ambush.take() else { return };
        let kind = ambush.kind.clone();
        let Some(wave) = waves(&kind).nth(ambush.waves_sent) else { return self.end_ambush(left, cues) };
        ambush.pause -= 1;
        if ambush.pause == 0 {
            (ambush.waves_sent, ambush.pause) = (ambush.waves_sent + 1, PAUSE_TICKS);
            self.send_wave(wave, left, &mut ambush.random, tuning, cues);
        }
        self.ambush = Some(ambush);
    }

    /// They take turns at the two ends, and leave the middle free.
    fn send_wave(
        &mut self,
        wave: &[Arc<Kind>],
        left: f64,
        random: &mut Random,
        tuning: &Tuning,
        cues: &mut Cues,
    ) {
        let mut side = if random.chance(0.5) { 1.0 } else { -1.0 };
        for (kind, nth) in wave.iter().zip(0..) {
            let from_middle = 340.0 - f64::from(nth / 2 % 4) * 60.0 - random.between(0.0, 15.0);
            let x = left + FIELD.x / 2.0 + side * from_middle;
            let mut enemy = self.make_enemy(kind, x, random.between(0.8, 1.2), false, tuning);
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
