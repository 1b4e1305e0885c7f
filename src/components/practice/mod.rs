//! The practice view: lessons and puzzles.

use dame_rules::{Color, Game, Rules};
use dame_worker::Fault;
use leptos::prelude::*;

use crate::components::App;

#[component]
pub fn Practice(
    #[prop(into)] rules: Signal<Rules>,
    #[prop(into)] on_choose: Callback<Rules>,
) -> impl IntoView {
    _ = (rules, on_choose);
}

pub fn remember_mistakes(app: App, game: &Game, faults: &[Fault], side: Color) {
    _ = (app, game, faults, side);
}
