//! Sets of up to 64 small numbers.

/// The numbers of the bits that are set, lowest first.
#[inline(always)]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = std::num::NonZero::new(set)?.trailing_zeros() as usize;
        set &= set - 1;
        Some(bit)
    })
}
