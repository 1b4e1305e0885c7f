//! Sentences: guide.
