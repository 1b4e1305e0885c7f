//! Views: study.
