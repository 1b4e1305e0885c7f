//! Sentences: practice.
