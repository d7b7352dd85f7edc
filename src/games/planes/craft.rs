//! The craft to choose from.

use stepcade::Sprite;
use stepcade::assets::sprite;

use super::player::Craft;

pub static CRAFTS: [Craft; 3] = [
    // Hits hardest, but only straight ahead.
    Craft {
        picture: sprite!("planes/craft-kestrel"),
        speed: 1.0, damage: 1.0, recharge: 1.0, barrels: 1, fan: 0.0, homing: 0.0, is_shielded: false,
    },
    // Slow and sturdy, and sweeps half the sky.
    Craft {
        picture: sprite!("planes/craft-manta"),
        speed: 0.85, damage: 0.85, recharge: 0.85, barrels: 2, fan: 0.1, homing: 0.0, is_shielded: true,
    },
    // Its weak shots find their own way, and it lives on lightning.
    Craft {
        picture: sprite!("planes/craft-wasp"),
        speed: 1.2, damage: 0.6, recharge: 1.7, barrels: 2, fan: 0.03, homing: 0.045, is_shielded: false,
    },
];

pub static CRAFT_PICTURES: [&Sprite; 3] = [&CRAFTS[0].picture, &CRAFTS[1].picture, &CRAFTS[2].picture];
