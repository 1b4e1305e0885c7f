//! The live board: an ARIA grid of the playing squares.

use dame_rules::{Piece, Rules, Square, Squares};
use leptos::{html, prelude::*};
use web_sys::{Element, Event};

use super::{BoardState, drag::Drag, drawing, keys};
use crate::choices::Labels;
use crate::components::widgets::aria;
use crate::play::board::{Frame, Layout, Look};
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
}

impl Grid {
    /// The square that an event happened on.
    pub fn square_of(self, event: &Event) -> Option<Square> {
        let name = event_target::<Element>(event).get_attribute("data-square")?;
        self.rules.read_untracked().square(&name)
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
    };
    let drag = Drag::new(grid);

    // The square that last had the focus.
    let cursor = RwSignal::new(None::<Square>);
    let tab_stop = Memo::new(move |_| {
        let layout = layout.get();
        let cursor = cursor
            .get()
            .filter(|&square| layout.board.squares().contains(square));
        cursor.or(layout.row(layout.size() - 1).first().copied())
    });
    let ranks = move || {
        let layout = layout.get();
        let rank = |row| {
            let cells = layout
                .row(row)
                .into_iter()
                .map(|square| cell(grid, drag, layout, square, tab_stop));
            view! { <div class="rank" role="row">{cells.collect_view()}</div> }
        };
        (0..layout.size()).map(rank).collect_view()
    };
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
                style=("--drag", move || drag.offset())
                on:keydown=move |event| keys::on_key(grid, &event)
                on:click=move |event| {
                    if !drag.caused(&event) && grid.square_of(&event).is_none() {
                        state.tap_between_squares();
                    }
                }
                on:focusin=move |event| cursor.set(grid.square_of(&event))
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

/// Each cell hears its own clicks, which is how touch screen readers know that it can be activated.
fn cell(
    grid: Grid,
    drag: Drag,
    layout: Layout,
    square: Square,
    tab_stop: Memo<Option<Square>>,
) -> impl IntoView {
    let app = grid.state.app;
    let look = Memo::new(move |_| grid.frame.read().look(square));
    let name = move || app.labelled(grid.rules.get()).name(square).to_string();
    // Set on the piece alone: on the board, it would restyle every square at each jump.
    let origin = move || {
        let (x, y) = layout.place(look.get().from.unwrap_or(square));
        let (column, row) = layout.place(square);
        format!("{}em {}em", x - column, y - row)
    };
    view! {
        <div
            role="gridcell"
            class=move || drawing::square_class(layout, square, look.get())
            style:grid-column=drawing::column(layout, square)
            data-square=move || grid.rules.read().name(square).to_string()
            data-piece=move || look.get().piece.map(piece_id)
            data-label=move || (app.settings.read().labels != Labels::None).then(name)
            aria-label=move || text::square(app.lang.get(), &name(), look.get())
            aria-selected=move || look.get().is(Look::HELD).then_some(aria(true))
            tabindex=move || if tab_stop.get() == Some(square) { "0" } else { "-1" }
            on:click=move |event| {
                if !drag.caused(&event) {
                    grid.activate(square);
                }
            }
        >
            <span class=move || drawing::piece_class(look.get().drawn) style=("--from", origin)></span>
        </div>
    }
}

fn piece_id(Piece { color, king }: Piece) -> &'static str {
    if king {
        color.pick("white-king", "black-king")
    } else {
        color.pick("white-man", "black-man")
    }
}
