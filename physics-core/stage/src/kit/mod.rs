//! Bookkeeping that several lessons need. They cannot share it with each other, so it is here.

mod capped;
mod one_body;

pub use capped::Capped;
