//! What several games draw.

pub(crate) mod cards;
mod gauges;
mod grid;
mod menu;

pub(crate) use gauges::{bar, minutes};
pub(crate) use grid::{Cursor, Grid, ruling, steer, top_ruling};
pub(crate) use menu::menu_rows;
