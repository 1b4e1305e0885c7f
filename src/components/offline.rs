//! Offline readiness and updates.
