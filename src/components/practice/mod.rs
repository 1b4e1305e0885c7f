//! The practice view: lessons, puzzles and the user's own mistakes.

mod trainer;
mod view;

use dame_rules::{Color, Game};
use dame_worker::Fault;

pub use view::Practice;

use crate::browser::storage;
use crate::components::App;
use crate::practice;

/// Keeps one side's faults as puzzles, and counts those of them that wait to be solved.
pub fn remember_mistakes(_: App, game: &Game, faults: &[Fault], side: Color) -> usize {
    storage::with(|store| practice::remember_mistakes(store, game, faults, side))
}
