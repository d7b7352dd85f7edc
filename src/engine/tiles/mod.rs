//! A level that is written as text, one sign for each tile.

mod sliding;
#[cfg(test)]
mod tests;

pub use sliding::Slide;

use std::ops::Range;

use crate::engine::{Error, Rect, Vec2, vec2};

/// A space is empty too.
const EMPTY: char = '.';
/// A body that rests against a tile can be inside it by a rounding error. So much does not count.
const SLACK: f64 = 1e-6;

/// What a sign of a [`TileMap`] stands for. Each takes the frame of the sprite sheet that shows it.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    blocks: Blocks,
    frame: Option<u32>,
    covered_frame: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Blocks {
    Nothing,
    Falling,
    Everything,
}

impl Tile {
    /// It marks a place, such as the start or a coin. It stops nothing, and the game draws it itself, if at all.
    pub const MARKER: Tile = Tile { blocks: Blocks::Nothing, frame: None, covered_frame: None };

    /// It stops nothing, like a bush or spikes.
    pub const fn open(frame: u32) -> Tile {
        Tile { frame: Some(frame), ..Tile::MARKER }
    }

    /// It stops a body from every side.
    pub const fn solid(frame: u32) -> Tile {
        Tile { blocks: Blocks::Everything, ..Tile::open(frame) }
    }

    /// A body can jump up through it, and land on it.
    pub const fn one_way(frame: u32) -> Tile {
        Tile { blocks: Blocks::Falling, ..Tile::open(frame) }
    }

    /// Another frame for where the same sign is above it, as earth lies under grass.
    pub const fn covered(self, frame: u32) -> Tile {
        Tile { covered_frame: Some(frame), ..self }
    }
}

/// A level of square tiles, with its top left corner at the world's origin. Keep it in the game's state, and draw
/// it with [`Scene::map`](crate::Scene::map).
///
/// ```
/// use stepcade::{Rect, Tile, TileMap, vec2};
///
/// const LEGEND: &[(char, Tile)] = &[('#', Tile::solid(0)), ('=', Tile::one_way(1)), ('P', Tile::MARKER)];
/// let map = TileMap::read(".P..\n.==.\n####", 32.0, LEGEND)?;
///
/// let hero = map.find('P').next().unwrap();
/// let slide = map.slide(hero, vec2(5.0, 9.0));
/// assert_eq!((slide.body, slide.is_on_ground), (Rect::new(37.0, 0.0, 32.0, 32.0), true));
/// # Ok::<(), stepcade::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TileMap {
    /// Row by row.
    signs: Vec<char>,
    columns: usize,
    tile_size: f64,
    legend: &'static [(char, Tile)],
}

impl TileMap {
    /// Each line is a row, in which a dot or a space is empty. Blank lines before and after the rows are left out.
    /// The error names the line and the column of a sign that the legend lacks.
    pub fn read(text: &str, tile_size: f64, legend: &'static [(char, Tile)]) -> Result<TileMap, Error> {
        let text = text.trim_start_matches('\u{feff}').trim_end().replace("\r\n", "\n");
        let lines = text.split(['\n', '\r']).map(str::trim_end).zip(1..);
        let lines: Vec<(&str, usize)> = lines.skip_while(|(line, _)| line.is_empty()).collect();
        let columns = lines.iter().map(|(line, _)| line.chars().count()).max().unwrap_or_default();
        if columns == 0 || !tile_size.is_normal() || tile_size < 0.0 {
            return Err(Error::new("error.map_empty", &[]));
        }
        let mut map = TileMap { signs: Vec::new(), columns, tile_size, legend };
        for (line, number) in lines {
            for (sign, column) in line.chars().chain(std::iter::repeat(EMPTY)).zip(1..=columns) {
                if map.meaning_of(sign).is_none() && sign != EMPTY && sign != ' ' {
                    let known: String = legend.iter().flat_map(|&(sign, _)| [' ', sign]).collect();
                    let error = Error::new("error.map_sign", &[&sign.escape_debug(), &column, &known]);
                    return Err(error.on_line(number));
                }
                map.signs.push(sign);
            }
        }
        Ok(map)
    }

    /// The whole map.
    pub fn bounds(&self) -> Rect {
        Rect::at(Vec2::ZERO, vec2(self.columns as f64, self.rows() as f64) * self.tile_size)
    }

    /// The squares that have this sign, row by row.
    pub fn find(&self, sign: char) -> impl Iterator<Item = Rect> {
        self.find_in(self.bounds(), sign)
    }

    /// The squares with this sign that overlap an area, such as the hero's body.
    pub fn find_in(&self, area: Rect, sign: char) -> impl Iterator<Item = Rect> {
        self.indices_in(area).filter(move |&index| self.signs[index] == sign).map(|index| self.square(index))
    }

    /// Empties the square at a point, as when a coin is taken.
    pub fn clear(&mut self, point: Vec2) {
        if self.bounds().contains(point) {
            let [column, row] = [point.x, point.y].map(|at| (at / self.tile_size) as usize);
            self.signs[row * self.columns + column] = EMPTY;
        }
    }

    /// A camera for [`Scene::look_from`](crate::Scene::look_from) that has `target` in the middle of a view of this
    /// size, but shows nothing outside the map. A map that is smaller than the view stands in its middle.
    pub fn camera(&self, target: Vec2, view: Vec2) -> Vec2 {
        let room = self.bounds().size() - view;
        let least = vec2(room.x.min(0.0), room.y.min(0.0)) / 2.0;
        (target - view / 2.0).clamp(least, room)
    }

    /// The square and the frame of each tile that shows in an area.
    pub(crate) fn pictures(&self, area: Rect) -> impl Iterator<Item = (Rect, u32)> {
        self.indices_in(area).filter_map(|index| {
            let tile = self.meaning_of(self.signs[index])?;
            let is_covered = index >= self.columns && self.signs[index - self.columns] == self.signs[index];
            Some((self.square(index), tile.covered_frame.filter(|_| is_covered).or(tile.frame)?))
        })
    }

    fn rows(&self) -> usize {
        self.signs.len() / self.columns
    }

    fn meaning_of(&self, sign: char) -> Option<Tile> {
        self.legend.iter().find(|&&(other, _)| other == sign).map(|&(_, tile)| tile)
    }

    fn square(&self, index: usize) -> Rect {
        let corner = vec2((index % self.columns) as f64, (index / self.columns) as f64) * self.tile_size;
        Rect::at(corner, vec2(self.tile_size, self.tile_size))
    }

    fn indices_in(&self, area: Rect) -> impl Iterator<Item = usize> {
        let columns = self.span(area.x, area.right(), self.columns);
        let rows = self.span(area.y, area.bottom(), self.rows());
        rows.flat_map(move |row| columns.clone().map(move |column| row * self.columns + column))
    }

    /// Which of `count` columns or rows lie between two edges.
    fn span(&self, from: f64, to: f64, count: usize) -> Range<usize> {
        // `as usize` makes 0 of a negative number.
        ((from + SLACK) / self.tile_size) as usize..count.min(((to - SLACK) / self.tile_size).ceil() as usize)
    }
}
