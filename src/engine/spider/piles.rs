//! The number of piles, and sets of piles as bits.

/// How many piles every Spider game has.
pub(crate) const PILES: usize = 10;

/// The numbers of a mask's set bits, lowest first.
#[inline]
pub(crate) fn set_bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let bit = mask.trailing_zeros() as usize;
        mask &= mask - 1;
        Some(bit)
    })
}
