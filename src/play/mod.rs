//! The game in progress.
