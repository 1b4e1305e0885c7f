//! Hints, warnings and reviews. Every claim comes with a line that shows it.

mod fault;
mod hint;
mod review;
mod shown;

pub use fault::{Fault, check_last_move};
pub use hint::{Hint, Motive, hint};
pub use review::{Review, review};
pub use shown::Shown;
