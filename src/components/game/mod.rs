//! The view of the game on the table.

mod confirm;
mod moves;
mod notes;
mod options;
mod status;
mod view;

pub use options::options_card;
pub use view::game_view;
