//! The messages between the page and the engine's worker.

mod messages;

pub use messages::*;
