//! Views: they draw signals and report what the user meant.
//!
//! A module uses only those in the groups above it.

pub mod staging;

pub mod app;

pub mod widgets;

pub mod board;
pub mod offline;
pub mod table;

pub mod coach;
pub mod guide;

pub mod practice;
pub mod study;

pub mod data;

pub mod game;

pub mod shell;

pub use app::{App, Panel, use_app};
