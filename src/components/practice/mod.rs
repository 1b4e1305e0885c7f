//! Views: practice.
