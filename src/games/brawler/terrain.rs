//! The ground: a row of columns, made in groups ahead of the camera and dropped behind it.

use std::ops::Range;

use stepcade::{Random, Rect, Vec2, vec2};

use super::route::{Route, Site};
use super::{FIELD, Tuning};
use GroupShape::{Flat, Geysers, Ice, Ledge, Pit, Spring, StepsDown, StepsUp};

pub(super) const COLUMN_WIDTH: f64 = 60.0;
/// The top of a column at level 0.
pub(super) const LOWEST_TOP: f64 = 380.0;
const HIGHEST_LEVEL: u32 = 8;
const LEDGE_THICKNESS: f64 = 16.0;
/// The level stretch that the hero starts on.
pub(super) const FIRST_COLUMNS: u32 = 9;

stepcade::mods::choices! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum GroupShape {
        /// Level ground, where enemies stand.
        Flat,
        /// Each column is a step higher.
        StepsUp,
        /// Each column is a step lower.
        StepsDown,
        /// A hole, with coins over it.
        Pit,
        /// Level ground under a ledge with a prize.
        Ledge,
        /// Level ground with a spring, and a gem high above that.
        Spring,
        /// Level ground with geysers, which scald the hero and enemies alike.
        Geysers,
        /// Slippery level ground, where enemies stand.
        Ice,
    }
}

/// What lies on top of a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Surface {
    #[default]
    Plain,
    Spring,
    Geyser,
    Ice,
}

#[derive(Clone, Copy)]
pub(super) struct Group {
    pub site: Site,
    /// The index of its first column.
    pub start: i32,
    pub length: u32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Column {
    /// How many steps it stands above the lowest ground. A pit has the level of its rims.
    pub level: u32,
    pub is_pit: bool,
    pub has_ledge: bool,
    pub surface: Surface,
    /// How many arenas lie before it.
    pub stage: u32,
}

#[derive(Clone)]
pub(super) struct Terrain {
    pub columns: Vec<Column>,
    /// The index of `columns[0]`, counted from the start of the world.
    pub first: i32,
    pub route: Route,
    step_height: f64,
    ledge_height: f64,
    widest_pit: u32,
}

/// The index of the column at `x`.
pub(super) fn column_at(x: f64) -> i32 {
    let towards_zero = (x / COLUMN_WIDTH) as i32;
    towards_zero - i32::from(f64::from(towards_zero) * COLUMN_WIDTH > x)
}

/// The columns that a rectangle is over. One that it only touches does not count.
pub(super) fn columns_under(rect: Rect) -> Range<i32> {
    column_at(rect.x)..-column_at(-rect.right())
}

impl Terrain {
    /// A level stretch to start on.
    pub fn new(tuning: &Tuning) -> Terrain {
        let route = Route::new(tuning);
        let mut columns = Vec::with_capacity(64);
        columns.resize(FIRST_COLUMNS as usize, Column { level: 1, stage: route.stage, ..Column::default() });
        let mut terrain =
            Terrain { columns, first: 0, route, step_height: 0.0, ledge_height: 0.0, widest_pit: 0 };
        terrain.fit_to_jump(tuning);
        terrain
    }

    /// Keeps steps, ledges and pits within the jump, even those made before the tuning changed.
    pub fn fit_to_jump(&mut self, tuning: &Tuning) {
        let safe_height = f64::from((tuning.jump_height() * 0.8) as u32);
        (self.step_height, self.ledge_height) = (safe_height.min(20.0), safe_height.min(92.0));
        let widest_pit = (tuning.jump_distance() / COLUMN_WIDTH) as u32;
        if widest_pit < self.widest_pit {
            let mut width = 0;
            for column in &mut self.columns {
                width = if column.is_pit { width + 1 } else { 0 };
                column.is_pit &= width <= widest_pit;
            }
        }
        self.widest_pit = widest_pit;
    }

    pub fn indices(&self) -> Range<i32> {
        self.first..self.first + self.columns.len() as i32
    }

    /// Beyond either end, the end's column repeats.
    pub fn column(&self, index: i32) -> Column {
        self.columns[((index - self.first).max(0) as usize).min(self.columns.len() - 1)]
    }

    /// The y of a column's top, or of a pit's rims.
    pub fn top(&self, index: i32) -> f64 {
        LOWEST_TOP - f64::from(self.column(index).level) * self.step_height
    }

    /// Like `top`, but a pit has no bottom.
    pub fn ground(&self, index: i32) -> f64 {
        if self.column(index).is_pit { f64::INFINITY } else { self.top(index) }
    }

    pub fn solid(&self, index: i32) -> Option<Rect> {
        let (x, top) = (f64::from(index) * COLUMN_WIDTH, self.top(index));
        (!self.column(index).is_pit).then(|| Rect::new(x, top, COLUMN_WIDTH, FIELD.y - top))
    }

    pub fn ledge(&self, index: i32) -> Option<Rect> {
        let x = f64::from(index) * COLUMN_WIDTH;
        (self.column(index).has_ledge)
            .then(|| Rect::new(x, self.top(index) - self.ledge_height, COLUMN_WIDTH, LEDGE_THICKNESS))
    }

    /// The middle of a column's top.
    pub fn middle(&self, index: i32) -> Vec2 {
        vec2((f64::from(index) + 0.5) * COLUMN_WIDTH, self.top(index))
    }

    /// The y of the highest thing to stand on, among the ground and the ledges at or below `ledges_from`.
    pub fn floor_under(&self, rect: Rect, ledges_from: f64) -> f64 {
        columns_under(rect).fold(f64::INFINITY, |floor, index| {
            let ledge = self.ledge(index).filter(|ledge| ledge.y >= ledges_from);
            floor.min(ledge.map_or(self.ground(index), |ledge| ledge.y))
        })
    }

    pub fn drop_before(&mut self, x: f64) {
        while self.first < column_at(x) {
            self.columns.remove(0);
            self.first += 1;
        }
    }

    /// Adds a group, which starts from the last height. `score` decides which kinds may come.
    pub fn grow(&mut self, score: u32, tuning: &Tuning, random: &mut Random) -> Group {
        let start = self.indices().end;
        let (mut level, widest_pit) = (self.column(start - 1).level, self.widest_pit);
        let room_for = move |shape| room_for(shape, level, widest_pit);
        let (site, shortest, longest) = self.route.next(is_low(level), room_for, score, tuning, random);
        let room = if let Site::Ground(shape) = site { room_for(shape) } else { u32::MAX };
        let length = random.whole(shortest, longest).min(room);
        for place in 0..length {
            level =
                level + u32::from(site == Site::Ground(StepsUp)) - u32::from(site == Site::Ground(StepsDown));
            let has_ledge = match site {
                Site::Ground(Ledge) => place > 0 && place < length - 1,
                Site::Arena | Site::Ambush(_) => matches!(place, 3 | 4 | 10 | 11),
                _ => false,
            };
            let surface = match site {
                Site::Ground(Spring) if place == 1 => Surface::Spring,
                Site::Ground(Geysers) if place % 3 == 1 => Surface::Geyser,
                Site::Ground(Ice) => Surface::Ice,
                _ => Surface::Plain,
            };
            let is_pit = site == Site::Ground(Pit);
            self.columns.push(Column { level, is_pit, has_ledge, surface, stage: self.route.stage });
        }
        self.route.progress += length;
        Group { site, start, length }
    }
}

/// The most columns that a group may have.
fn room_for(shape: GroupShape, level: u32, widest_pit: u32) -> u32 {
    match shape {
        StepsUp => HIGHEST_LEVEL - level,
        StepsDown => level,
        Pit => widest_pit,
        Ledge | Spring if !is_low(level) => 0,
        Ledge | Spring | Flat | Geysers | Ice => u32::MAX,
    }
}

/// Jumps from a ledge need headroom, so ledges, springs and arenas keep to the lower levels.
fn is_low(level: u32) -> bool {
    level <= 4
}
