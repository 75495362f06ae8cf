//! Styled text, and the terminal that shows it.

mod line;
mod look;
mod qr;
mod stage;

pub(crate) use line::{Line, beside, spans, wrap};
pub(crate) use look::Look;
pub use qr::qr_code;
pub(crate) use stage::{Canvas, Key, Stage, restore, ring, size};
