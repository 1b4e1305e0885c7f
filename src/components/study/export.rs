//! The ways in and out for other views. The game view reaches this file, so it stays small.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use dame_files::{Request, Sheet};
use js_sys::{Date, JSON, Reflect};
use leptos::prelude::*;

use crate::browser::{files, pdn::PdnWorker};
use crate::components::App;
use crate::store::SavedGame;
use crate::text::{Lang, study as text};

thread_local! {
    /// More about the game in `App::to_study`, if it is one of the user's own.
    pub(super) static SAVED: RefCell<Option<SavedGame>> = const { RefCell::new(None) };
}

/// Shows one of the user's games in the study view, with its players, date and result.
pub fn open_saved(app: App, saved: &SavedGame) {
    if let Some(game) = saved.game() {
        SAVED.set(Some(saved.clone()));
        app.study(game);
    }
}

/// Downloads games as one PDN file.
pub fn export(app: App, games: &[SavedGame]) {
    let lang = app.lang.get_untracked();
    let sheet = |saved: &SavedGame| {
        let mut sheet = Sheet::of_line(saved.rules, &saved.start, &saved.moves);
        sheet.tags = tags_of(lang, saved);
        sheet
    };
    export_sheets(app, games.iter().map(sheet).collect());
}

pub(super) fn tags_of(lang: Lang, saved: &SavedGame) -> Vec<(String, String)> {
    // A game has no date until it is first saved.
    let day = if saved.started == 0 {
        Date::new_0()
    } else {
        Date::new(&(saved.started as f64).into())
    };
    let date = format!(
        "{}.{:02}.{:02}",
        day.get_full_year(),
        day.get_month() + 1,
        day.get_date()
    );
    text::tags_of_saved(lang, saved, date)
}

/// Each export has a worker of its own, so that a file being read does not hold it up.
pub(super) fn export_sheets(app: App, sheets: Vec<Sheet>) {
    let lang = app.lang.get_untracked();
    let name = if sheets.len() == 1 {
        text::game_file(lang)
    } else {
        text::games_file(lang)
    };
    let running = Rc::new(Cell::new(None));
    let finished = running.clone();
    let worker = PdnWorker::start(Rc::new(move |reply| {
        finished.take();
        match reply.as_deref().and_then(written) {
            Some(pdn) => download(name, &pdn),
            None => app.notify(text::not_saved(lang)),
        }
    }));
    worker.post(
        &serde_json::to_string(&Request::Write(sheets))
            .unwrap_or_default()
            .into(),
    );
    running.set(Some(worker));
}

/// The text of a `Reply::Written`. The browser's parser is quick on megabytes, and costs no code.
pub(super) fn written(reply: &str) -> Option<String> {
    Reflect::get(&JSON::parse(reply).ok()?, &"Written".into())
        .ok()?
        .as_string()
}

pub(super) fn download(name: &str, pdn: &str) {
    // With a type for text, some browsers would add `.txt` to the name.
    files::download(name, "application/octet-stream", pdn);
}
