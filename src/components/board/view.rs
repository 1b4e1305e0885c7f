//! The live board: an ARIA grid of the playing squares.

use dame_rules::{Square, Squares};
use leptos::prelude::*;

use super::grid::{Grid, Plan};
use super::{animation, cells::ranks, drag::Drag, drawing, finger::Finger, keys};
use crate::choices::Labels;
use crate::components::app::{board_memo, memo, t, use_app};
use crate::model::play::board::Layout;
use crate::model::{Board, Model, input};
use crate::text::game::board as text;

/// What a view draws on its board.
#[derive(Clone, Copy)]
pub struct Drawings {
    pub arrows: fn(&Model) -> Vec<Vec<Square>>,
    pub marks: fn(&Model) -> Squares,
}

impl Drawings {
    pub const NONE: Self = Self {
        arrows: |_| Vec::new(),
        marks: |_| Squares::NONE,
    };
}

pub fn board(board: Board, id: &'static str, drawings: Drawings) -> AnyView {
    board_under(().into_any(), board, id, drawings)
}

pub fn board_under(
    overlay: AnyView,
    board: Board,
    id: &'static str,
    Drawings { arrows, marks }: Drawings,
) -> AnyView {
    let app = use_app();
    let motion = animation::motion(
        board,
        board_memo(move |model| model.input(board).scene.clone()),
    );
    let frame = board_memo(move |model| {
        model
            .input(board)
            .frame(motion.read().as_ref(), marks(model))
    });
    let plan = board_memo(move |model| {
        let (scene, settings) = (&model.input(board).scene, &model.cx.settings);
        Plan {
            layout: Layout {
                board: scene.rules.board,
                flipped: scene.flipped,
            },
            rules: scene.rules,
            labelled: settings.labelled(scene.rules),
            shows_labels: settings.labels != Labels::None,
        }
    });
    let grid = Grid {
        app,
        board,
        node: NodeRef::new(),
        plan,
        frame,
        cursor: StoredValue::new(None),
    };
    let (drag, finger, arrows) = (Drag::new(grid), Finger::new(grid), memo(arrows));
    let jump = memo(|model| format!("{}ms", model.cx.settings.speed.jump_ms()));
    view! {
        <div
            class=move || drawing::board_class(&plan.read().rules)
            style=("--n", move || plan.read().layout.size().to_string())
            style=("--jump", move || jump.get())
        >
            <div
                id=id
                node_ref=grid.node
                class=move || if drag.is_moving() { "squares dragging" } else { "squares" }
                role="grid"
                aria-label=move || text::board(app.lang.get(), plan.read().layout.flipped)
                aria-description=t(text::keys_hint)
                style=("--drag", move || drag.offset())
                on:keydown=move |event| keys::on_key(grid, &event)
                on:click=move |event| {
                    if !drag.caused(&event) && grid.square_of(&event).is_none() {
                        grid.send(input::Event::Miss);
                    }
                }
                on:focusin=move |event| grid.move_tab_stop(&event)
                on:pointerdown=move |event| drag.press(&event)
                on:pointermove=move |event| drag.pull(&event)
                on:touchstart=move |event| finger.land(&event)
                on:touchmove=move |event| {
                    finger.stray();
                    drag.claim_touch(&event);
                }
                on:touchend=move |event| finger.leave(&event)
                on:pointerup=move |event| drag.release(&event)
                on:pointercancel=move |_| drag.cancel()
            >
                {move || ranks(grid, drag, plan.get())}
            </div>
            {move || drawing::arrows(plan.read().layout, &arrows.read())}
            {overlay}
        </div>
    }
    .into_any()
}
