//! The file that is open. It stays in its worker, also while another view is shown.

use std::cell::RefCell;
use std::rc::Rc;

use dame_files::{Listing, Refusal, Reply, Request, Sheet};
use dame_rules::Rules;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::export::{download, written};
use super::parts::complain;
use crate::browser::pdn::PdnWorker;
use crate::components::App;
use crate::components::widgets::focus;
use crate::text::study::{files as text, games_file};

#[derive(Default)]
pub struct File {
    pub name: String,
    pub listing: Option<Listing>,
    pub query: String,
    /// The index of the game in hand, if it is one of this file's.
    pub shown: Option<usize>,
    /// In percent, while the worker is busy for long.
    pub progress: Option<u8>,
    /// The name of the file that is being read, and the rules that were on the board.
    opening: Option<(String, Rules)>,
    /// The indices of the games that have been asked for.
    asked: Vec<usize>,
}

#[derive(Default)]
struct Lasting {
    worker: RefCell<Option<PdnWorker>>,
    file: ArcRwSignal<File>,
    arrived: ArcRwSignal<Option<(usize, Sheet)>>,
}

thread_local! {
    static LASTING: Lasting = Lasting::default();
}

#[derive(Clone, Copy)]
pub struct Library {
    app: App,
    pub file: RwSignal<File>,
    /// A game that the view is to open, and its index.
    pub arrived: RwSignal<Option<(usize, Sheet)>>,
}

impl Library {
    pub fn new(app: App) -> Self {
        LASTING.with(|lasting| Self {
            app,
            file: lasting.file.clone().into(),
            arrived: lasting.arrived.clone().into(),
        })
    }

    pub fn open(self, name: String, contents: &Blob, rules: Rules) {
        if self.file.read_untracked().progress.is_some() {
            close();
        }
        self.app.dismiss();
        self.app
            .announce(text::working(self.app.lang.get_untracked()));
        self.file
            .update(|file| (file.opening, file.progress) = (Some((name, rules)), Some(0)));
        post(self.app, contents);
    }

    pub fn search(self, query: String, skip: usize) {
        self.file.write().query.clone_from(&query);
        ask(self.app, &Request::Search(query, skip));
    }

    pub fn choose(self, rules: Rules) {
        self.file.write().query.clear();
        ask(self.app, &Request::Choose(rules));
        let shown = self.file.read_untracked().shown;
        shown.into_iter().for_each(|index| self.fetch(index));
    }

    pub fn fetch(self, index: usize) {
        fetch(self.app, index);
    }

    pub fn save_all(self) {
        ask(self.app, &Request::WriteAll);
    }

    pub fn set_shown(self, index: Option<usize>) {
        self.file.write().shown = index;
    }
}

/// Ends the worker, whatever it is doing, and with it the file.
pub fn close() {
    LASTING.with(|lasting| lasting.worker.take());
    file().set(File::default());
}

// Replies may come when the view and its signals are gone.
fn file() -> ArcRwSignal<File> {
    LASTING.with(|lasting| lasting.file.clone())
}

fn fetch(app: App, index: usize) {
    file().write_untracked().asked.push(index);
    ask(app, &Request::Game(index));
}

fn ask(app: App, request: &Request) {
    post(
        app,
        &serde_json::to_string(request).unwrap_or_default().into(),
    );
}

fn post(app: App, message: &JsValue) {
    let start = || PdnWorker::start(Rc::new(move |reply| receive(app, reply)));
    LASTING.with(|lasting| {
        lasting
            .worker
            .borrow_mut()
            .get_or_insert_with(start)
            .post(message)
    });
}

fn receive(app: App, reply: Option<String>) {
    let (lang, file) = (app.lang.get_untracked(), file());
    if let Some(pdn) = reply.as_deref().and_then(written) {
        file.write().progress = None;
        return download(games_file(lang), &pdn);
    }
    let Some(reply) = reply.and_then(|reply| serde_json::from_str(&reply).ok()) else {
        close();
        return complain(app, text::refusal(lang, Refusal::Failed));
    };
    file.write().progress = match reply {
        Reply::Progress(percent) => Some(percent),
        _ => None,
    };
    match reply {
        Reply::Progress(_) | Reply::Written(_) => {}
        Reply::Listing(listing) => list(app, listing),
        Reply::Game(sheet) => {
            let index = next_asked(&mut file.write());
            LASTING.with(|lasting| lasting.arrived.set(index.map(|index| (index, sheet))));
        }
        Reply::Refused(refusal) => {
            file.update(|file| _ = (file.opening.take(), next_asked(file)));
            complain(app, text::refusal(lang, refusal));
        }
    }
}

fn next_asked(file: &mut File) -> Option<usize> {
    (!file.asked.is_empty()).then(|| file.asked.remove(0))
}

fn list(app: App, listing: Listing) {
    let (lang, file) = (app.lang.get_untracked(), file());
    let opening = file.write_untracked().opening.take();
    let Some((name, rules)) = opening else {
        app.announce(text::page(lang, &listing));
        file.write().listing = Some(listing);
        return;
    };
    app.announce(text::contents(lang, &name, &listing) + ".");
    let single = listing.rows.first().filter(|_| listing.games == 1).cloned();
    // A few pasted moves fit many variants, and most likely mean the one on the board.
    let meant = single.is_some() && listing.candidates.iter().skip(1).any(|&fits| fits == rules);
    file.set(File {
        name,
        listing: Some(listing),
        ..File::default()
    });
    if meant {
        ask(app, &Request::Choose(rules));
    }
    match single {
        Some(row) => {
            fetch(app, 0);
            text::fault(lang, &row)
                .into_iter()
                .for_each(|fault| app.notify(fault));
        }
        None => request_animation_frame(|| focus("#study-file h3")),
    }
}
