//! Everything the user keeps, as plain Rust over a [`Device`]. `docs/storage.md` has the formats.

pub mod archive;
mod aside;
mod backup;
mod database;
mod device;
mod format;
mod game;
mod keys;
mod notes;
mod record;
mod restore;
mod settings;
mod slots;
#[cfg(test)]
mod tests;

pub use aside::Aside;
pub use backup::{Backup, BackupError, MAX_BACKUP_BYTES, fuzz};
pub use device::{Device, Memory, Trouble};
pub use format::Unreadable;
pub use game::{Ending, GameResult, SavedGame, read_game};
pub use keys::{OTHER_STUDY, PREFIX, STUDY};
pub use notes::Book;
pub use record::{Score, Tally};
pub use restore::Restored;
pub use slots::{Conflict, Slot};

use device::Buffered;

/// A key and the text stored under it.
pub type Item = (String, String);

/// One tab's access to the user's data. Every call reads the device, since other tabs write too.
pub struct Store {
    device: Buffered,
    /// What each slot held when this tab last loaded or saved it.
    seen: Vec<(Slot, Option<String>)>,
    /// The slot of the last save, until it is loaded again.
    saved_last: Option<Slot>,
    /// The table read last, and its text.
    parsed: (Option<String>, notes::Table),
    news: News,
}

/// What has happened that the page should act on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct News {
    /// Something other than a running game or the settings has changed.
    pub changed: bool,
    /// Something waits to be moved to the database.
    pub to_database: bool,
    /// A game has gone to the archive.
    pub archived: bool,
    /// Something could not be read, and was set aside.
    pub set_aside: Option<Unreadable>,
}

impl Store {
    /// Reads nothing yet.
    pub fn new(device: Box<dyn Device>) -> Self {
        Self {
            device: Buffered::new(device),
            seen: Vec::new(),
            saved_last: None,
            parsed: Default::default(),
            news: News::default(),
        }
    }

    /// Completes whatever a closed tab left half done, and finds what cannot be read.
    pub fn recover(&mut self) {
        self.news.to_database = !self.waiting().is_empty();
        self.reclaim();
        self.record_finished_games();
    }

    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    /// Why something is held only in memory, if anything is.
    pub fn trouble(&self) -> Option<Trouble> {
        self.device.trouble()
    }

    /// Removes every key of ours, and no other.
    pub fn delete_all(&mut self) {
        for key in self.device.keys() {
            self.device.remove(&key);
        }
        self.news.changed = true;
    }
}
