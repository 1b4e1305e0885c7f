//! One life of the engine's worker, watched for signs of death.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::{IntervalHandle, queue_microtask, set_interval_with_handle};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

use crate::browser::offline::asset_url;

const BEAT: Duration = Duration::from_secs(2);
/// Silent beats that a worker is allowed while it loads, and once it has spoken.
const PATIENCE_LOADING: u8 = 20;
const PATIENCE: u8 = 15;

/// The smallest module with a vector instruction: one function that returns `i8x16.splat(0)`.
const SIMD_PROBE: [u8; 29] = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253,
    15, 11,
];

pub struct Worker {
    inner: Option<web_sys::Worker>,
    watch: Rc<Watch>,
}

/// A worker that is killed from outside fires no event, so its silence is timed.
#[derive(Default)]
struct Watch {
    beats_left: Cell<u8>,
    has_spoken: Cell<bool>,
    timer: Cell<Option<IntervalHandle>>,
}

impl Watch {
    fn refill(&self) {
        self.beats_left.set(if self.has_spoken.get() {
            PATIENCE
        } else {
            PATIENCE_LOADING
        });
    }

    fn stop(&self) {
        if let Some(timer) = self.timer.take() {
            timer.clear();
        }
    }
}

impl Worker {
    pub fn start(may_use_simd: bool) -> Self {
        let probe = js_sys::Uint8Array::from(&SIMD_PROBE[..]);
        let simd = may_use_simd && js_sys::WebAssembly::validate(&probe).unwrap_or(false);
        let inner = web_sys::Worker::new(&asset_url(if simd {
            "engine_simd.js"
        } else {
            "engine.js"
        }))
        .ok();
        let watch = Rc::new(Watch::default());
        let Some(worker) = &inner else {
            queue_microtask(super::restart);
            return Self { inner, watch };
        };
        let heard = watch.clone();
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            heard.has_spoken.set(true);
            heard.refill();
            super::receive(&event.data().as_string().unwrap_or_default());
        });
        let on_error = Closure::<dyn Fn(Event)>::new(|event: Event| {
            event.prevent_default();
            super::restart();
        });
        worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        Self { inner, watch }
    }

    pub fn post(&self, message: &str) {
        let Some(worker) = &self.inner else { return };
        _ = worker.post_message(&message.into());
        self.watch.stop();
        self.watch.refill();
        let watch = self.watch.clone();
        let beat = move || match watch.beats_left.get().checked_sub(1) {
            _ if !super::expects_word() => watch.stop(),
            Some(left) => watch.beats_left.set(left),
            None => super::restart(),
        };
        self.watch
            .timer
            .set(set_interval_with_handle(beat, BEAT).ok());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.watch.stop();
        if let Some(worker) = &self.inner {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}
