//! The worker that reads and writes PDN. `dame_files` describes its messages.

use js_sys::Array;
use leptos::prelude::queue_microtask;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, MessageEvent, Worker};

use super::offline::asset_url;

/// It runs until it is dropped.
pub struct PdnWorker(Option<Worker>);

impl PdnWorker {
    /// `on_reply` gets `None` if the worker fails. It is never called before this returns.
    pub fn start(on_reply: Rc<dyn Fn(Option<String>)>) -> Self {
        let Ok(worker) = Worker::new(&asset_url("files.js")) else {
            queue_microtask(move || on_reply(None));
            return Self(None);
        };
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            event.prevent_default();
            let message = event.dyn_ref::<MessageEvent>();
            on_reply(message.and_then(|message| message.data().as_string()));
        });
        let listener = listener.into_js_value();
        worker.set_onmessage(Some(listener.unchecked_ref()));
        worker.set_onerror(Some(listener.unchecked_ref()));
        Self(Some(worker))
    }

    /// Sends a request as JSON, or a `Blob` to be read.
    pub fn post(&self, message: &JsValue) {
        if let Some(worker) = &self.0 {
            _ = worker.post_message(message);
        }
    }
}

impl Drop for PdnWorker {
    fn drop(&mut self) {
        if let Some(worker) = &self.0 {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}

/// Text that can be posted like a file.
pub fn blob(text: &str) -> Option<Blob> {
    Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()
}
