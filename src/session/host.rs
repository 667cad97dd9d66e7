//! System time and randomness, which the library never reads for itself.

/// The time and the randomness of the system that a [`Session`](super::Session) runs on.
pub trait Host {
    /// The time, in milliseconds since 1970. Saves and results are dated by it.
    fn unix_ms(&self) -> u64;

    /// Milliseconds since any fixed moment, on a clock that is never set. Games are timed by it.
    fn monotonic_ms(&self) -> u64;

    /// A random number, for a new deal or a game's id.
    fn random(&self) -> u32;
}
