//! A queue of jobs, each run in a task of its own, so that the browser can answer a tap between them.

use std::cell::RefCell;
use std::collections::VecDeque;

use wasm_bindgen::prelude::*;
use web_sys::MessageChannel;

thread_local! {
    static JOBS: RefCell<VecDeque<Box<dyn FnOnce()>>> = RefCell::default();
    /// Timers would do, but they are slowed when nested, and to one a second in a hidden tab.
    static BELL: MessageChannel = {
        let bell = MessageChannel::new().expect("every browser has message channels");
        let ring = Closure::<dyn Fn()>::new(run_next).into_js_value();
        bell.port1().set_onmessage(Some(ring.unchecked_ref()));
        bell
    };
}

pub fn queue(job: Box<dyn FnOnce()>) {
    JOBS.with_borrow_mut(|jobs| jobs.push_back(job));
    BELL.with(|bell| _ = bell.port2().post_message(&JsValue::NULL));
}

/// Runs a job after all others, and after those that they queue.
pub fn queue_last(job: Box<dyn FnOnce()>) {
    queue(Box::new(|| match JOBS.with_borrow(VecDeque::is_empty) {
        true => job(),
        false => queue_last(job),
    }));
}

fn run_next() {
    if let Some(job) = JOBS.with_borrow_mut(VecDeque::pop_front) {
        job();
    }
}
