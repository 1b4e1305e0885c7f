//! The editor of house rules.

use dame_rules::{Color, HouseRules, Kings, Rules};
use leptos::prelude::*;

use super::play_by;
use crate::components::use_app;
use crate::components::widgets::{button, checkbox, select};
use crate::text::Lang;
use crate::text::guide::picking as text;
use crate::text::rules::side;

type Phrase = fn(Lang) -> &'static str;
/// A value of a dropdown, its name, and what choosing it does.
type Value = (&'static str, Phrase, fn(&mut HouseRules));
type Flag = fn(&mut HouseRules) -> &mut bool;

static DROPDOWNS: [(&str, Phrase, &[Value]); 3] = [
    (
        "kings",
        text::kings_label,
        &[
            ("short", text::short_kings, |house| {
                house.kings = Kings::Short
            }),
            ("behind", text::kings_land_behind, |house| {
                house.kings = Kings::FlyingLandsBehind
            }),
            ("flying", text::flying_kings, |house| {
                house.kings = Kings::Flying
            }),
        ],
    ),
    (
        "starter",
        text::starter,
        &[
            (
                "white",
                |lang| side(lang, Color::White),
                |house| house.starter = Color::White,
            ),
            (
                "black",
                |lang| side(lang, Color::Black),
                |house| house.starter = Color::Black,
            ),
        ],
    ),
    (
        "rows",
        text::rows,
        &[
            ("3", text::three_rows, |house| house.two_rows = false),
            ("2", text::two_rows, |house| house.two_rows = true),
        ],
    ),
];

const SWITCHES: [(Phrase, Flag); 3] = [
    (text::backwards, |house| &mut house.men_capture_backwards),
    (text::most_pieces, |house| &mut house.most_pieces),
    (text::crowns_in_passing, |house| {
        &mut house.crowns_in_passing
    }),
];

#[component]
pub fn HouseRulesEditor(#[prop(into)] on_choose: Callback<Rules>) -> impl IntoView {
    let app = use_app();
    let house = RwSignal::new(app.settings.read_untracked().house());
    let switch = move |(label, flag): (Phrase, Flag)| {
        let checked = Signal::derive(move || *flag(&mut house.get()));
        checkbox(app.t(label), checked, move |on| {
            *flag(&mut house.write()) = on
        })
    };
    let dropdown = move |&(name, label, values): &(&'static str, Phrase, &'static [Value])| {
        let options = move || {
            values
                .iter()
                .map(|(id, label, _)| (*id, label(app.lang.get())))
                .collect()
        };
        let changes_nothing = move |(.., choose): &&Value| {
            let mut changed = house.get();
            choose(&mut changed);
            changed == house.get()
        };
        let chosen = move || {
            values
                .iter()
                .find(changes_nothing)
                .map_or("", |value| value.0)
        };
        select(
            name,
            app.t(label),
            Signal::derive(options),
            Signal::derive(chosen),
            move |id| {
                if let Some((.., choose)) = values.iter().find(|value| value.0 == id) {
                    choose(&mut house.write());
                }
            },
        )
    };
    let play = move || play_by(app, on_choose, house.get_untracked().rules());
    view! {
        <div class="stack">
            <div>{Vec::from(SWITCHES.map(switch))}</div>
            <div class="house-choices">{DROPDOWNS.iter().map(dropdown).collect_view()}</div>
            <p class="muted">{app.t(text::game_keeps_rules)}</p>
            {button(app.t(text::play), "primary", play)}
        </div>
    }
    .into_any()
}
