//! How the study view's parts stand together.

use dame_rules::{Piece, Rules};
use leptos::prelude::*;

use super::analysis::Analysis;
use super::desk::Desk;
use super::parts::{card, details, group, line, when};
use super::{file_card, input, notes, position, set_up, share, tree};
use crate::components::board::{Board, BoardState, StatusLine};
use crate::components::guide::RulePicker;
use crate::components::widgets::{Icon, action, icon_button};
use crate::play::{Ply, Scene};
use crate::study::{Action, Draft, Step, Study};
use crate::text::game::controls;
use crate::text::{Lang, coach, study as text};

pub fn study_view() -> AnyView {
    let desk = Desk::new();
    when(desk.loaded.into(), Box::new(move || content(desk)))
}

fn content(desk: Desk) -> AnyView {
    let app = desk.app;
    let analysis = Analysis::new(desk);
    input::listen(desk, analysis);

    let scene = Signal::derive(move || match desk.draft.get() {
        Some(draft) => Scene {
            flipped: desk.with(|study| study.flipped),
            ..Scene::new(draft.rules, draft.position)
        },
        None => desk.with(Study::scene),
    });
    let board = BoardState::new(
        scene,
        Callback::new(move |Ply { route, .. }| desk.act(Action::Play(route))),
    );
    let setting_up = Signal::derive(move || desk.draft.read().is_some());
    let studying = Signal::derive(move || !setting_up.get());
    let choose = move |rules: Rules| match desk.draft.get_untracked() {
        Some(draft) if draft.rules.board == rules.board => {
            desk.draft.set(Some(Draft { rules, ..draft }))
        }
        Some(_) => desk.draft.set(Some(Draft::new(rules, rules.start()))),
        None => desk.open_game(&untrack(|| desk.with(|study| study.under(rules)))),
    };
    let study_board =
        move || view! { <Board state=board id="study-board" arrows=analysis.arrow() /> }.into_any();
    let draft_board = move || {
        let place = Callback::new(move |square| set_up::place(desk, square));
        view! { <Board state=board id="study-board" on_square=place /> }.into_any()
    };
    let side = move || {
        let cards = vec![
            status(desk, board),
            steps(desk),
            analysis.card(),
            tree::card(desk, board),
            notes::card(desk),
        ];
        group("study-side", cards)
    };
    let stage = vec![
        group(
            "stage-top",
            vec![
                view! { <RulePicker rules=Memo::new(move |_| desk.rules()) on_choose=choose /> }
                    .into_any(),
                icon_button(Icon::Archive, app.t(text::files::open), "", move || {
                    input::pick_file(desk)
                }),
            ],
        ),
        group(
            "stage-board",
            vec![
                when(studying, Box::new(study_board)),
                when(setting_up, Box::new(draft_board)),
            ],
        ),
        group(
            "stage-side",
            vec![
                when(studying, Box::new(side)),
                when(setting_up, Box::new(move || set_up::panel(desk))),
            ],
        ),
    ];
    let cards = move || {
        let middle = group("stack", vec![share::play_card(desk), earlier(desk)]);
        let tools = vec![position::card(desk), middle, share::card(desk)];
        group(
            "study-cards",
            vec![
                file_card::card(desk),
                group("study-tools", tools),
                keys(desk),
            ],
        )
    };
    group(
        "study",
        vec![
            group("stage", stage),
            when(studying, Box::new(cards)),
            file_card::progress(desk),
        ],
    )
}

fn status(desk: Desk, board: BoardState) -> AnyView {
    let standing =
        move || desk.with(|study| text::moves::status(desk.lang(), &desk.named_rules(), study));
    let line = Signal::derive(move || board.message.get().unwrap_or_else(standing));
    let mood = Signal::derive(move || {
        if board.message.read().is_some() {
            "refused"
        } else {
            ""
        }
    });
    let emblem = Signal::derive(move || {
        Some(Piece {
            color: board.scene.read().position.turn(),
            king: false,
        })
    });
    view! { <StatusLine id="study-status" line=line mood=mood emblem=emblem /> }.into_any()
}

fn steps(desk: Desk) -> AnyView {
    let app = desk.app;
    let button = |icon, label: fn(Lang) -> &'static str, step| {
        let leads_on = Signal::derive(move || desk.with(|study| study.target(step) != study.at));
        action(icon, app.t(label), "icon-only", leads_on, move || {
            desk.act(Action::Step(step))
        })
    };
    let buttons = vec![
        button(Icon::First, controls::first_position, Step::First),
        button(Icon::Back, controls::previous_move, Step::Back),
        button(Icon::Forward, controls::next_move, Step::Forward),
        button(Icon::Last, coach::last_position, Step::Last),
        icon_button(Icon::Flip, app.t(controls::flip), "icon-only", move || {
            desk.act(Action::Flip)
        }),
    ];
    group("actions", buttons)
}

fn earlier(desk: Desk) -> AnyView {
    let summaries = Memo::new(move |_| {
        let summary = |study: &Study| text::summary(desk.lang(), &study.record);
        desk.shelf
            .read()
            .earlier
            .iter()
            .map(summary)
            .collect::<Vec<_>>()
    });
    let entry = move |(index, summary): (usize, String)| {
        let take = move |_| {
            desk.change(&mut |shelf| shelf.take_earlier(index));
            desk.opened();
            tree::show_game();
        };
        view! { <li><button type="button" on:click=take>{summary}</button></li> }
    };
    let entries = move || {
        summaries
            .get()
            .into_iter()
            .enumerate()
            .map(entry)
            .collect_view()
    };
    let children = vec![
        line(
            "muted",
            Signal::derive(move || text::about_earlier(desk.lang())),
        ),
        view! { <ul class="study-list">{entries}</ul> }.into_any(),
    ];
    card("study-earlier", desk.app.t(text::earlier), children)
}

fn keys(desk: Desk) -> AnyView {
    let row = |(keys, meaning): (&'static str, &'static str)| {
        let keys = keys
            .split(' ')
            .map(|key| view! { <kbd>{key}</kbd> })
            .collect_view();
        view! { <dt>{keys}</dt><dd>{meaning}</dd> }
    };
    let rows = move || {
        text::key_help(desk.lang())
            .into_iter()
            .map(row)
            .collect_view()
    };
    details(
        desk.app.t(text::keys),
        vec![view! { <dl class="study-keys">{rows}</dl> }.into_any()],
    )
}
