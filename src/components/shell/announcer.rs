//! What screen readers are told.

use leptos::prelude::*;

use super::App;

#[derive(Clone, Copy)]
pub(super) struct Announcer {
    /// The latest announcement and its serial number.
    latest: RwSignal<(u32, String)>,
    /// Whether it is in the page yet. Until then, further sentences join it.
    drawn: StoredValue<bool>,
}

impl Announcer {
    pub fn new() -> Self {
        let announcer = Self {
            latest: RwSignal::new((0, String::new())),
            drawn: StoredValue::new(true),
        };
        Effect::new(move || {
            announcer.latest.track();
            announcer.drawn.set_value(true);
        });
        announcer
    }

    pub fn say(self, sentence: &str) {
        self.latest.update(|(serial, text)| {
            *serial += 1;
            if self.drawn.get_value() {
                text.clear();
            } else {
                text.push(' ');
            }
            text.push_str(sentence);
        });
        self.drawn.set_value(false);
    }
}

/// Each announcement gets a new node, since an unchanged one would stay silent.
pub fn live_region(app: App) -> AnyView {
    let latest = app.announcer.latest;
    let region = NodeRef::<leptos::html::Div>::new();
    let before = latest.read_untracked().0;
    Effect::new(move || {
        let (serial, text) = latest.get();
        if let Some(region) = region.get().filter(|_| serial != before) {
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
