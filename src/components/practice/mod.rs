//! The practice view: lessons, puzzles and the user's own mistakes.

mod trainer;
mod view;

pub use view::Practice;
