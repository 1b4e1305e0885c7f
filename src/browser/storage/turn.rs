//! Which tab's computer answers: the one that holds the slot's Web Lock.
//!
//! The lock only spares the work. A second answer would still be refused when it is saved.

use std::{cell::Cell, rc::Rc, time::Duration};

use js_sys::{Function, Promise};
use leptos::prelude::set_timeout;
use wasm_bindgen::prelude::*;

use super::with;
use crate::store::Slot;

/// A lock can arrive before the last holder's move does.
const SETTLING: Duration = Duration::from_millis(250);
/// A tab that the system has frozen keeps its locks.
const PATIENCE: Duration = Duration::from_secs(5);

#[wasm_bindgen]
extern "C" {
    /// Throws without HTTPS, where there are no locks.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, granted: &JsValue) -> Result<Promise, JsValue>;
}

type Answer = Rc<Cell<Option<Box<dyn FnOnce()>>>>;

/// The right to answer, or a place in the queue for it. Dropping it gives either up.
pub struct Turn {
    answer: Answer,
    release: Option<Function>,
}

impl Drop for Turn {
    fn drop(&mut self) {
        self.answer.take();
        if let Some(release) = &self.release {
            _ = release.call0(&JsValue::NULL);
        }
    }
}

/// Calls `answer`, later, when this tab's computer may move in the slot's game.
pub fn claim_turn(slot: Slot, answer: impl FnOnce() + 'static) -> Turn {
    claim(slot, Rc::new(Cell::new(Some(Box::new(answer)))))
}

fn claim(slot: Slot, answer: Answer) -> Turn {
    let mut release = None;
    let released = Promise::new(&mut |resolve, _| release = Some(resolve));
    let delay = match with(|store| store.saved_last(slot)) {
        true => Duration::ZERO,
        false => SETTLING,
    };
    let (on_grant, on_refusal) = (answer.clone(), answer.clone());
    let granted = Closure::once_into_js(move || {
        call_after(delay, on_grant);
        released
    });
    let request = request_lock(&slot.key(), &granted);
    wasm_bindgen_futures::spawn_local(async move {
        // Blocked storage refuses locks too.
        if let Ok(request) = request {
            _ = wasm_bindgen_futures::JsFuture::from(request).await;
        }
        call_after(delay, on_refusal);
    });
    call_after(PATIENCE, answer.clone());
    Turn { answer, release }
}

fn call_after(delay: Duration, answer: Answer) {
    set_timeout(move || answer.take().map_or((), |answer| answer()), delay);
}
