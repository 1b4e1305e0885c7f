//! One archived game, to step through. It leaves the running game and the study alone.

use dame_rules::{Color, Game};
use leptos::prelude::*;

use super::backup::{delete_button, download_button};
use super::parts::{Phrase, date, group, paragraph, section};
use crate::components::board::{Board, BoardState, Lock, Scene};
use crate::components::widgets::{Icon, MoveList, MoveRow, action, button};
use crate::components::{App, study, table::use_table, use_app};
use crate::play::link::Setup;
use crate::store::{SavedGame, Unreadable, read_game};
use crate::text::data::{archive as text, mishap};
use crate::text::game::controls;
use crate::text::rules::spoken_move;

pub fn replay(key: String, stored: String, delete: Box<dyn Fn() + Send + Sync>) -> AnyView {
    let app = use_app();
    let lang = app.lang.get();
    let delete = delete_button(delete);
    let read =
        read_game(&stored).and_then(|saved| Ok((saved.game().ok_or(Unreadable::Damaged)?, saved)));
    let (game, saved) = match read {
        Ok(read) => read,
        Err(cause) => {
            let buttons = group("row", vec![download_button(app, key, stored), delete]);
            let cause = paragraph("", mishap::cause(lang, cause));
            return section(text::unreadable(lang), vec![cause, buttons]);
        }
    };
    let headline = text::headline(lang, &saved);
    let details = paragraph(
        "muted",
        text::details(lang, &saved, &date(lang, saved.updated)),
    );
    let from_black = saved.opponent.is_computer() && saved.side == Color::Black;
    let board = stepper(app, game.clone(), from_black);
    let mut buttons = ways_on(app, saved, game);
    buttons.push(delete);
    section(headline, vec![details, board, group("row", buttons)])
}

fn stepper(app: App, game: Game, flipped: bool) -> AnyView {
    let (rules, plies) = (app.labelled(*game.rules()), game.plies());
    let rows = MoveRow::all(&rules, game.routes());
    let second_starts = game.start().turn() != rules.starter;
    let game = StoredValue::new(game);
    let shown = RwSignal::new(0);
    let scene = Signal::derive(move || Scene {
        flipped,
        lock: Some(Lock::GameOver),
        ..Scene::of(&game.read_value().up_to(shown.get()))
    });
    let show = move |ply: usize| {
        let (game, lang) = (game.read_value(), app.lang.get_untracked());
        shown.set(ply);
        app.announce(match ply.checked_sub(1) {
            Some(last) => spoken_move(lang, &rules, &game.positions()[last], &game.routes()[last]),
            None => controls::start(lang).into(),
        });
    };
    let steps: [(Icon, Phrase, isize); 4] = [
        (Icon::First, controls::first_position, isize::MIN),
        (Icon::Back, controls::previous_move, -1),
        (Icon::Forward, controls::next_move, 1),
        (Icon::Last, controls::present, isize::MAX),
    ];
    let steps = steps.map(|(icon, label, by)| {
        let to = move |from: usize| from.saturating_add_signed(by).min(plies);
        let enabled = Signal::derive(move || to(shown.get()) != shown.get());
        action(icon, app.t(label), "icon-only", enabled, move || {
            show(to(shown.get_untracked()))
        })
    });
    let state = BoardState::new(scene, Callback::new(|_| ()));
    let board = view! { <Board state=state id="archive-board" /> }.into_any();
    let moves =
        view! { <MoveList rows=rows second_starts=second_starts current=shown on_pick=show /> };
    group(
        "replay",
        vec![board, group("actions", steps.into()), moves.into_any()],
    )
}

fn ways_on(app: App, saved: SavedGame, game: Game) -> Vec<AnyView> {
    let table = use_table();
    let is_open = saved.winner().is_none();
    let setup = Setup {
        game,
        opponent: Some(saved.opponent),
        side: saved.opponent.is_computer().then_some(saved.side),
    };
    let main = if is_open {
        button(app.t(text::play_on), "primary", move || {
            table.play_from(setup.clone())
        })
    } else {
        button(app.t(crate::text::coach::review), "primary", move || {
            app.review(setup.clone())
        })
    };
    let games = [saved.clone()];
    vec![
        main,
        button(app.t(controls::study), "", move || {
            study::open_saved(app, &saved)
        }),
        button(app.t(crate::text::study::save_pdn), "", move || {
            study::export(app, &games)
        }),
    ]
}
