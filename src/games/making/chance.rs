//! The random numbers behind every board, and the ways in which searches use them.

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

/// Its sequence is fixed for good, unlike that of `rand`'s default generator.
pub type Random = Pcg64Mcg;

/// Each attempt has numbers of its own, so that it does not matter which core runs it.
pub fn for_attempt(seed: u64, board_number: u64, attempt: usize) -> Random {
    let mix = |seed: u64, part: u64| Random::seed_from_u64(seed).random::<u64>() ^ part;
    Random::seed_from_u64(mix(mix(seed, board_number), attempt as u64))
}

pub fn pick<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.random_range(0..items.len())]
}
