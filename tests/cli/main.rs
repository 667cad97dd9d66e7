//! Tests of the `patience` command, run as a user runs it.

mod auto;
mod deal;
mod hint;
mod play;
mod resume;
mod solve;
mod summary;
mod support;
mod survey;
