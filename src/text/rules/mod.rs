//! Sentences: rules.
