//! The field for typed moves.

use dame_rules::{MoveError, Route};
use leptos::{ev::SubmitEvent, html, prelude::*};

use super::{BoardState, keys, state::Complaint};
use crate::text::game::board as text;

#[component]
pub fn MoveField(state: BoardState) -> impl IntoView {
    let app = state.app;
    state.has_move_field.set_value(true);
    let input = NodeRef::<html::Input>::new();
    let play = move |route: Route| {
        if let Some(input) = input.get_untracked() {
            input.set_value("");
            _ = input.focus();
        }
        state.submit(route, 0);
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(input) = input.get_untracked() else {
            return;
        };
        let typed = input.value();
        if keys::answer(state, typed.trim()) {
            return input.set_value("");
        }
        state.reset();
        let scene = state.scene.get_untracked();
        let locked = scene
            .refusal()
            .map(|refusal| Err(MoveError::Illegal(refusal)));
        match locked.unwrap_or_else(|| scene.rules.read_move(&scene.position, &typed)) {
            Ok(route) => play(route),
            Err(error) => {
                state.complain(Complaint::Move(error));
                input.select();
            }
        }
    };
    let choices = move || {
        let Some(Complaint::Move(MoveError::Ambiguous(routes))) = state.complaint.get() else {
            return Vec::new();
        };
        let rules = app.labelled(state.scene.read().rules);
        let choice = |route: Route| {
            let text = rules.print_route(&route);
            view! { <button type="button" on:click=move |_| play(route.clone())>{text}</button> }
        };
        routes.into_iter().map(choice).collect()
    };
    let rules = Memo::new(move |_| app.labelled(state.scene.read().rules));
    view! {
        <form class="move-field" on:submit=submit>
            <label class="field">
                <span>{app.t(text::type_move)}</span>
                <input
                    node_ref=input
                    name="move"
                    maxlength="120"
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    enterkeyhint="go"
                    placeholder=move || text::example_move(app.lang.get(), &rules.read())
                />
            </label>
            <button type="submit">{app.t(text::make_move)}</button>
            <div class="row">{choices}</div>
        </form>
    }
    .into_any()
}
