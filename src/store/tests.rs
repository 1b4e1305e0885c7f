//! The store, on a device that can be full, blocked or switched off.
