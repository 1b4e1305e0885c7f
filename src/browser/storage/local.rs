//! `localStorage` as the store's device.

use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;
use web_sys::Storage;

use crate::store::{Device, Trouble};

/// Empty where the browser blocks storage.
pub struct Local(Option<Storage>);

impl Local {
    pub fn new() -> Self {
        // gloo-storage throws where storage is blocked, so look first.
        let allowed = matches!(window().local_storage(), Ok(Some(_)));
        Self(allowed.then(LocalStorage::raw))
    }
}

impl Device for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Trouble> {
        let storage = self.0.as_ref().ok_or(Trouble::Blocked)?;
        storage.set_item(key, text).map_err(|_| Trouble::Full)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else {
            return Vec::new();
        };
        let key = |index| storage.key(index).ok()?;
        (0..storage.length().unwrap_or(0)).filter_map(key).collect()
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn is_blocked(&self) -> bool {
        self.0.is_none()
    }
}
