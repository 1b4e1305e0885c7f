//! Where values are kept, and what happens to those that cannot be.

use std::{cell::RefCell, rc::Rc};

use super::{Item, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
}

/// Synchronous storage that all tabs share, and a clock.
pub trait Device {
    fn get(&self, key: &str) -> Option<String>;
    /// Stores the whole text, or changes nothing.
    fn set(&self, key: &str, text: &str) -> Result<(), Trouble>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    fn is_blocked(&self) -> bool {
        false
    }
}

/// A device that keeps nothing for good. Its clones share their content.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Vec<Item>>>);

impl Device for Memory {
    fn get(&self, key: &str) -> Option<String> {
        let items = self.0.borrow();
        Some(items.iter().find(|item| item.0 == key)?.1.clone())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Trouble> {
        self.remove(key);
        self.0.borrow_mut().push((key.into(), text.into()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|item| item.0 != key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|item| item.0.clone()).collect()
    }

    fn now(&self) -> u64 {
        0
    }
}

/// A write that the device has refused so far.
struct Unsaved {
    key: String,
    text: String,
    /// What the device held then. If another tab changes that, its write stands.
    replaces: Option<String>,
}

/// A device that remembers refused writes, reads them back, and tries them again with each write.
pub struct Buffered {
    device: Box<dyn Device>,
    unsaved: Vec<Unsaved>,
}

impl Buffered {
    pub fn new(device: Box<dyn Device>) -> Self {
        let unsaved = Vec::new();
        Self { device, unsaved }
    }

    pub fn now(&self) -> u64 {
        self.device.now()
    }

    pub fn trouble(&self) -> Option<Trouble> {
        if self.device.is_blocked() {
            return Some(Trouble::Blocked);
        }
        let stays_here = |write: &Unsaved| !keys::is_for_database(&write.key);
        self.unsaved.iter().any(stays_here).then_some(Trouble::Full)
    }

    pub fn is_all_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let stored = self.device.get(key);
        let current = |write: &&Unsaved| write.key == key && write.replaces == stored;
        let unsaved = self.unsaved.iter().find(current);
        unsaved.map(|write| write.text.clone()).or(stored)
    }

    /// Our keys only: other programs may share the device.
    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.device.keys();
        for write in &self.unsaved {
            if !keys.contains(&write.key) {
                keys.push(write.key.clone());
            }
        }
        keys.retain(|key| key.starts_with(keys::PREFIX));
        keys
    }

    pub fn items(&self, wanted: fn(&str) -> bool) -> Vec<Item> {
        let keys = self.keys().into_iter().filter(|key| wanted(key));
        let item = |key: String| self.get(&key).map(|text| (key, text));
        keys.filter_map(item).collect()
    }

    pub fn set(&mut self, key: &str, text: String) {
        self.unsaved.retain(|write| write.key != key);
        self.unsaved.push(Unsaved {
            key: key.into(),
            text,
            replaces: self.device.get(key),
        });
        self.flush();
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.retain(|write| write.key != key);
        self.device.remove(key);
    }

    pub fn flush(&mut self) {
        for write in std::mem::take(&mut self.unsaved) {
            let superseded = self.device.get(&write.key) != write.replaces;
            if !superseded && !self.store(&write) {
                self.unsaved.push(write);
            }
        }
    }

    fn store(&mut self, write: &Unsaved) -> bool {
        // An unreadable value stays where it is until its copy is safe.
        let copies_it = |copy: &Unsaved| {
            keys::original_key(&copy.key) == Some(&write.key)
                && write.replaces.as_ref() == Some(&copy.text)
        };
        if self.unsaved.iter().any(copies_it) {
            return false;
        }
        self.device.set(&write.key, &write.text).is_ok()
            || write.key.starts_with(keys::GAME) && self.store_with_priority(write)
    }

    /// Gives a running game the room of what waits for the database.
    fn store_with_priority(&mut self, write: &Unsaved) -> bool {
        let mut waiting = Vec::new();
        for key in self.keys() {
            if keys::is_for_database(&key)
                && let Some(text) = self.device.get(&key)
            {
                self.device.remove(&key);
                waiting.push((key, text));
            }
        }
        let stored = self.device.set(&write.key, &write.text).is_ok();
        for (key, text) in waiting {
            if self.device.set(&key, &text).is_err() {
                let replaces = None;
                self.unsaved.push(Unsaved {
                    key,
                    text,
                    replaces,
                });
            }
        }
        stored
    }
}
