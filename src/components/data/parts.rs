//! The few kinds of view that this module is built from, each compiled once.

use std::cell::Cell;
use std::sync::Arc;

use js_sys::{Date, Object, Reflect};
use leptos::prelude::*;

use crate::components::use_app;
use crate::components::widgets::{button, focus};
use crate::text::{Lang, game::shell};

pub type Phrase = fn(Lang) -> &'static str;

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    view! { <p class=class>{text.into()}</p> }.into_any()
}

/// Says what has just happened, to screen readers too.
pub fn status_line(sentence: Signal<String>) -> AnyView {
    view! { <p class="outcome" role="status">{sentence}</p> }.into_any()
}

pub fn section(title: impl Into<String>, children: Vec<AnyView>) -> AnyView {
    let title: String = title.into();
    view! { <section class="stack"><h3 tabindex="-1">{title}</h3>{children}</section> }.into_any()
}

/// Views that are drawn anew when a signal they read changes.
pub fn redrawn(draw: impl Fn() -> Vec<AnyView> + Send + Sync + 'static) -> AnyView {
    let draw: Box<dyn Fn() -> Vec<AnyView> + Send + Sync> = Box::new(draw);
    draw.into_any()
}

pub fn focus_soon(selector: String) {
    request_animation_frame(move || focus(&selector));
}

/// A button for something that cannot be undone. `words` are its label, its question and the yes.
pub fn confirmed(words: [Phrase; 3], act: impl Fn() + Send + Sync + 'static) -> AnyView {
    any_confirmed(words, Arc::new(act))
}

fn any_confirmed([label, question, yes]: [Phrase; 3], act: Arc<dyn Fn() + Send + Sync>) -> AnyView {
    thread_local!(static COUNT: Cell<u32> = const { Cell::new(0) });
    let number = COUNT.replace(COUNT.get() + 1);
    let part = move |part: &str| format!("#confirm-{number} {part}");
    let app = use_app();
    let asking = RwSignal::new(false);
    let ask = move || {
        asking.set(true);
        focus_soon(part("p"));
    };
    let close = move || {
        focus(&part("button"));
        asking.set(false);
    };
    let answers = redrawn(move || {
        if !asking.get() {
            return Vec::new();
        }
        let act = Arc::clone(&act);
        let agree = move || {
            close();
            act();
        };
        let question = view! { <p tabindex="-1">{app.t(question)}</p> }.into_any();
        let cancel = button(app.t(shell::cancel), "", close);
        vec![group(
            "notice",
            vec![question, cancel, button(app.t(yes), "danger", agree)],
        )]
    });
    view! {
        <div class="confirm" id=format!("confirm-{number}")>
            {button(app.t(label), "", ask)}
            {answers}
        </div>
    }
    .into_any()
}

/// A time as people write it in their language.
pub fn date(lang: Lang, ms: u64) -> String {
    let options = Object::new();
    for (option, style) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        _ = Reflect::set(&options, &option.into(), &style.into());
    }
    let date = Date::new(&(ms as f64).into());
    date.to_locale_string(lang.code(), &options).into()
}
