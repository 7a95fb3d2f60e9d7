//! The bytes of pictures and tables, wherever they then go.

mod picture;
mod table;
pub mod trace;

pub use picture::{png, red_green_blue};
pub use table::{FOR_SPREADSHEETS, lined_up, trials};
