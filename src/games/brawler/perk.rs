//! What perks do to the hero.

use stepcade::Cues;

use super::hero::{Hero, MOST_AMMO};
use super::media;
use super::tables::Perk;

/// As many as the screen has room for.
const MOST_HEARTS: u32 = 12;

stepcade::mods::choices! {
    #[derive(Clone, Copy)]
    pub enum Effect {
        /// Adds hearts, and fills them all.
        Hearts {
            /// How many.
            count: u32 = 2 in 1..=5;
        },
        /// Takes hearts away for good, but never the last.
        Frail {
            /// How many.
            count: u32 = 2 in 1..=9;
        },
        /// Defeats earn more.
        Points {
            /// Multiplies their points.
            times: f64 = 1.5 in 1.0..=5.0, "×";
        },
        /// Fists fly further.
        LongReach {
            /// Multiplies the distance.
            times: f64 = 1.5 in 1.0..=3.0, "×";
        },
        /// The hero can jump again in the air.
        AirJumps {
            /// How many times.
            count: u32 = 1 in 1..=5;
        },
        /// Landing on an enemy hurts it more, and works on spikes.
        Boots {
            /// What it takes from the enemy.
            damage: u32 = 3 in 1..=100;
        },
        /// Blows earn melons.
        Melons {
            /// How many blows earn one.
            blows: u32 = 6 in 1..=100;
        },
        /// A shot that is punched back hits harder.
        Mirror {
            /// Multiplies its damage.
            times: u32 = 3 in 1..=10, "×";
        },
        /// Long combos heal.
        Mend {
            /// How many blows in a row earn a heart.
            blows: u32 = 20 in 1..=100;
        },
        /// The uppercut is a fist of fire.
        FireUppercut,
        /// A bubble takes one hit in the hero's place, and grows back.
        Bubble {
            /// How many defeats it takes to grow back.
            defeats: u32 = 25 in 1..=200;
        },
    }
}

/// The sum of what the hero has bought. Of two effects of one kind, the later holds.
#[derive(Clone, Copy)]
pub(super) struct Perks {
    /// One bit for each row of the table.
    pub owned: u64,
    pub points: f64,
    pub reach: f64,
    pub air_jumps: u32,
    pub stomp_damage: u32,
    pub has_boots: bool,
    pub parry_times: u32,
    pub has_fire_uppercut: bool,
    blows_for_heart: Option<u32>,
    melon: Option<Refill>,
    bubble: Option<Refill>,
}

/// Something that is earned anew by so many blows or defeats. Time would not do, since it can be waited out.
#[derive(Clone, Copy)]
struct Refill {
    cost: u32,
    earned: u32,
}

impl Perks {
    pub const NONE: Perks = Perks {
        owned: 0,
        points: 1.0,
        reach: 1.0,
        air_jumps: 0,
        stomp_damage: 1,
        has_boots: false,
        parry_times: 1,
        has_fire_uppercut: false,
        blows_for_heart: None,
        melon: None,
        bubble: None,
    };

    pub fn owns(&self, row: usize) -> bool {
        self.owned & 1 << row != 0
    }

    pub fn has_bubble(&self) -> bool {
        self.bubble.is_some_and(|bubble| bubble.earned == bubble.cost)
    }

    /// Returns whether there was one.
    pub fn pop_bubble(&mut self) -> bool {
        let had_bubble = self.has_bubble();
        if had_bubble {
            self.bubble = self.bubble.map(|bubble| Refill { earned: 0, ..bubble });
        }
        had_bubble
    }

    /// How far the next melon and the next bubble have got, for the checksum.
    pub fn progress(&self) -> [u32; 2] {
        [self.melon, self.bubble].map(|refill| refill.map_or(0, |refill| refill.earned))
    }
}

impl Hero {
    pub fn gain(&mut self, perk: &Perk, row: usize) {
        let perks = &mut self.perks;
        perks.owned |= 1 << row;
        for &effect in &perk.effects {
            match effect {
                Effect::Hearts { count } => {
                    self.full_health = (self.full_health + count).min(MOST_HEARTS);
                    self.health = self.full_health;
                }
                Effect::Frail { count } => {
                    self.full_health = self.full_health.saturating_sub(count).max(1);
                    self.health = self.health.min(self.full_health);
                }
                Effect::Points { times } => perks.points = times,
                Effect::LongReach { times } => perks.reach = times,
                Effect::AirJumps { count } => perks.air_jumps = count,
                Effect::Boots { damage } => (perks.has_boots, perks.stomp_damage) = (true, damage),
                Effect::Melons { blows } => perks.melon = Some(Refill { cost: blows, earned: 0 }),
                Effect::Mirror { times } => perks.parry_times = times,
                Effect::Mend { blows } => perks.blows_for_heart = Some(blows),
                Effect::FireUppercut => perks.has_fire_uppercut = true,
                Effect::Bubble { defeats } => perks.bubble = Some(Refill { cost: defeats, earned: defeats }),
            }
        }
    }

    pub fn profit_from_blow(&mut self, combo: u32, cues: &mut Cues) {
        if let Some(melon) = &mut self.perks.melon {
            melon.earned = (melon.earned + 1) % melon.cost;
            self.ammo = (self.ammo + u32::from(melon.earned == 0)).min(MOST_AMMO);
        }
        let is_wounded = (1..self.full_health).contains(&self.health);
        if is_wounded && self.perks.blows_for_heart.is_some_and(|blows| combo.is_multiple_of(blows)) {
            self.heal();
            cues.sound(&media::HEAL);
            cues.burst(&media::GLITTER, self.body.center());
        }
    }

    pub fn profit_from_defeat(&mut self, cues: &mut Cues) {
        if let Some(bubble) = self.perks.bubble.as_mut().filter(|bubble| bubble.earned < bubble.cost) {
            bubble.earned += 1;
            if bubble.earned == bubble.cost {
                cues.sound(&media::HEAL);
            }
        }
    }
}
