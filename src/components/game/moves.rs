//! The game's moves: the list, stepping through it, and the field for typing one.

use leptos::prelude::*;

use crate::components::board::{BoardState, MoveField};
use crate::components::widgets::{Icon, MoveList, MoveRow, action};
use crate::components::{staging::staged, table::Table};
use crate::play::Action;
use crate::text::Lang;
use crate::text::game::{board, controls as text};

/// A button, and the ply that it leads to from the one shown.
type Stepper = (Icon, fn(Lang) -> &'static str, fn(usize) -> usize);

const STEPPERS: [Stepper; 3] = [
    (Icon::First, text::first_position, |_| 0),
    (Icon::Back, text::previous_move, |shown| {
        shown.saturating_sub(1)
    }),
    (Icon::Forward, text::next_move, |shown| shown + 1),
];

pub fn moves_card(table: Table, board: BoardState) -> AnyView {
    let (app, play) = (table.app, table.play);
    let rows = Signal::derive(move || {
        MoveRow::all(
            &app.labelled(table.rules.get()),
            play.read().game().routes(),
        )
    });
    let second_starts =
        Signal::derive(move || play.read().game().start().turn() != table.rules.read().starter);
    let shown = Signal::derive(move || play.read().shown());
    let stepper = move |(icon, label, step): Stepper| {
        let leads_on = move || step(shown.get()).min(play.read().game().plies()) != shown.get();
        let go = move || table.act(Action::Show(step(shown.get_untracked())));
        action(
            icon,
            app.t(label),
            "quiet icon-only",
            Signal::derive(leads_on),
            go,
        )
    };
    let on_pick = move |ply| table.act(Action::Show(ply));
    let list = move || {
        view! { <MoveList id="moves" rows second_starts current=shown on_pick /> }.into_any()
    };
    view! {
        <section class="card stack game-moves">
            <div class="row">
                <h2>{app.t(board::moves)}</h2>
                {STEPPERS.into_iter().map(stepper).collect_view()}
            </div>
            {staged(list)}
            {staged(move || view! { <MoveField state=board /> }.into_any())}
        </section>
    }
    .into_any()
}
