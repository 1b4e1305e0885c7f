//! Views: data.
