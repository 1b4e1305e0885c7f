//! The only code that touches storage, workers, sound, the clipboard or the address.

pub mod files;
pub mod offline;
pub mod storage;
