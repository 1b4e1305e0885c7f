//! Banners that say when something could not be saved or read.

use leptos::prelude::*;

use super::parts::{group, redrawn};
use crate::browser::storage::{self, Status};
use crate::components::widgets::{self, button, focus};
use crate::components::{Panel, use_app};
use crate::text::data::{archive, mishap as text};
use crate::text::{Lang, game::shell};

type Sentence = fn(Lang, Status) -> Option<String>;

pub fn storage_notices() -> AnyView {
    let sentences: [Sentence; 3] = [
        |lang, status| match status.trouble {
            Some(trouble) => Some(text::trouble(lang, trouble).into()),
            None => status
                .database_failed
                .then(|| text::database_failed(lang).into()),
        },
        |lang, status| Some(text::set_aside(lang, status.set_aside?).into()),
        |lang, status| Some(archive::overflow(lang, status.archive_overflow?)),
    ];
    group("storage-notices", sentences.map(notice).into())
}

/// Shown until its cause is gone or the user closes it. Every cure is in the data panel.
fn notice(sentence: Sentence) -> AnyView {
    let app = use_app();
    let sentence = Memo::new(move |_| sentence(app.lang.get(), storage::status()));
    let closed = RwSignal::new(false);
    Effect::new(move || {
        if let Some(sentence) = sentence.get() {
            closed.set(false);
            app.announce(sentence);
        }
    });
    let close = move || {
        closed.set(true);
        focus("h1");
    };
    redrawn(move || {
        let Some(sentence) = sentence.get().filter(|_| !closed.get()) else {
            return Vec::new();
        };
        let cure = button(app.t(text::more), "", move || app.open(Panel::Data));
        let close = button(app.t(shell::close), "", close);
        vec![widgets::notice(sentence, vec![cure, close])]
    })
}
