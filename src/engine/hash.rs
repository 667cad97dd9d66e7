//! Bit mixers for hashing packed states. They give the same result on every machine.

/// Mixes a number's bits with one 128-bit multiplication, so that every bit of the result depends on all
/// of them. Sums of such hashes are still good hashes.
#[inline]
pub(crate) fn strong_mix(number: u64) -> u64 {
    let product = u128::from(number ^ 0x2545_F491_4F6C_DD1D) * 0x9E37_79B9_7F4A_7C15;
    (product >> 64) as u64 ^ product as u64
}

/// Mixes a number's bits with one 64-bit multiplication. It is cheaper than [`strong_mix`], and weaker.
#[inline]
pub(crate) fn fast_mix(number: u64) -> u64 {
    let product = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    product ^ product >> 32
}
