//! What screen readers are told.

use std::time::Duration;

use leptos::prelude::*;

use super::App;
use crate::components::staging::has_started;

/// Sentences within this time are spoken as one, after any dialog has closed and the focus has moved.
const GATHERING: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, Default)]
pub(super) struct Announcer {
    gathered: StoredValue<Vec<String>>,
    latest: RwSignal<String>,
}

impl Announcer {
    pub fn say(self, sentence: String) {
        if self.gathered.read_value().is_empty() {
            let speak = move || {
                let mut sentences = std::mem::take(&mut *self.gathered.write_value());
                // Nothing is spoken before the page stands, so what came earlier is still due.
                let unspoken = untrack(|| (!has_started()).then(|| self.latest.get()));
                sentences.splice(..0, unspoken.filter(|text| !text.is_empty()));
                self.latest.set(sentences.join(" "));
            };
            set_timeout(speak, GATHERING);
        }
        self.gathered.write_value().push(sentence);
    }
}

/// Each announcement gets a new node, since an unchanged one would stay silent.
pub fn live_region(app: App) -> AnyView {
    let region = NodeRef::<leptos::html::Div>::new();
    Effect::new(move |spoke_before: Option<()>| {
        let text = app.announcer.latest.get();
        let can_speak = has_started() && spoke_before.is_some() && !text.is_empty();
        if let Some(region) = region.get_untracked().filter(|_| can_speak) {
            region.set_text_content(None);
            if let Ok(line) = document().create_element("p") {
                line.set_text_content(Some(&text));
                _ = region.append_child(&line);
            }
        }
    });
    view! { <div class="visually-hidden" aria-live="polite" aria-atomic="true" node_ref=region></div> }
        .into_any()
}
