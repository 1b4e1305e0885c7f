//! The settings panel.

use leptos::prelude::*;

use crate::choices::{Labels, Settings, Speed, Theme};
use crate::components::App;
use crate::components::widgets::{checkbox, select};
use crate::text::Lang;
use crate::text::game::{settings as text, shell::language_name};

type Phrase = fn(Lang) -> &'static str;

/// A setting with several values. `set` takes a place in `options`.
struct Choice {
    name: &'static str,
    label: Phrase,
    options: fn(Lang) -> Vec<(&'static str, &'static str)>,
    get: fn(&Settings, Lang) -> &'static str,
    set: fn(&mut Settings, usize),
}

static CHOICES: [Choice; 4] = [
    Choice {
        name: "language",
        label: text::language,
        options: |_| {
            Lang::ALL
                .map(|lang| (lang.code(), language_name(lang)))
                .into()
        },
        get: |_, lang| lang.code(),
        set: |settings, at| settings.lang = Some(Lang::ALL[at]),
    },
    Choice {
        name: "theme",
        label: text::theme,
        options: |lang| {
            Theme::ALL
                .map(|it| (it.id(), text::theme_name(lang, it)))
                .into()
        },
        get: |settings, _| settings.theme.id(),
        set: |settings, at| settings.theme = Theme::ALL[at],
    },
    Choice {
        name: "labels",
        label: text::labels,
        options: |lang| {
            Labels::ALL
                .map(|it| (it.id(), text::labels_name(lang, it)))
                .into()
        },
        get: |settings, _| settings.labels.id(),
        set: |settings, at| settings.labels = Labels::ALL[at],
    },
    Choice {
        name: "speed",
        label: text::speed,
        options: |lang| {
            Speed::ALL
                .map(|it| (it.id(), text::speed_name(lang, it)))
                .into()
        },
        get: |settings, _| settings.speed.id(),
        set: |settings, at| settings.speed = Speed::ALL[at],
    },
];

type Flag = fn(&mut Settings) -> &mut bool;

const SWITCHES: [(Phrase, Flag); 4] = [
    (text::sounds, |settings| &mut settings.sounds),
    (text::finish_captures, |settings| {
        &mut settings.finish_captures
    }),
    (text::rule_notes, |settings| &mut settings.rule_notes),
    (text::warnings, |settings| &mut settings.warnings),
];

pub fn settings_panel(app: App) -> AnyView {
    let choice = move |choice: &'static Choice| {
        let options = Signal::derive(move || (choice.options)(app.lang.get()));
        let value = Signal::derive(move || (choice.get)(&app.settings.read(), app.lang.get()));
        select(
            choice.name,
            app.t(choice.label),
            options,
            value,
            move |value| {
                let options = options.get_untracked();
                if let Some(at) = options.iter().position(|(id, _)| *id == value) {
                    app.change_settings(|settings| (choice.set)(settings, at));
                }
            },
        )
    };
    let switch = move |(label, flag): (Phrase, Flag)| {
        let checked = Signal::derive(move || *flag(&mut app.settings.get()));
        checkbox(app.t(label), checked, move |on| {
            app.change_settings(|settings| *flag(settings) = on);
        })
    };
    view! {
        <div class="stack">
            <div class="settings-choices">{CHOICES.iter().map(choice).collect_view()}</div>
            <div>{SWITCHES.into_iter().map(switch).collect_view()}</div>
        </div>
    }
    .into_any()
}
