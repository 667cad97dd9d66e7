//! Tests of the `patience` command, run as a user runs it.

mod analyse;
mod auto;
mod backup;
mod compare;
mod deal;
mod encodings;
mod escapes;
mod follow;
mod gaps;
mod goals;
#[cfg(unix)]
mod hangup;
mod hint;
mod manual;
mod means;
mod play;
#[cfg(unix)]
mod pty;
mod resume;
mod review;
#[cfg(unix)]
mod saves;
mod solve;
mod summary;
mod support;
mod survey;
#[cfg(unix)]
mod table;
mod typed;
