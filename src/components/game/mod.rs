//! Views: game.
