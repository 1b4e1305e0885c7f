//! The game in progress, as plain Rust.

pub mod board;
pub mod link;
mod opponent;
mod settings;
mod trouble;
mod view;

pub use board::{Lock, Ply, Scene};
pub use link::Setup;
pub use opponent::Opponent;
pub use settings::{Labels, Settings, Speed, Theme};
pub use trouble::Trouble;
pub use view::View;
