//! Views: coach.
