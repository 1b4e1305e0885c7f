//! What reaches the study view from the window: keys, dropped files and pasted text.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, Event, File, KeyboardEvent};

use super::analysis::Analysis;
use super::desk::Desk;
use super::parts::complain;
use super::tree;
use crate::browser::{files, pdn};
use crate::play::link;
use crate::study::{Action, Pasted, Step};
use crate::text::game::link::fault;
use crate::text::study as text;

/// Where typing, pasting and the arrow keys have a meaning of their own.
const FIELDS: &str = "input:not([type='checkbox']), textarea, select, dialog";

pub fn listen(desk: Desk, analysis: Analysis) {
    on(
        "keydown",
        Box::new(move |event| on_key(desk, analysis, event.unchecked_ref())),
    );
    on("dragover", Box::new(|event| event.prevent_default()));
    on(
        "drop",
        Box::new(move |event| {
            receive(
                desk,
                &event,
                event.unchecked_ref::<DragEvent>().data_transfer(),
            )
        }),
    );
    on(
        "paste",
        Box::new(move |event| {
            receive(
                desk,
                &event,
                event.unchecked_ref::<ClipboardEvent>().clipboard_data(),
            )
        }),
    );
    on(
        "visibilitychange",
        Box::new(move |_| analysis.visible.set(!document().hidden())),
    );
    // Another tab may have worked on the study meanwhile.
    on("focus", Box::new(move |_| desk.load()));
}

pub fn pick_file(desk: Desk) {
    // No filter: iOS greys out every file whose ending it does not know.
    files::pick("", move |file| open_file(desk, &file));
}

pub fn open_text(desk: Desk, pasted: &str) {
    let (app, lang) = (desk.app, desk.app.lang.get_untracked());
    let outcome = match Pasted::of(pasted) {
        Pasted::Fen(fen) => desk.open_fen(fen),
        Pasted::Link(fragment) => match link::read(fragment).map(|link| link.game) {
            Ok(Some(game)) => {
                desk.open_game(&game);
                Ok(None)
            }
            Ok(None) => Err(text::empty_link(lang).to_owned()),
            Err(error) => Err(fault(lang, &error)),
        },
        Pasted::Pdn => {
            if let Some(blob) = pdn::blob(pasted) {
                desk.library.open(
                    text::files::pasted(lang).to_owned(),
                    &blob,
                    untrack(|| desk.rules()),
                );
            }
            return;
        }
    };
    if outcome.is_ok() {
        app.dismiss();
        tree::show_game();
    }
    if let Ok(Some(sentence)) | Err(sentence) = outcome {
        complain(app, sentence);
    }
}

fn open_file(desk: Desk, file: &File) {
    // The picker can outlive the view.
    if !desk.shelf.is_disposed() {
        desk.draft.set(None);
        desk.library
            .open(file.name(), file, untrack(|| desk.rules()));
    }
}

fn on(kind: &str, handler: Box<dyn Fn(Event)>) {
    let listener = window_event_listener_untyped(kind, handler);
    on_cleanup(move || listener.remove());
}

fn is_within(event: &Event, selector: &str) -> bool {
    let element = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

fn receive(desk: Desk, event: &Event, data: Option<DataTransfer>) {
    let Some(data) = data else { return };
    let text = data.get_data("text/plain").unwrap_or_default();
    // Word processors put a picture of the text on the clipboard too.
    let file = data
        .files()
        .and_then(|files| files.get(0))
        .filter(|file| text.is_empty() || !file.type_().starts_with("image/"));
    match file {
        Some(file) => open_file(desk, &file),
        None if text.trim().is_empty() || is_within(event, FIELDS) => return,
        None => open_text(desk, &text),
    }
    event.prevent_default();
}

fn on_key(desk: Desk, analysis: Analysis, event: &KeyboardEvent) {
    let modified = event.alt_key() || event.ctrl_key() || event.meta_key();
    if modified || is_within(event, FIELDS) || desk.draft.read_untracked().is_some() {
        return;
    }
    let (on_stage, on_board) = (is_within(event, ".stage"), is_within(event, "#study-board"));
    let in_list = is_within(event, "#study-moves");
    let step = match event.key().as_str() {
        "ArrowLeft" if !on_board => Step::Back,
        "ArrowRight" if !on_board => Step::Forward,
        "," if on_stage => Step::Back,
        "." if on_stage => Step::Forward,
        "ArrowUp" if in_list => Step::Up,
        "ArrowDown" if in_list => Step::Down,
        "Home" if in_list => Step::First,
        "End" if in_list => Step::Last,
        "e" | "E" if on_stage => return desk.app.announce(untrack(|| analysis.spoken())),
        _ => return,
    };
    event.prevent_default();
    desk.act(Action::Step(step));
}
