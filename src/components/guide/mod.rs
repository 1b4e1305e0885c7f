//! The rules as the user meets them: the picker, the page's text, the quiz and house rules.

mod house_rules;
mod rule_picker;

use dame_rules::{Game, Rules};
use leptos::prelude::*;

pub use house_rules::HouseRulesEditor;
pub use rule_picker::RulePicker;

#[component]
pub fn Guide(
    #[prop(into)] rules: Signal<Rules>,
    #[prop(into)] on_example: Callback<Game>,
) -> impl IntoView {
    _ = (rules, on_example);
}

#[component]
pub fn Quiz(#[prop(into)] on_choose: Callback<Rules>) -> impl IntoView {
    _ = on_choose;
}
