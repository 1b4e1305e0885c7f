//! Asking the browser not to clear our data when the disk runs low.

use std::cell::Cell;

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::StorageManager;

thread_local! {
    static ASKED: Cell<bool> = const { Cell::new(false) };
}

/// Firefox asks the user, so this waits until there is something worth keeping.
pub fn request() {
    if !ASKED.replace(true) {
        spawn_local(async { _ = ask(StorageManager::persist).await });
    }
}

pub async fn is_persistent() -> bool {
    ask(StorageManager::persisted).await
}

async fn ask(question: fn(&StorageManager) -> Result<Promise, JsValue>) -> bool {
    // Without HTTPS there is no storage manager, and the call throws.
    match question(&window().navigator().storage()) {
        Ok(answer) => JsFuture::from(answer)
            .await
            .is_ok_and(|yes| yes.is_truthy()),
        Err(_) => false,
    }
}
