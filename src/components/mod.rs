//! Views: they draw signals and report what the user meant.

pub mod board;
pub mod coach;
pub mod data;
pub mod game;
pub mod guide;
pub mod offline;
pub mod practice;
pub mod shell;
pub mod study;
pub mod widgets;

pub use shell::{App, Panel, use_app};
