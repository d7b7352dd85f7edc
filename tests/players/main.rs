//! Modelled players: programs that see late, press imprecisely and miss things, as people do. The games are tuned by them.
//!
//! The tests hold each game to its promises on a few seeds. This prints the tables in the manual:
//!
//! ```sh
//! PLAYER_SEEDS=200 cargo test --release --test players -- --nocapture --test-threads 1
//! ```

mod assignments;
mod brawler;
mod flappy;
mod planes;

/// What `play` gives for each seed, using every core.
fn on_seeds<T: Send>(usual_count: u32, play: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let count = std::env::var("PLAYER_SEEDS").map_or(usual_count, |count| count.parse().unwrap());
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let share = |first| (0..count).skip(first).step_by(threads).map(&play).collect::<Vec<_>>();
        let shares: Vec<_> = (0..threads).map(|first| scope.spawn(move || share(first))).collect();
        shares.into_iter().flat_map(|share| share.join().unwrap()).collect()
    })
}

/// The value that this share of the values lie below: 0.5 gives the median.
fn quantile<T: Ord>(values: impl IntoIterator<Item = T>, share: f64) -> T {
    let mut values: Vec<T> = values.into_iter().collect();
    values.sort();
    values.swap_remove(((values.len() - 1) as f64 * share).round() as usize)
}
