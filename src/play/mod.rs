//! The game in progress, as plain Rust.

mod opponent;
mod settings;
mod view;

pub use opponent::Opponent;
pub use settings::{Labels, Settings, Speed, Theme};
pub use view::View;
