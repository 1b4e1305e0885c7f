//! The one line that says whose turn it is, or what has just happened.

use dame_rules::Piece;
use leptos::prelude::*;

use crate::components::board::{BoardState, StatusLine};
use crate::components::coach::{HintLine, hint_line};
use crate::components::table::{Table, focus_board};
use crate::components::widgets::button;
use crate::play::{Action, Lock};
use crate::text::game::{controls, status as text};

pub fn status_line(table: Table, board: BoardState) -> AnyView {
    let (app, play) = (table.app, table.play);
    let HintLine {
        sentence: hint,
        has_failed,
        second_step,
    } = hint_line();
    // Asking for a hint is an action too, and the line must be free for its answer.
    Effect::new(move || {
        let is_taken = || board.message.read().is_some() || board.entry.read().is_mid_capture();
        if hint.read().is_some() && untrack(is_taken) {
            board.reset();
        }
    });
    let line = Memo::new(move |_| {
        let (lang, play) = (app.lang.get(), play.read());
        let usual = text::line(lang, &app.labelled(table.rules.get()), &play);
        match board.message.get() {
            // The result is not to be tapped away.
            Some(refusal) if play.lock() == Some(Lock::GameOver) => [refusal, usual].join(" "),
            Some(refusal) => refusal,
            None if board.entry.read().is_mid_capture() => text::capture_on(lang).to_owned(),
            None => hint.get().unwrap_or(usual),
        }
    });
    let mood = Memo::new(move |_| {
        let play = play.read();
        match play.lock() {
            Some(Lock::GameOver) if play.user_has_lost() => "ended lost",
            Some(Lock::GameOver) => "ended",
            _ if board.message.read().is_some() || play.trouble().is_some() => "refused",
            Some(Lock::NotYourTurn) if !play.is_held() => "thinking",
            _ if has_failed.get() => "refused",
            _ if hint.read().is_some() => "advice",
            _ => "",
        }
    });
    // The side to move, or the winner with a crown.
    let emblem = Memo::new(move |_| {
        let play = play.read();
        let (color, king) = match play.lock() {
            Some(Lock::GameOver) => (play.end()?.winner()?, true),
            _ => (board.scene.read().position.turn(), false),
        };
        Some(Piece { color, king })
    });
    let looking_back = Memo::new(move |_| board.scene.read().lock == Some(Lock::LookingBack));
    let troubled = Memo::new(move |_| play.read().trouble().is_some());
    let way_out = move || {
        let (label, action): (fn(_) -> _, _) = match (looking_back.get(), troubled.get()) {
            (true, _) => (controls::present, Action::Show(usize::MAX)),
            (_, true) => (controls::retry, Action::Retry),
            _ => return None,
        };
        Some(button(app.t(label), "", move || {
            focus_board();
            table.act(action.clone());
        }))
    };
    view! { <StatusLine id="status" line mood emblem>{way_out} {second_step}</StatusLine> }
        .into_any()
}
