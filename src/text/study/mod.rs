//! Sentences: study.
