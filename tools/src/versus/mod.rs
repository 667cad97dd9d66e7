//! Timing our solver against other programs, and one build against another, on the same deals in one run.

mod attempt;
mod build;
mod coolo;
mod ksolve;
mod lonelybot;
mod report;

pub(crate) use build::VersusBuild;
pub(crate) use coolo::VersusCoolo;
pub(crate) use ksolve::VersusKsolve;
pub(crate) use lonelybot::VersusLonelybot;
