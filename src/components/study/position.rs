//! The position on the board as a FEN, and the ways to another.

use dame_rules::Game;
use leptos::prelude::*;

use super::desk::Desk;
use super::parts::{self, Feedback, Lines, group, text_field};
use super::{set_up, tree};
use crate::components::widgets::{Icon, button, icon_button};
use crate::text::study as text;

pub fn card(desk: Desk) -> AnyView {
    let app = desk.app;
    let start_anew = move || {
        desk.open_game(&Game::from(untrack(|| desk.rules())));
        tree::show_game();
    };
    let buttons = vec![
        icon_button(
            Icon::Sliders,
            app.t(text::set_up),
            "study-set-up",
            move || set_up::begin(desk),
        ),
        icon_button(Icon::Plus, app.t(text::new_study), "", start_anew),
    ];
    parts::card(
        "study-position",
        app.t(text::position),
        vec![group("actions", buttons), fen_form(desk)],
    )
}

pub fn fen_form(desk: Desk) -> AnyView {
    let app = desk.app;
    let feedback = Feedback::new(app);
    let fen = Memo::new(move |_| {
        let position = desk.draft.get().map_or_else(
            || desk.with(|study| *study.node().position()),
            |draft| draft.position,
        );
        desk.rules().write_fen(&position)
    });
    // What has been typed, and over which FEN. Another position brings its own.
    let typed = RwSignal::new(None::<(String, String)>);
    let value = Signal::derive(move || {
        typed
            .get()
            .filter(|(_, over)| *over == *fen.read())
            .map_or_else(|| fen.get(), |(text, _)| text)
    });
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        feedback.say(match desk.open_fen(&value.get_untracked()) {
            Ok(remark) => {
                typed.set(None);
                remark.unwrap_or_default()
            }
            Err(cause) => cause,
        });
    };
    let on_input = move |text| typed.set(Some((text, fen.get_untracked())));
    view! {
        <form class="stack" on:submit=submit>
            {text_field("fen", Lines::One, app.t(text::fen), value, Box::new(on_input))}
            <div class="actions">
                <button type="submit">{app.t(text::use_fen)}</button>
                {button(app.t(text::copy_fen), "", move || feedback.copy(fen.get_untracked()))}
            </div>
            {feedback.view()}
        </form>
    }
    .into_any()
}
