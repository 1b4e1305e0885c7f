//! The study in hand, as plain Rust: a tree of moves, the place in it, and what changes them.

mod draft;
mod in_hand;
pub mod outline;
mod pasted;
mod shelf;
pub mod tags;
#[cfg(test)]
mod tests;

pub use draft::{Draft, Impossible, check};
pub use in_hand::{Action, Full, Step, Study};
pub use pasted::Pasted;
pub use shelf::{MOST_EARLIER, Shelf};
