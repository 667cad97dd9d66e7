//! What only training does to a net: making a new one, finding its gradient, and following that.

mod adam;
mod gradient;
mod untrained;

pub(crate) use adam::Adam;
pub(crate) use gradient::{Gradient, JudgeTrace};
