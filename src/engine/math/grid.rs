//! The broad phase: finds which of many rectangles overlap, without trying every pair.

use crate::engine::Rect;

/// Finds the overlaps between two lists at a cost that grows with the things and the hits, not with their
/// product, however large the world is. Keep one in the game's state: it reuses its memory, so it soon stops
/// allocating, and since it holds nothing between calls, a clone starts empty and costs nothing.
///
/// ```
/// use stepcade::{Grid, Rect};
///
/// let shots = [Rect::new(500.0, 0.0, 4.0, 12.0), Rect::new(10.0, 10.0, 4.0, 12.0)];
/// let enemies = [Rect::new(0.0, 0.0, 40.0, 40.0), Rect::new(90.0, 0.0, 40.0, 40.0)];
/// let mut grid = Grid::default();
/// assert_eq!(grid.pairs(shots, enemies), [(1, 0)]);
/// ```
// There is a grid for each power of two. A target goes into the finest whose cells are as large as it is, in
// the cell of its top left corner, so a seeker looks a little up and to the left of itself. Empty cells take
// no memory: cells are hashed into buckets, in a way that keeps the neighbours in a row side by side.
#[derive(Debug, Default)]
pub struct Grid {
    unsorted: Vec<Entry>,
    /// Bucket by bucket.
    entries: Vec<Entry>,
    /// Where each bucket starts in `entries`, and where the last ends. There are `last_bucket + 1` buckets.
    starts: Vec<u32>,
    /// One less than a power of two, so that it is also a mask.
    last_bucket: u32,
    /// A bit for each level that holds a target. A cell of a level is `1 << level` pixels wide.
    levels: u32,
    /// The size of the largest target of each level.
    reach: [u32; 32],
    /// The first `found` of these are the answer.
    pairs: Vec<(usize, usize)>,
    found: usize,
    /// How many rows and entries it has looked at.
    #[cfg(test)]
    work: usize,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    /// Left, top, right and bottom.
    edges: [f64; 4],
    row: Row,
    target: u32,
}

/// A row of cells: its number and its level, packed together.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Row(u32);

/// Entries that wait to be tried, for many seekers. Trying them in one long loop is quicker than in a short loop for
/// each row, whose end the processor cannot predict.
struct Batch {
    /// The first `searched` of these are in use.
    searches: [Search; SEARCHES],
    searched: usize,
    /// The first `waiting` of these are in use. Each is four times the place of a search, plus which of its entries.
    candidates: [u8; 4 * SEARCHES],
    waiting: usize,
}

/// As many as a candidate's byte can name.
const SEARCHES: usize = 64;

/// A seeker's look at up to four entries in one row, from `first` on.
#[derive(Clone, Copy)]
struct Search {
    edges: [f64; 4],
    row: Row,
    seeker: usize,
    first: u32,
}

/// Cells of 32 pixels. This leaves five bits of a row's number free for its level.
const FINEST_LEVEL: u32 = 5;

impl Grid {
    /// A grid that has taken its memory already, for up to this many targets and as many pairs.
    pub fn with_capacity(targets: usize) -> Grid {
        Grid {
            unsorted: Vec::with_capacity(targets),
            entries: Vec::with_capacity(targets),
            starts: Vec::with_capacity(bucket_count(targets) + 1),
            pairs: Vec::with_capacity(targets + 4 * SEARCHES),
            ..Grid::default()
        }
    }

    /// The positions `(seeker, target)` in the two lists of every pair that overlaps: each once, in the order
    /// of the seekers. It is fastest when the seekers are the smaller things. Give it bounds, then ask
    /// [`Shape`](crate::Shape) about the few pairs that come back.
    pub fn pairs(
        &mut self,
        seekers: impl IntoIterator<Item = Rect>,
        targets: impl IntoIterator<Item = Rect>,
    ) -> &[(usize, usize)] {
        self.unsorted.clear();
        (self.found, self.levels, self.reach) = (0, 0, [0; 32]);
        for bounds in targets {
            self.add(bounds);
        }
        self.sort_into_buckets();
        let mut batch = Batch::EMPTY;
        for (seeker, bounds) in seekers.into_iter().enumerate() {
            self.seek(seeker, edges(bounds), &mut batch);
        }
        self.try_batch(&mut batch);
        &self.pairs[..self.found]
    }

    fn add(&mut self, bounds: Rect) {
        let edges = edges(bounds);
        let (left, top) = (edges[0] as i32, edges[1] as i32);
        let size = left.abs_diff(edges[2] as i32).max(top.abs_diff(edges[3] as i32));
        let level = (u32::BITS - size.saturating_sub(1).leading_zeros()).clamp(FINEST_LEVEL, 31);
        self.levels |= 1 << level;
        self.reach[level as usize] = self.reach[level as usize].max(size);
        let target = self.unsorted.len() as u32;
        self.unsorted.push(Entry { edges, row: Row::new(top >> level, level), target });
    }

    /// A counting sort: count each bucket, add the counts up, and fill each bucket from its end.
    fn sort_into_buckets(&mut self) {
        let buckets = bucket_count(self.unsorted.len());
        self.last_bucket = buckets as u32 - 1;
        self.starts.clear();
        self.starts.resize(buckets + 1, 0);
        let starts = self.starts.as_mut_slice();
        for entry in &self.unsorted {
            starts[entry.bucket(self.last_bucket)] += 1;
        }
        let mut total = 0;
        for start in &mut *starts {
            total += *start;
            *start = total;
        }
        self.entries.clone_from(&self.unsorted);
        for entry in &self.unsorted {
            let start = &mut starts[entry.bucket(self.last_bucket)];
            *start -= 1;
            self.entries.as_mut_slice()[*start as usize] = *entry;
        }
    }

    #[inline(always)]
    fn seek(&mut self, seeker: usize, edges: [f64; 4], batch: &mut Batch) {
        let mut levels = self.levels;
        while levels != 0 {
            let level = levels.trailing_zeros();
            levels &= levels - 1;
            let reach = self.reach[level as usize];
            let first_cell = |edge: f64| (edge as i32).saturating_sub_unsigned(reach) >> level;
            let (left, top) = (first_cell(edges[0]), first_cell(edges[1]));
            let (right, bottom) = (edges[2] as i32 >> level, edges[3] as i32 >> level);

            if i64::from(right - left + 1) * i64::from(bottom - top + 1) > i64::from(self.last_bucket) {
                // For a huge seeker it is quicker to try every entry.
                for first in 0..self.entries.len() as u32 {
                    let row = self.entries[first as usize].row;
                    if row.level() == level {
                        self.queue(Search { edges, row, seeker, first }, first + 1, batch);
                    }
                }
                continue;
            }
            for number in top..bottom + 1 {
                let row = Row::new(number, level);
                let (from, to) = (row.bucket(left, self.last_bucket), row.bucket(right, self.last_bucket));
                // A slice, because indexing a `Vec` is a function call in a build for size.
                let starts = self.starts.as_slice();
                let (mut first, end) = (starts[from], starts[to + 1]);
                if from > to {
                    // The cells run past the last bucket, and on from the first.
                    self.queue(Search { edges, row, seeker, first }, self.entries.len() as u32, batch);
                    first = 0;
                }
                self.queue(Search { edges, row, seeker, first }, end, batch);
            }
        }
    }

    /// Lines up the entries from the search's first to `end`, four at a time.
    #[inline(always)]
    fn queue(&mut self, mut search: Search, end: u32, batch: &mut Batch) {
        #[cfg(test)]
        (self.work += 1 + (end - search.first) as usize);
        loop {
            if batch.searched >= SEARCHES {
                self.try_batch(batch);
            }
            batch.searches[batch.searched] = search;
            // All four are written, and those past the end are written over. `min` only spares checks of bounds.
            let (at, candidate) = (batch.waiting.min(4 * SEARCHES - 4), 4 * batch.searched as u8);
            batch.candidates[at] = candidate;
            batch.candidates[at + 1] = candidate + 1;
            batch.candidates[at + 2] = candidate + 2;
            batch.candidates[at + 3] = candidate + 3;
            batch.searched += 1;
            let remaining = end - search.first;
            if remaining <= 4 {
                batch.waiting += remaining as usize;
                return;
            }
            batch.waiting += 4;
            search.first += 4;
        }
    }

    fn try_batch(&mut self, batch: &mut Batch) {
        if self.pairs.len() < self.found + batch.waiting {
            self.pairs.resize(self.found + batch.waiting, (0, 0));
        }
        let (entries, pairs, mut found) = (self.entries.as_slice(), self.pairs.as_mut_slice(), self.found);
        for &candidate in &batch.candidates[..batch.waiting] {
            let Search { edges, row, seeker, first } = &batch.searches[candidate as usize / 4];
            let entry = &entries[*first as usize + candidate as usize % 4];
            let [left, top, right, bottom] = entry.edges;
            let is_hit = (left < edges[2]) & (edges[0] < right) & (top < edges[3]) & (edges[1] < bottom);
            // Every pair is written, and only a hit is kept: an `if` or `&&` is a branch that cannot be predicted.
            pairs[found] = (*seeker, entry.target as usize);
            // Other rows share the buckets. Their targets are left for their own turn, or they would count twice.
            found += usize::from(is_hit & (entry.row == *row));
        }
        (self.found, batch.searched, batch.waiting) = (found, 0, 0);
    }
}

impl Clone for Grid {
    fn clone(&self) -> Grid {
        Grid::default()
    }
}

impl Batch {
    const EMPTY: Batch = Batch {
        searches: [Search { edges: [0.0; 4], row: Row(0), seeker: 0, first: 0 }; SEARCHES],
        searched: 0,
        candidates: [0; 4 * SEARCHES],
        waiting: 0,
    };
}

impl Entry {
    fn bucket(&self, last_bucket: u32) -> usize {
        self.row.bucket(self.edges[0] as i32 >> self.row.level(), last_bucket)
    }
}

impl Row {
    fn new(number: i32, level: u32) -> Row {
        Row((number as u32) << FINEST_LEVEL | level)
    }

    fn level(self) -> u32 {
        self.0 % (1 << FINEST_LEVEL)
    }

    /// Multiplying by a large odd number scatters the rows, and the columns follow one another from there.
    fn bucket(self, column: i32, last_bucket: u32) -> usize {
        let scattered = u64::from(self.0).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((scattered as u32).wrapping_add(column as u32) & last_bucket) as usize
    }
}

fn bucket_count(targets: usize) -> usize {
    (targets * 4).next_power_of_two()
}

fn edges(rect: Rect) -> [f64; 4] {
    [rect.x, rect.y, rect.right(), rect.bottom()]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::Random;
    use crate::testing::check;

    fn rects() -> impl Strategy<Value = Vec<Rect>> {
        let on_cell_edge = || (-8..8).prop_map(|cells| f64::from(cells * 32));
        let place = || prop_oneof![8 => -300.0..300.0, 3 => on_cell_edge(), 1 => -1e10..1e10];
        let size = || prop_oneof![8 => 0.0..70.0, 3 => on_cell_edge().prop_map(f64::abs), 1 => 0.0..3e10];
        let rect = (place(), place(), size(), size()).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h));
        proptest::collection::vec(rect, 0..80)
    }

    #[test]
    fn it_finds_the_same_pairs_as_the_double_loop() {
        let grid = std::cell::RefCell::new(Grid::default());
        check(600, (rects(), rects()), |(seekers, targets)| {
            let all =
                (0..seekers.len()).flat_map(|seeker| (0..targets.len()).map(move |target| (seeker, target)));
            let expected: Vec<_> =
                all.filter(|&(seeker, target)| seekers[seeker].overlaps(targets[target])).collect();
            let mut found = grid.borrow_mut().pairs(seekers, targets).to_vec();
            assert!(found.is_sorted_by_key(|&(seeker, _)| seeker));
            found.sort();
            assert_eq!(found, expected);
        });
    }

    fn scattered(count: usize, size: f64, world: f64, random: &mut Random) -> Vec<Rect> {
        (0..count)
            .map(|_| Rect::new(random.between(0.0, world), random.between(0.0, world), size, size))
            .collect()
    }

    #[test]
    fn its_work_follows_things_plus_hits_in_any_world_even_beside_a_giant() {
        let random = &mut Random::new(1);
        for (shots, world) in
            [(1000, 300.0), (10_000, 1000.0), (10_000, 4000.0), (100_000, 12_650.0), (10_000, 1e9)]
        {
            let mut enemies = scattered(shots / 5, 32.0, world, random);
            enemies.push(Rect::new(-2e6, 0.0, 1e6, 1e6));
            let mut grid = Grid::default();
            let hits = grid.pairs(scattered(shots, 6.0, world, random), enemies).len();
            assert!(grid.work < 8 * (shots + hits), "{} steps for {shots} shots and {hits} hits", grid.work);
        }
    }

    #[test]
    fn it_reuses_its_memory_and_a_clone_takes_none() {
        let things = scattered(500, 20.0, 400.0, &mut Random::new(2));
        let mut grid = Grid::default();
        let [first, second] = [500, 400].map(|count| {
            grid.pairs(things[..count].iter().copied(), things[..count].iter().copied());
            (grid.entries.as_ptr(), grid.starts.as_ptr(), grid.pairs.as_ptr())
        });
        assert_eq!(first, second);
        assert_eq!(grid.clone().entries.capacity(), 0);
    }
}
