//! A sentence that stands out, with the buttons that answer it.

use leptos::prelude::*;

pub fn notice(sentence: String, buttons: Vec<AnyView>) -> AnyView {
    view! { <div class="notice"><p>{sentence}</p>{buttons}</div> }.into_any()
}
