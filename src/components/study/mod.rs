//! The study view: files, set-up, a tree of variations and the computer's analysis.

mod analysis;
mod desk;
mod export;
mod file_card;
mod input;
mod library;
mod notes;
mod parts;
mod position;
mod set_up;
mod share;
mod tree;
mod view;

pub use export::{export, open_saved};
pub use view::study_view;
