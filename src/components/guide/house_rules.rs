//! The editor of house rules.

use dame_rules::{HouseRules, Rules};
use leptos::prelude::*;

use crate::components::App;

pub(super) fn saved_house_rules(app: App) -> HouseRules {
    let code = &app.settings.read_untracked().house_rules;
    code.parse().unwrap_or_default()
}

#[component]
pub fn HouseRulesEditor(#[prop(into)] on_choose: Callback<Rules>) -> impl IntoView {
    _ = on_choose;
}
