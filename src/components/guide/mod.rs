//! Views: guide.
