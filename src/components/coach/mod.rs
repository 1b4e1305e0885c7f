//! The coach: hints and warnings beside the game, and the review.

mod graph;
mod hint;
mod inquiry;
mod line_dialog;
mod moments;
mod replay;
mod review;
mod warning;

use dame_rules::{Color, Rules};
use leptos::prelude::*;

pub use hint::{HintLine, hint_button, hint_line};
pub use review::review_view;

use crate::components::table::{Table, use_table};
use crate::components::{App, use_app};
use crate::text::coach::Voice;
use line_dialog::Lines;

/// What the coach has to say about the game on the board.
pub fn coach_notes() -> AnyView {
    let table = use_table();
    let lines = Lines::new(Signal::derive(move || table.play.read().flipped()));
    let notes = vec![
        warning::warning_note(use_app(), table, lines),
        hint::hint_proofs(lines),
        lines.dialog(),
    ];
    notes.into_any()
}

fn voice(app: App, rules: Rules, user: Option<Color>) -> Voice {
    Voice {
        lang: app.lang.get(),
        rules: app.labelled(rules),
        user,
    }
}

fn table_voice(app: App, table: Table) -> Voice {
    let play = table.play.read_untracked();
    let user = play.opponent().is_computer().then_some(play.side());
    voice(app, *play.game().rules(), user)
}

/// Scrolls no further than it takes to show an element, once it has been drawn.
fn reveal(selector: &'static str) {
    request_animation_frame(move || {
        if let Ok(Some(element)) = document().query_selector(selector) {
            let options = web_sys::ScrollIntoViewOptions::new();
            options.set_block(web_sys::ScrollLogicalPosition::Nearest);
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

fn has_match(selector: &str) -> bool {
    matches!(document().query_selector(selector), Ok(Some(_)))
}
