//! Hints and game review.
