//! The board's keys.

use dame_rules::Square;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{BoardState, grid::Grid};
use crate::components::widgets::focus;
use crate::text::game::board as text;

pub(super) fn on_key(grid: Grid, event: &KeyboardEvent) {
    let Some(square) = grid.square_of(event) else {
        return;
    };
    if event.alt_key() || event.meta_key() {
        return;
    }
    let (state, key) = (grid.state, event.key());
    let lang = state.app.lang.get_untracked();
    if let Some(next) = grid
        .layout
        .get_untracked()
        .step(square, &key, event.ctrl_key())
    {
        focus_square(grid, next);
    } else if event.ctrl_key() {
        return;
    } else {
        match key.as_str() {
            "Enter" | " " if event.repeat() => {}
            "Enter" | " " => grid.activate(square),
            "Escape" if state.entry.read_untracked().held().is_some() => {
                state.reset();
                state.app.announce(text::put_back(lang));
            }
            "i" | "I" => focus(".move-field input"),
            "o" | "O" => {
                let name = state.named().0.name(square).to_string();
                state.app.announce(text::square(
                    lang,
                    &name,
                    grid.frame.read_untracked().look(square),
                ));
            }
            _ if answer(state, &key) => {}
            _ => return,
        }
    }
    event.prevent_default();
    event.stop_propagation();
}

/// Speaks the answer to a one-letter question, and says whether `letter` is one.
pub(super) fn answer(state: BoardState, letter: &str) -> bool {
    let lang = state.app.lang.get_untracked();
    let mut scene = state.scene.get_untracked();
    scene.rules = state.named().0;
    state.app.announce(match letter {
        "l" | "L" => text::last_move(lang, &scene),
        "m" | "M" => text::legal_moves(lang, &scene),
        "p" | "P" => text::all_pieces(lang, &scene),
        "?" => text::spoken_keys(lang, state.has_move_field.get_value()),
        _ => return false,
    });
    true
}

fn focus_square(grid: Grid, square: Square) {
    let selector = format!(
        "[data-square='{}']",
        grid.rules.read_untracked().name(square)
    );
    let cell = grid
        .node
        .get_untracked()
        .and_then(|node| node.query_selector(&selector).ok()?);
    if let Some(cell) = cell {
        _ = cell.unchecked_into::<HtmlElement>().focus();
    }
}
