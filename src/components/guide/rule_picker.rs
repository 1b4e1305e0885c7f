//! The dropdown of variants.

use dame_rules::{HouseRules, Rules, VARIANTS};
use leptos::prelude::*;

use crate::components::use_app;
use crate::text::Lang;
use crate::text::rules::{name_of, picker as text};

/// How many variants, from the top of the table, are widely played.
const COMMON: usize = 6;

#[component]
pub fn RulePicker(
    #[prop(into)] rules: Signal<Rules>,
    #[prop(into)] on_choose: Callback<Rules>,
) -> impl IntoView {
    let app = use_app();
    let option = move |id: &'static str| {
        view! {
            <option value=id prop:selected=move || rules.read().id == id>
                {move || name_of(app.lang.get(), id)}
            </option>
        }
    };
    let group = move |label: fn(Lang) -> &'static str, variants: &[Rules]| {
        let options: Vec<_> = variants.iter().map(|rules| option(rules.id)).collect();
        view! { <optgroup label=app.t(label)>{options}</optgroup> }
    };
    let groups = vec![
        group(text::common, &VARIANTS[..COMMON]),
        group(text::more, &VARIANTS[COMMON..]),
        group(text::own, &[HouseRules::default().rules()]),
    ];
    let choose = move |event| {
        let id = event_target_value(&event);
        let named = VARIANTS.iter().find(|rules| rules.id == id).copied();
        let house = app.settings.read_untracked().house();
        on_choose.run(named.unwrap_or(house.rules()));
    };
    view! {
        <div class="field">
            <label for="select-variant">{app.t(text::label)}</label>
            <select id="select-variant" name="variant" on:change=choose>{groups}</select>
        </div>
    }
    .into_any()
}
