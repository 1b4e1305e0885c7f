//! Everything the user keeps, as plain Rust over a [`Device`]. `docs/storage.md` has the formats.

pub mod archive;
mod aside;
mod backup;
mod clock;
mod database;
mod device;
mod document;
mod edits;
mod format;
mod keys;
mod merge;
mod notes;
pub mod players;
mod record;
mod released_studies;
mod restore;
mod reviews;
mod settings;
mod slots;
pub mod studies;
#[cfg(test)]
mod tests;

pub use aside::Aside;
pub use backup::{Backup, BackupError, MAX_BACKUP_BYTES, fuzz};
pub use clock::Clock;
pub use database::Query;
pub use device::{Device, Item, Memory, Trouble};
pub use document::{Document, Ending, GameResult};
pub use format::{Unreadable, revision};
pub use keys::{PREFIX, RELEASED_STUDIES, STUDY};
pub use merge::Restored;
pub use notes::{Book, note_key};
pub use record::{Entry, Score, Tally};
pub use released_studies::Released;
pub use slots::{Conflict, Slot};
pub use studies::Stamp;

use device::Buffered;

/// One tab's access to the user's data. Every call reads the device, since other tabs write too.
pub struct Store {
    /// Milliseconds since 1970, as the caller last set them.
    pub now: u64,
    random: fastrand::Rng,
    device: Buffered,
    /// What each slot held when this tab last loaded or saved it.
    seen: Vec<(Slot, Option<String>)>,
    /// The table read last and its text: of the notes, and apart from them of the results.
    parsed: [(Option<String>, notes::Table); 2],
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
    pub fn new(device: Box<dyn Device>, seed: u64) -> Self {
        Self {
            now: 0,
            random: fastrand::Rng::with_seed(seed),
            device: Buffered::new(device),
            seen: Vec::new(),
            parsed: Default::default(),
            news: News::default(),
        }
    }

    /// Completes whatever a closed tab left half done, and finds what cannot be read.
    pub fn recover(&mut self) {
        self.news.to_database = !self.waiting().is_empty();
        self.record_finished_games();
    }

    /// An id for a new document, unique across devices.
    pub fn new_id(&mut self) -> String {
        format!("{:016x}", self.random.u64(..))
    }

    /// For when the archive has changed in the database itself.
    pub fn note_archive_change(&mut self) {
        (self.news.changed, self.news.archived) = (true, true);
    }

    pub fn news(&self) -> News {
        self.news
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
