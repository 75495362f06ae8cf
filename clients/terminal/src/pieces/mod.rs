//! What several games draw.

pub(crate) mod cards;
mod gauges;
mod grid;

pub(crate) use gauges::{bar, minutes};
pub(crate) use grid::{Cursor, Grid, ruling, steer, top_ruling};
