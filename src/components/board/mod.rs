//! The one board, for pointer, keys and screen reader alike.

mod animation;
mod cells;
mod diagram;
mod drag;
mod drawing;
mod finger;
mod grid;
mod keys;
mod move_field;
mod status;
mod stepper;
mod view;

pub use diagram::Diagram;
pub use drawing::{UNIT as SQUARE_UNIT, arrow as arrow_outline, piece_icon};
pub use move_field::move_field;
pub use status::status_line;
pub use stepper::{listen_for_steps, step_buttons, worded_steps};
pub use view::{Drawings, board, board_under};
