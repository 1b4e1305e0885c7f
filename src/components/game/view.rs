//! The game view: the board, and what stands around it.

use dame_rules::Color;
use leptos::prelude::*;

use super::notes::{notes, rule_note};
use super::{confirm::confirmation, moves::moves_card, status::status_line};
use crate::choices::Opponent;
use crate::components::board::{Board, BoardState};
use crate::components::guide::RulePicker;
use crate::components::staging::staged;
use crate::components::table::{Question, Table, use_table};
use crate::components::widgets::{Icon, action, icon_button, select};
use crate::components::{coach, data};
use crate::play::{Action, Play, Ply};
use crate::text::coach as coach_text;
use crate::text::game::{controls as text, opponent};

/// The options and the guide are handed in, since they arrive later.
pub fn game_view(options: fn() -> AnyView, guide: fn() -> AnyView) -> AnyView {
    let table = use_table();
    let play = table.play;
    let board = board_state(table);
    let stage_class = move || match (play.read().opponent(), play.read().flipped()) {
        (Opponent::Human, false) => "stage-board facing-black",
        (Opponent::Human, true) => "stage-board facing-white",
        _ if play.read().is_held() => "stage-board warned",
        _ => "stage-board",
    };
    let rule_picker = move || {
        view! { <RulePicker rules=table.rules on_choose=move |rules| table.choose_rules(rules) /> }
            .into_any()
    };
    let draw_board = move || {
        view! { <Board state=board id="board" arrows=table.arrows marks=table.marks /> }.into_any()
    };
    let top = vec![staged(rule_picker), staged(move || opponent_picker(table))];
    let middle = vec![staged(draw_board), staged(move || turn_tabs(table))];
    let side = vec![
        staged(move || status_line(table, board)),
        staged(move || actions(table)),
        staged(move || rule_note(table)),
    ];
    let notes = vec![
        staged(coach::coach_notes),
        staged(move || notes(table).into_any()),
    ];
    let cards = vec![
        staged(move || moves_card(table, board)),
        staged(data::record_card),
        options(),
    ];
    view! {
        <div class="stage">
            <div class="stage-top">{top}</div>
            <div class=stage_class>{middle}</div>
            <div class="stage-side game-side">
                {side}
                <div class="game-notes">{notes}</div>
                <div class="game-cards">{cards}</div>
            </div>
        </div>
        {guide()}
        {staged(move || confirmation(table))}
    }
    .into_any()
}

fn board_state(table: Table) -> BoardState {
    let board = StoredValue::new(None::<BoardState>);
    let on_move = Callback::new(move |Ply { route, .. }| {
        let duration = board
            .get_value()
            .map_or(0, |board| board.duration_ms(&route));
        table.wait_for_board(duration);
        let check = table.app.settings.read_untracked().warnings;
        table.act(Action::Move { route, check });
    });
    let state = BoardState::new(Signal::derive(move || table.play.read().scene()), on_move);
    board.set_value(Some(state));
    // A refusal stays until the next action, on the board or off it.
    Effect::new(move || {
        table.play.track();
        state.reset();
    });
    state
}

fn opponent_picker(table: Table) -> AnyView {
    let app = table.app;
    let options = Signal::derive(move || {
        Opponent::ALL
            .map(|it| (it.id(), opponent(app.lang.get(), it)))
            .into()
    });
    let chosen = Memo::new(move |_| table.play.read().opponent().id());
    select(
        "opponent",
        app.t(text::opponent),
        options,
        chosen.into(),
        move |id| {
            table.choose_opponent(Opponent::from_id(id).unwrap_or_default());
        },
    )
}

fn actions(table: Table) -> AnyView {
    let (app, play) = (table.app, table.play);
    let new_game = move || {
        if play.read_untracked().is_under_way() {
            table.ask(Question::NewGame);
        } else {
            table.new_game();
        }
    };
    let review = move || app.review(play.with_untracked(Play::setup));
    let is_over = Memo::new(move |_| play.read().is_over());
    let review = move || {
        is_over.get().then(|| {
            icon_button(
                Icon::Graph,
                app.t(coach_text::review),
                "primary review",
                review,
            )
        })
    };
    let can_undo = Signal::derive(move || play.read().can_undo());
    let can_redo = Signal::derive(move || play.read().can_redo());
    let buttons = vec![
        icon_button(Icon::Plus, app.t(text::new_game), "", new_game),
        action(Icon::Undo, app.t(text::undo), "", can_undo, move || {
            table.act(Action::Undo)
        }),
        action(Icon::Redo, app.t(text::redo), "", can_redo, move || {
            table.act(Action::Redo)
        }),
        coach::hint_button(),
    ];
    view! { <div class="actions">{buttons} {review}</div> }.into_any()
}

/// For two people at one table: the turn, on both edges of the board and facing outwards.
fn turn_tabs(table: Table) -> AnyView {
    let turn = Memo::new(move |_| {
        let play = table.play.read();
        let side = play.game().position().turn();
        let is_near = (side == Color::Black) == play.flipped();
        (play.opponent() == Opponent::Human && play.user_may_move()).then_some((side, is_near))
    });
    (move || {
        let (side, is_near) = turn.get()?;
        let words = text::to_move(table.app.lang.get(), side);
        let classes = match is_near {
            true => ["turn-tab near active", "turn-tab far"],
            false => ["turn-tab near", "turn-tab far active"],
        };
        Some(Vec::from(classes.map(
            |class| view! { <div class=class aria-hidden="true">{words}</div> },
        )))
    })
    .into_any()
}
