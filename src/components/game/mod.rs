//! The game: its state at the page's root, and the view that shows it.

mod computer;
mod confirm;
mod links;
mod moves;
mod notes;
mod options;
mod slots;
mod status;
mod table;
mod view;

pub use crate::play::Action;
pub use options::options_card;
pub use table::{Table, use_table};
pub use view::game_view;

/// Gives the focus to the board, when what had it goes away.
pub fn focus_board() {
    // The board may be about to be drawn anew.
    leptos::prelude::request_animation_frame(|| super::widgets::focus("#board [tabindex='0']"));
}
