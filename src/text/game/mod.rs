//! Sentences: game.
