//! The page's one [`Store`], on the browser's storage.

pub mod archive;
pub mod backup;
mod database;
mod local;
mod persistence;
mod study;
mod turn;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

pub use persistence::is_persistent;
pub use study::{
    load_study, other_studies, save_study, set_study_aside, study_replaced, take_up_study,
};
pub use turn::{Turn, claim_turn};

use super::device::random_seed;
use crate::store::{Store, Trouble, Unreadable};

/// What the user should be told about their data.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Status {
    pub trouble: Option<Trouble>,
    /// The archive and the study could not be written.
    pub database_failed: bool,
    pub set_aside: Option<Unreadable>,
    /// The number of archived games, when that is past the limit.
    pub archive_overflow: Option<usize>,
}

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(open());
    static STATUS: ArcRwSignal<Status> = ArcRwSignal::default();
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static LISTENERS: RefCell<Vec<Rc<dyn Fn()>>> = RefCell::default();
    static REPORT_DUE: Cell<bool> = const { Cell::new(false) };
}

/// A store of its own, for when a panic has left the page's store in mid-call.
pub fn spare() -> Store {
    Store::new(Box::new(local::Local::new()))
}

fn open() -> Store {
    // A page that comes back from the browser's cache, or wakes up, has missed `storage` events.
    for event in ["storage", "pageshow", "focus"] {
        _ = window_event_listener_untyped(event, |_| changed_outside());
    }
    let mut store = spare();
    store.recover();
    store
}

/// Uses the store. Calls must not nest.
pub fn with<T>(task: impl FnOnce(&mut Store) -> T) -> T {
    report_soon();
    STORE.with_borrow_mut(task)
}

/// Like [`with`], and reruns the reactive caller when results or notes change.
pub fn watch<T>(task: impl FnOnce(&mut Store) -> T) -> T {
    CHANGED.with(Track::track);
    with(task)
}

/// Reactive.
pub fn status() -> Status {
    STATUS.with(Get::get)
}

pub fn change_status(change: impl FnOnce(&mut Status)) {
    let before = STATUS.with(GetUntracked::get_untracked);
    let mut status = before;
    change(&mut status);
    if status != before {
        STATUS.with(|signal| signal.set(status));
    }
}

/// Calls back when another tab or a restored backup may have changed anything.
pub fn on_outside_change(callback: impl Fn() + 'static) {
    LISTENERS.with_borrow_mut(|listeners| listeners.push(Rc::new(callback)));
}

/// An id for a new game, unique across devices.
pub fn new_id() -> String {
    format!("{:08x}{:08x}", random_seed(), random_seed())
}

fn changed_outside() {
    for listener in LISTENERS.with_borrow(Vec::clone) {
        listener();
    }
    CHANGED.with(Notify::notify);
}

/// Signals are written a moment later, since the store is also read while views are drawn.
fn report_soon() {
    if !REPORT_DUE.replace(true) {
        spawn_local(report());
    }
}

async fn report() {
    REPORT_DUE.set(false);
    let (news, trouble) = STORE.with_borrow_mut(|store| (store.take_news(), store.trouble()));
    change_status(|status| {
        status.trouble = trouble;
        status.set_aside = news.set_aside.or(status.set_aside);
    });
    if news.changed {
        CHANGED.with(Notify::notify);
    }
    if news.to_database {
        database::take_waiting().await;
    }
    if news.archived {
        persistence::request();
        archive::check_limit().await;
    }
}
