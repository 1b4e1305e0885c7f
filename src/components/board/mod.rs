//! The one board, for pointer, keys and screen reader alike.

mod cells;
mod diagram;
mod drag;
mod drawing;
mod grid;
mod keys;
mod move_field;
mod state;
mod status;

pub use crate::play::{Lock, Scene};
pub use diagram::Diagram;
pub use drawing::piece_icon;
pub use grid::Board;
pub use move_field::MoveField;
pub use state::BoardState;
pub use status::StatusLine;
