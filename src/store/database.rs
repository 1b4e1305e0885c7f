//! The archive and the studies live in a database that answers late. Each item first waits on the
//! device under the same key, so that closing the tab cannot lose it.

use super::{Item, Store, keys};

impl Store {
    /// What is not in the database yet.
    pub fn waiting(&self) -> Vec<Item> {
        self.device.items(keys::is_for_database)
    }

    /// Forgets waiting items once the database has them.
    pub fn confirm_moved(&mut self, items: &[Item]) {
        for (key, text) in items {
            if self.device.get(key).as_ref() == Some(text) {
                self.device.remove(key);
            }
        }
        self.device.flush();
    }

    pub fn save_study(&mut self, text: String) {
        self.send_to_database(keys::STUDY, text);
    }

    /// Keeps a study that is not in hand, and returns its key.
    pub fn keep_other_study(&mut self, text: String) -> String {
        let key = [keys::OTHER_STUDY, &keys::fingerprint(&text)].concat();
        self.send_to_database(&key, text);
        key
    }

    pub(super) fn send_to_database(&mut self, key: &str, text: String) {
        self.device.set(key, text);
        self.news.to_database = true;
    }
}
