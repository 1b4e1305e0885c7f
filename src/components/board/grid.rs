//! The live board: an ARIA grid of the playing squares.

use dame_rules::{Rules, Square, Squares};
use leptos::{html, prelude::*};
use web_sys::{Element, Event};

use super::cells::{Plan, ranks};
use super::{BoardState, drag::Drag, drawing, keys};
use crate::choices::Labels;
use crate::components::widgets::drop_tab_stop;
use crate::play::board::{Frame, Layout};
use crate::text::game::board as text;

/// What the board's cells and its input share.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub state: BoardState,
    pub node: NodeRef<html::Div>,
    pub rules: Memo<Rules>,
    pub layout: Memo<Layout>,
    pub frame: Memo<Frame>,
    pub on_square: Option<Callback<Square>>,
    /// The square that last had the focus.
    cursor: StoredValue<Option<Square>>,
}

impl Grid {
    /// The square that an event happened on.
    pub fn square_of(self, event: &Event) -> Option<Square> {
        let name = event_target::<Element>(event).get_attribute("data-square")?;
        self.rules.read_untracked().square(&name)
    }

    /// The board's one tab stop, as it is drawn anew.
    pub fn tab_stop(self, layout: Layout) -> Square {
        let cursor = self.cursor.get_value();
        cursor
            .filter(|&square| layout.board.squares().contains(square))
            .unwrap_or_else(|| layout.row(layout.size() - 1)[0])
    }

    /// With no signal, since every tap moves the focus before it is heard as a click.
    fn move_tab_stop(self, event: &Event) {
        let (Some(node), Some(square)) = (self.node.get_untracked(), self.square_of(event)) else {
            return;
        };
        drop_tab_stop(&node);
        _ = event_target::<Element>(event).set_attribute("tabindex", "0");
        self.cursor.set_value(Some(square));
    }

    pub fn activate(self, square: Square) {
        match self.on_square {
            Some(on_square) => on_square.run(square),
            None => self.state.tap(square),
        }
    }
}

#[component]
pub fn Board(
    state: BoardState,
    #[prop(optional)] id: Option<&'static str>,
    #[prop(optional, into)] arrows: Signal<Vec<Vec<Square>>>,
    #[prop(optional, into)] marks: Signal<Squares>,
    /// Hears of every square chosen, and no move is entered.
    #[prop(optional, into)]
    on_square: Option<Callback<Square>>,
) -> impl IntoView {
    let (app, scene) = (state.app, state.scene);
    let frame = Memo::new(move |_| match on_square {
        Some(_) => Frame::still(&scene.read(), marks.get()),
        None => state.frame(marks.get()),
    });
    let rules = Memo::new(move |_| scene.read().rules);
    let layout = Memo::new(move |_| Layout {
        board: rules.read().board,
        flipped: scene.read().flipped,
    });
    let grid = Grid {
        state,
        node: NodeRef::new(),
        rules,
        layout,
        frame,
        on_square,
        cursor: StoredValue::new(None),
    };
    let drag = Drag::new(grid);

    let plan = Memo::new(move |_| Plan {
        layout: layout.get(),
        rules: rules.get(),
        labelled: app.labelled(rules.get()),
        shows_labels: app.settings.read().labels != Labels::None,
    });
    let ranks = move || ranks(grid, drag, plan.get());
    view! {
        <div
            class=move || drawing::board_class(&rules.read())
            style=("--n", move || layout.get().size().to_string())
            style=("--jump", move || format!("{}ms", app.settings.read().speed.jump_ms()))
        >
            <div
                id=id
                node_ref=grid.node
                class=move || if drag.is_moving() { "squares dragging" } else { "squares" }
                role="grid"
                aria-label=move || text::board(app.lang.get(), layout.get().flipped)
                aria-description=app.t(text::keys_hint)
                style=("--drag", move || drag.offset())
                on:keydown=move |event| keys::on_key(grid, &event)
                on:click=move |event| {
                    if !drag.caused(&event) && grid.square_of(&event).is_none() {
                        state.tap_between_squares();
                    }
                }
                on:focusin=move |event| grid.move_tab_stop(&event)
                on:pointerdown=move |event| drag.press(&event)
                on:pointermove=move |event| drag.pull(&event)
                on:touchmove=move |event| drag.claim_touch(&event)
                on:pointerup=move |event| drag.release(&event)
                on:pointercancel=move |_| drag.cancel()
            >
                {ranks}
            </div>
            {move || drawing::arrows(layout.get(), &arrows.read())}
        </div>
    }
    .into_any()
}
