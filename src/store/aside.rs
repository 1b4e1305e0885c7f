//! What cannot be read is copied to a key of its own before anything may take its place.

use serde::de::DeserializeOwned;

use super::restore::{Restored, Value};
use super::{Store, Unreadable, format, keys};

/// Something that was set aside.
#[derive(Clone, Debug, PartialEq)]
pub struct Aside {
    /// The key it was stored under.
    pub key: String,
    pub text: String,
    pub cause: Unreadable,
}

impl Aside {
    /// The parts of its key, such as `game` and `english`.
    pub fn kind(&self) -> (&str, &str) {
        let name = self.key.strip_prefix(keys::PREFIX).unwrap_or_default();
        name.split_once('.').unwrap_or((name, ""))
    }
}

/// The store does not look into a study beyond its version.
fn study_fault(text: &str) -> Unreadable {
    format::check_version(text)
        .err()
        .unwrap_or(Unreadable::Damaged)
}

impl Store {
    pub fn set_study_aside(&mut self, text: String) {
        self.set_aside(keys::STUDY, text.clone(), study_fault(&text));
        // A study may be too large for the device.
        if !self.device.is_all_saved() {
            self.keep_other_study(text);
        }
    }

    pub fn asides(&self) -> Vec<Aside> {
        let aside = |(key, text): (String, String)| {
            let key = keys::original_key(&key)?.to_owned();
            let cause = match key.as_str() {
                keys::STUDY => study_fault(&text),
                key => Value::read(key, &text).err()?,
            };
            Some(Aside { key, text, cause })
        };
        let items = self.device.items(|key| key.starts_with(keys::ASIDE));
        items.into_iter().filter_map(aside).collect()
    }

    pub fn discard(&mut self, aside: &Aside) {
        if self.device.get(&aside.key).as_ref() == Some(&aside.text) {
            self.device.remove(&aside.key);
        }
        self.device
            .remove(&keys::aside_key(&aside.key, &aside.text));
        self.device.flush();
        self.news.changed = true;
    }

    /// The stored value, or the default if there is none that can be read.
    pub(super) fn read<T: DeserializeOwned + Default>(&mut self, key: &str) -> T {
        let Some(text) = self.device.get(key) else {
            return T::default();
        };
        let read = format::read(&text);
        read.map_err(|why| self.set_aside(key, text, why))
            .unwrap_or_default()
    }

    /// The original stays until it is replaced: a newer release may be using it in another tab.
    pub(super) fn set_aside(&mut self, key: &str, text: String, cause: Unreadable) {
        let copy = keys::aside_key(key, &text);
        if self.device.get(&copy).is_none() {
            self.device.set(&copy, text);
            self.news.set_aside = Some(cause);
            self.news.changed = true;
        }
    }

    /// Takes back what an older release set aside and this one can read.
    pub(super) fn reclaim(&mut self) {
        for (copy, text) in self.device.items(|key| key.starts_with(keys::ASIDE)) {
            if let Some(Ok(value)) = keys::original_key(&copy).map(|key| Value::read(key, &text)) {
                self.merge(value, &mut Restored::default());
                if self.device.is_all_saved() {
                    self.device.remove(&copy);
                }
            }
        }
    }
}
