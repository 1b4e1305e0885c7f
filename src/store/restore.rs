//! Merging a backup into what is here. Nothing on either side is dropped.

use super::notes::{Book, Row, Table};
use super::{Backup, Item, SavedGame, Slot, Store, Unreadable, format, keys, record};
use crate::choices::Settings;

/// What a backup added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub running_games: usize,
    /// Unfinished games that went to the because their slot holds another.
    pub displaced_games: usize,
    pub archived_games: usize,
    pub results: usize,
    pub notes: usize,
    pub studies: usize,
    pub unreadable: usize,
}

/// A stored value of any kind, checked.
pub enum Value {
    Settings(Settings),
    Results(Table),
    Notes(Book, Table),
    Game(Slot, Box<SavedGame>),
}

impl Value {
    pub fn read(key: &str, text: &str) -> Result<Self, Unreadable> {
        if key == keys::SETTINGS {
            format::read(text).map(Self::Settings)
        } else if key == keys::RESULTS {
            format::read(text).map(Self::Results)
        } else if let Some(book) = Book::ALL.into_iter().find(|book| book.key() == key) {
            format::read(text).map(|table| Self::Notes(book, table))
        } else if let Some(slot) = Slot::from_key(key) {
            slot.read(text).map(|game| Self::Game(slot, game.into()))
        } else {
            // A variant or a kind of data that a later release has added.
            Err(Unreadable::Newer)
        }
    }
}

impl Store {
    /// Merges a backup, and hands back the items that belong in the database.
    pub fn restore(&mut self, backup: Backup) -> (Restored, Vec<Item>) {
        let mut restored = Restored::default();
        let mut for_database = Vec::new();
        for (key, text) in backup.items {
            if keys::is_for_database(&key) {
                for_database.push((key, text));
                continue;
            }
            let key = keys::original_key(&key).unwrap_or(&key);
            match Value::read(key, &text) {
                Ok(value) => self.merge(value, &mut restored),
                Err(cause) => {
                    let known = self.device.get(&keys::aside_key(key, &text)).is_some();
                    restored.unreadable += usize::from(!known);
                    self.set_aside(key, text, cause);
                }
            }
        }
        self.record_finished_games();
        self.news.changed = true;
        (restored, for_database)
    }

    pub(super) fn merge(&mut self, value: Value, restored: &mut Restored) {
        match value {
            Value::Settings(settings) => self.merge_settings(settings),
            Value::Results(theirs) => {
                restored.results += self.merge_table(keys::RESULTS, theirs, record::stands_before);
            }
            Value::Notes(book, theirs) => {
                let newer = |theirs: &Row, ours: &Row| theirs.1 > ours.1;
                restored.notes += self.merge_table(&book.key(), theirs, newer);
            }
            Value::Game(slot, theirs) => self.merge_game(slot, &theirs, restored),
        }
    }

    fn merge_table(&mut self, key: &str, theirs: Table, replaces: fn(&Row, &Row) -> bool) -> usize {
        let (mut rows, mut taken) = (theirs.rows, 0);
        self.change_table(key, &mut |ours| {
            taken = ours.merge(std::mem::take(&mut rows), replaces);
        });
        taken
    }

    fn merge_game(&mut self, slot: Slot, theirs: &SavedGame, restored: &mut Restored) {
        let ours = self.peek(slot);
        let finished_here = self.table(keys::RESULTS).get(&theirs.id).is_some();
        // A game that has a result is in the archive already.
        let is_open = |game: &SavedGame| !game.moves.is_empty() && game.result.is_none();
        let take_theirs = match &ours {
            None => true,
            Some(ours) if ours.continues(theirs) => false,
            Some(ours) if theirs.continues(ours) => true,
            Some(_) if finished_here || !is_open(theirs) => false,
            Some(ours) if !is_open(ours) => true,
            Some(_) => {
                self.send_to_archive(theirs);
                restored.displaced_games += 1;
                false
            }
        };
        if take_theirs {
            let mut game = theirs.clone();
            if let Some(ours) = ours.filter(|ours| ours.id == game.id) {
                game.helped |= ours.helped;
                game.result = ours.result.or(game.result);
            }
            self.device.set(&slot.key(), format::write(&game));
            restored.running_games += 1;
        }
    }
}
