//! Sentences: data.
