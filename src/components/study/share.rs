//! Taking the study elsewhere: into a game, a review, a file or a link.

use dame_files::Sheet;
use dame_rules::{Color, Game};
use leptos::prelude::*;

use super::desk::Desk;
use super::export::export_sheets;
use super::parts::{self, Feedback, Lines, group, text_field};
use crate::browser::address;
use crate::choices::Opponent;
use crate::components::table::use_table;
use crate::components::widgets::{Icon, action, icon_button, select};
use crate::play::{Setup, View, link};
use crate::study::{Action, Study, tags};
use crate::text::game::{controls, opponent};
use crate::text::rules::side;
use crate::text::{coach, study as text};

pub fn play_card(desk: Desk) -> AnyView {
    let (app, table) = (desk.app, use_table());
    let chosen = RwSignal::new(table.play.read_untracked().opponent());
    let options = Signal::derive(move || {
        Opponent::ALL
            .map(|it| (it.id(), opponent(desk.lang(), it)))
            .into()
    });
    let choose = move |id: &str| chosen.set(Opponent::from_id(id).unwrap_or_default());
    let can_move =
        Signal::derive(move || desk.with(|study| study.rules().can_move(study.node().position())));
    let play = move || {
        let game = untrack(|| desk.with(Study::game_to_play));
        table.play_from(Setup {
            game,
            opponent: Some(chosen.get_untracked()),
            side: None,
        });
    };
    let has_moves = Signal::derive(move || desk.with(|study| study.record.plies() > 0));
    let review = move || app.review(untrack(|| desk.with(Study::to_review)));
    let buttons = vec![
        action(
            Icon::Forward,
            app.t(text::play_from_here),
            "",
            can_move,
            play,
        ),
        action(Icon::Graph, app.t(coach::review), "", has_moves, review),
    ];
    let level = select(
        "opponent",
        app.t(controls::opponent),
        options,
        Signal::derive(move || chosen.get().id()),
        choose,
    );
    parts::card(
        "study-play",
        app.t(text::play_on),
        vec![level, group("actions", buttons)],
    )
}

pub fn card(desk: Desk) -> AnyView {
    let app = desk.app;
    let feedback = Feedback::new(app);
    let tag = move |name| desk.with(|study| study.record.tag(name).unwrap_or_default().to_owned());
    let field = |name, label| {
        text_field(
            name,
            Lines::One,
            label,
            Signal::derive(move || tag(name)),
            Box::new(move |value| desk.act(Action::Tag(name, value))),
        )
    };
    let results = Signal::derive(move || {
        let (lang, rules) = (desk.lang(), desk.rules());
        let win = |winner| (tags::result(&rules, Some(winner)), text::wins(lang, winner));
        vec![
            ("*", text::open_result(lang)),
            win(Color::White),
            (tags::result(&rules, None), controls::draw(lang)),
            win(Color::Black),
        ]
    });
    let result = Signal::derive(move || tags::plain_result(&tag("Result")));
    let fields = vec![
        field(
            "White",
            Signal::derive(move || side(desk.lang(), Color::White)),
        ),
        field(
            "Black",
            Signal::derive(move || side(desk.lang(), Color::Black)),
        ),
        field("Event", app.t(text::event)),
        select(
            "result",
            app.t(text::result),
            results,
            result,
            move |result| desk.act(Action::Tag("Result", result.to_owned())),
        ),
    ];
    let copy_link = move |game: fn(&Study) -> Game| {
        move || {
            let fragment = link::write(&untrack(|| desk.with(game)).into(), View::Study);
            if fragment.len() > link::MOST_BYTES {
                return feedback.say(controls::link_too_long(app.lang.get_untracked()).to_owned());
            }
            feedback.copy(address::absolute(&fragment));
        }
    };
    let save = move || {
        export_sheets(
            app,
            vec![untrack(|| desk.with(|study| Sheet::from(&study.record)))],
        )
    };
    let buttons = vec![
        icon_button(Icon::Download, app.t(text::save_pdn), "", save),
        icon_button(
            Icon::Link,
            app.t(text::link_to_game),
            "",
            copy_link(Study::line),
        ),
        icon_button(
            Icon::Link,
            app.t(text::link_to_position),
            "",
            copy_link(|study| Game::new(study.rules(), *study.node().position())),
        ),
    ];
    parts::card(
        "study-share",
        app.t(text::share),
        vec![
            group("study-tags", fields),
            group("actions", buttons),
            feedback.view(),
        ],
    )
}
