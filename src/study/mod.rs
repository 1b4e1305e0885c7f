//! The study in hand.
