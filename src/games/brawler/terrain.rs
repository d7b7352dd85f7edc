//! The ground: a row of columns, made in groups ahead of the camera and dropped behind it.

use std::ops::Range;
use std::sync::Arc;

use stepcade::{Random, Rect};

use super::tables::GroupKind;
use super::{FIELD, Tuning};
use GroupShape::{Flat, Ledge, Pit, StepsDown, StepsUp};

pub(super) const COLUMN_WIDTH: f64 = 60.0;
/// The top of a column at level 0.
pub(super) const LOWEST_TOP: f64 = 380.0;
const HIGHEST_LEVEL: u32 = 8;
const LEDGE_THICKNESS: f64 = 16.0;
pub(super) const ARENA_LENGTH: u32 = 18;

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
    }
}

#[derive(Clone, Copy)]
pub(super) struct Group {
    /// It is `None` for the arena at the end of a stage.
    pub shape: Option<GroupShape>,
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
    /// How many arenas lie before it.
    pub stage: u32,
}

#[derive(Clone)]
pub(super) struct Terrain {
    pub columns: Vec<Column>,
    /// The index of `columns[0]`, counted from the start of the world.
    pub first: i32,
    pub newest: Group,
    /// Columns made since the last arena.
    pub stage_progress: u32,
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
        let newest = Group { shape: Some(Flat), start: 0, length: 9 };
        let mut columns = Vec::with_capacity(64);
        columns.resize(newest.length as usize, Column { level: 1, ..Column::default() });
        let mut terrain = Terrain {
            columns,
            first: 0,
            newest,
            stage_progress: 0,
            step_height: 0.0,
            ledge_height: 0.0,
            widest_pit: 0,
        };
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

    /// Adds a group, which starts from the last height.
    pub fn grow(&mut self, tuning: &Tuning, random: &mut Random) -> Group {
        let start = self.indices().end;
        let Column { mut level, mut stage, .. } = self.column(start - 1);
        if self.newest.shape.is_none() {
            (stage, self.stage_progress) = (stage + 1, 0);
        }
        let kind = self.next_kind(level, stage, tuning, random);
        // A mod may have left no kind that has room here.
        let shape = kind.map(|kind| if self.room_for(kind.shape, level) > 0 { kind.shape } else { Flat });
        let (shortest, longest) =
            kind.map_or((ARENA_LENGTH, ARENA_LENGTH), |kind| (kind.shortest, kind.longest));
        let room = shape.map_or(u32::MAX, |shape| self.room_for(shape, level));
        let length = random.whole(shortest, longest).min(room);
        for place in 0..length {
            level = level + u32::from(shape == Some(StepsUp)) - u32::from(shape == Some(StepsDown));
            let has_ledge = match shape {
                Some(Ledge) => place > 0 && place < length - 1,
                Some(_) => false,
                None => matches!(place, 3 | 4 | 10 | 11),
            };
            self.columns.push(Column { level, is_pit: shape == Some(Pit), has_ledge, stage });
        }
        self.stage_progress += length;
        self.newest = Group { shape, start, length };
        self.newest
    }

    /// The next kind of group, or `None` for the arena. A pit always lies between two level stretches, so there
    /// is a run-up and a place to land.
    fn next_kind<'a>(
        &self,
        level: u32,
        stage: u32,
        tuning: &'a Tuning,
        random: &mut Random,
    ) -> Option<&'a GroupKind> {
        let named = |name| &**tuning.terrain.named(name);
        let is_at_end = self.stage_progress >= tuning.stage(stage).length.unwrap_or(tuning.stage_length);
        let wish = match self.newest.shape {
            None => named("pit"),
            Some(Flat) if is_at_end && is_low(level) => return None,
            Some(Flat) if is_at_end => named("steps-down"),
            Some(Flat) => pick_by_weight(&tuning.terrain, random).unwrap_or(named("flat")),
            Some(StepsDown) if random.chance(0.3) => named("ledge"),
            Some(_) => named("flat"),
        };
        let instead = named(if is_low(level) { "steps-up" } else { "steps-down" });
        let fits = |kind: &GroupKind| self.room_for(kind.shape, level) >= kind.shortest;
        Some(if fits(wish) { wish } else { instead })
    }

    /// The most columns that a group may have.
    fn room_for(&self, shape: GroupShape, level: u32) -> u32 {
        match shape {
            StepsUp => HIGHEST_LEVEL - level,
            StepsDown => level,
            Pit => self.widest_pit,
            Ledge if !is_low(level) => 0,
            Ledge | Flat => u32::MAX,
        }
    }
}

/// Jumps from a ledge need headroom, so ledges and arenas keep to the lower levels.
fn is_low(level: u32) -> bool {
    level <= 4
}

/// Each kind has as many lots in the hat as its weight.
fn pick_by_weight<'a>(kinds: &'a [Arc<GroupKind>], random: &mut Random) -> Option<&'a GroupKind> {
    let mut lots = kinds.iter().flat_map(|kind| (0..kind.weight).map(move |_| &**kind));
    let count = lots.clone().count() as u32;
    lots.nth(random.whole(0, count.saturating_sub(1)) as usize)
}
