//! Views: board.
