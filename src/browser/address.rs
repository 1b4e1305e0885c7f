//! The address bar and the history.
//!
//! The view is kept in the history entry's state, so the address stays clean.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::play::View;

/// Reads the fragment, without its `#`, and clears it.
pub fn take_fragment() -> Option<String> {
    let hash = window().location().hash().ok()?;
    let fragment = hash.strip_prefix('#')?.to_owned();
    replace_view(current_view());
    Some(fragment)
}

pub fn reload() {
    _ = window().location().reload();
}

/// The link to this page with the given fragment, which starts with `#`.
pub fn absolute(fragment: &str) -> String {
    let mut href = window().location().href().unwrap_or_default();
    href.truncate(href.find('#').unwrap_or(href.len()));
    href + fragment
}

pub fn current_view() -> View {
    let state = window().history().and_then(|history| history.state());
    let id = state.ok().and_then(|state| state.as_string());
    id.and_then(|id| View::from_id(&id)).unwrap_or_default()
}

// A browser may refuse history calls that come too fast. The view changes all the same.

pub fn push_view(view: View) {
    if let Ok(history) = window().history() {
        _ = history.push_state(&JsValue::from_str(view.id()), "");
    }
}

pub fn replace_view(view: View) {
    if let Ok(history) = window().history() {
        let state = JsValue::from_str(view.id());
        _ = history.replace_state_with_url(&state, "", Some(&absolute("")));
    }
}

/// Calls back on Back, on Forward, and when a link changes only the fragment.
pub fn on_navigation(callback: impl Fn() + 'static) {
    // The listener lives as long as the page.
    _ = leptos::prelude::window_event_listener_untyped("popstate", move |_| callback());
}
