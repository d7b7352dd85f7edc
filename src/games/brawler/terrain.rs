//! The ground: a row of columns, made in groups ahead of the camera and dropped behind it.

use std::ops::Range;

use stepcade::{Random, Rect};

use super::{FIELD, Tuning};

pub(super) const COLUMN_WIDTH: f64 = 60.0;
/// The top of a column at level 0.
pub(super) const LOWEST_TOP: f64 = 380.0;
const HIGHEST_LEVEL: u32 = 8;
const LEDGE_THICKNESS: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GroupKind {
    Flat,
    StepsUp,
    StepsDown,
    Pit,
    Ledge,
    /// Where the boss waits, at the end of a stage.
    Arena,
}

impl GroupKind {
    /// The smallest and the largest number of columns.
    pub fn lengths(self) -> (u32, u32) {
        match self {
            GroupKind::Flat => (5, 9),
            GroupKind::StepsUp | GroupKind::StepsDown => (3, 8),
            GroupKind::Pit => (1, 3),
            GroupKind::Ledge => (4, 6),
            GroupKind::Arena => (18, 18),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Group {
    pub kind: GroupKind,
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
        let newest = Group { kind: GroupKind::Flat, start: 0, length: 9 };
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
        if self.newest.kind == GroupKind::Arena {
            (stage, self.stage_progress) = (stage + 1, 0);
        }
        let (kind, room) = self.next_kind(level, tuning, random);
        let (shortest, longest) = kind.lengths();
        let length = random.whole(shortest, longest).min(room);
        for place in 0..length {
            level = level + u32::from(kind == GroupKind::StepsUp) - u32::from(kind == GroupKind::StepsDown);
            let has_ledge = match kind {
                GroupKind::Ledge => place > 0 && place < length - 1,
                GroupKind::Arena => matches!(place, 3 | 4 | 10 | 11),
                _ => false,
            };
            self.columns.push(Column { level, is_pit: kind == GroupKind::Pit, has_ledge, stage });
        }
        self.stage_progress += length;
        self.newest = Group { kind, start, length };
        self.newest
    }

    /// The next kind of group, and the most columns that it has room for. A pit always lies between two
    /// level stretches, so there is a run-up and a place to land.
    fn next_kind(&self, level: u32, tuning: &Tuning, random: &mut Random) -> (GroupKind, u32) {
        use GroupKind::*;
        // Jumps from a ledge need headroom, so ledges and arenas keep to the lower levels.
        let is_low = level <= 4;
        let wish = match self.newest.kind {
            Arena => Pit,
            Flat if self.stage_progress >= tuning.stage_length => {
                if is_low {
                    Arena
                } else {
                    StepsDown
                }
            }
            Flat => [StepsUp, StepsDown, StepsDown, Pit, Pit, Ledge, Ledge][random.whole(0, 6) as usize],
            StepsDown if random.chance(0.3) => Ledge,
            _ => Flat,
        };
        let room = |kind| match kind {
            StepsUp => HIGHEST_LEVEL - level,
            StepsDown => level,
            Pit => self.widest_pit,
            Ledge if !is_low => 0,
            _ => u32::MAX,
        };
        let kind = match wish {
            _ if room(wish) >= wish.lengths().0 => wish,
            _ if is_low => StepsUp,
            _ => StepsDown,
        };
        (kind, room(kind))
    }
}
