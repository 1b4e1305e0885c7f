//! Buttons and form fields. Each boxes its handler, so that its view is compiled only once.

use leptos::prelude::*;

use super::{Icon, aria, icon};

type Label = Signal<&'static str>;

pub fn button(label: Label, class: &'static str, on_click: impl Fn() + 'static) -> AnyView {
    any_button(None, label, class, true.into(), Box::new(on_click))
}

pub fn icon_button(
    symbol: Icon,
    label: Label,
    class: &'static str,
    on_click: impl Fn() + 'static,
) -> AnyView {
    any_button(Some(symbol), label, class, true.into(), Box::new(on_click))
}

/// A button that is not always available. It stays focusable, so that the focus is never lost.
pub fn action(
    symbol: Icon,
    label: Label,
    class: &'static str,
    enabled: Signal<bool>,
    on_click: impl Fn() + 'static,
) -> AnyView {
    any_button(Some(symbol), label, class, enabled, Box::new(on_click))
}

fn any_button(
    symbol: Option<Icon>,
    label: Label,
    class: &'static str,
    enabled: Signal<bool>,
    on_click: Box<dyn Fn()>,
) -> AnyView {
    let label_class = class.contains("icon-only").then_some("visually-hidden");
    view! {
        <button
            type="button"
            class=class
            aria-disabled=move || aria(!enabled.get())
            on:click=move |_| {
                if enabled.get_untracked() {
                    on_click();
                }
            }
        >
            {symbol.map(icon)}
            <span class=label_class>{label}</span>
        </button>
    }
    .into_any()
}

pub fn checkbox(
    label: Label,
    checked: Signal<bool>,
    on_change: impl Fn(bool) + 'static,
) -> AnyView {
    any_checkbox(label, checked, Box::new(on_change))
}

fn any_checkbox(label: Label, checked: Signal<bool>, on_change: Box<dyn Fn(bool)>) -> AnyView {
    view! {
        <label class="check">
            <input
                type="checkbox"
                prop:checked=checked
                on:change=move |event| on_change(event_target_checked(&event))
            />
            <span>{label}</span>
        </label>
    }
    .into_any()
}

/// A labelled dropdown. `options` are pairs of value and text.
pub fn select(
    name: &'static str,
    label: Label,
    options: Signal<Vec<(&'static str, &'static str)>>,
    value: Signal<&'static str>,
    on_change: impl Fn(&str) + 'static,
) -> AnyView {
    any_select(name, label, options, value, Box::new(on_change))
}

fn any_select(
    name: &'static str,
    label: Label,
    options: Signal<Vec<(&'static str, &'static str)>>,
    value: Signal<&'static str>,
    on_change: Box<dyn Fn(&str)>,
) -> AnyView {
    let id = ["select-", name].concat();
    let options = move || {
        let chosen = value.get();
        let option = |(value, text)| {
            view! { <option value=value prop:selected={value == chosen}>{text}</option> }
        };
        options.get().into_iter().map(option).collect_view()
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select id=id name=name on:change=move |event| on_change(&event_target_value(&event))>
                {options}
            </select>
        </div>
    }
    .into_any()
}
