//! What each sign of a level's text means. To add a level, add its file to `LEVELS`.

use stepcade::{Rect, Tile, TileMap};

use crate::slime::Slime;

/// Each with the key of the words on its signpost.
pub const LEVELS: &[(&str, &str)] = &[
    (include_str!("../assets/levels/1.txt"), "signpost.1"),
    (include_str!("../assets/levels/2.txt"), "signpost.2"),
    (include_str!("../assets/levels/3.txt"), "signpost.3"),
];

const START: char = 'P';
const SLIME: char = 'S';
pub const EARTH: char = '#';
pub const COIN: char = 'o';
pub const FLAG: char = 'F';
pub const SPIKES: char = '^';
pub const SIGNPOST: char = '?';

/// The numbers are frames of `assets/tiles.png`.
const LEGEND: &[(char, Tile)] = &[
    (EARTH, Tile::solid(0).covered(1)),
    ('=', Tile::one_way(2)),
    (SPIKES, Tile::open(3)),
    ('X', Tile::solid(4)),
    ('*', Tile::open(5)),
    (SIGNPOST, Tile::open(6)),
    (',', Tile::open(7)),
    (START, Tile::MARKER),
    (SLIME, Tile::MARKER),
    (COIN, Tile::MARKER),
    (FLAG, Tile::MARKER),
];

#[derive(Clone)]
pub struct Level {
    /// Its place in `LEVELS`, from 0.
    pub index: usize,
    pub map: TileMap,
    pub start: Rect,
    pub slimes: Vec<Slime>,
}

impl Level {
    pub fn load(index: usize) -> Level {
        let map = TileMap::read(LEVELS[index].0, 32.0, LEGEND);
        let map = map.unwrap_or_else(|error| panic!("level {}, {error}", index + 1));
        let start = map.find(START).next().unwrap_or_else(|| panic!("level {} has no {START}", index + 1));
        let slimes = map.find(SLIME).map(Slime::standing_in).collect();
        Level { index, map, start, slimes }
    }
}
