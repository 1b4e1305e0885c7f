//! Sentences: coach.
