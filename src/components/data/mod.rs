//! The record, the archive, backups, and what the user is told when something fails.

mod archive;
mod backup;
mod notices;
mod panic;
mod parts;
mod record;
mod replay;

pub use archive::archive_panel;
pub use backup::data_panel;
pub use notices::storage_notices;
pub use panic::install_panic_page;
pub use record::record_card;
