//! A game's moves in numbered pairs. It is one tab stop; the arrow keys step through it.

use dame_rules::{Route, Rules};
use leptos::{ev::KeyboardEvent, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::aria;
use crate::components::use_app;
use crate::text::game::board as text;

#[derive(Clone, Default, PartialEq)]
pub struct MoveRow {
    pub text: String,
    /// A glyph such as `?`, or nothing.
    pub mark: &'static str,
    /// What a screen reader adds to the text, or nothing.
    pub spoken: String,
}

impl MoveRow {
    /// A plain row for each move.
    pub fn all(rules: &Rules, routes: &[Route]) -> Vec<Self> {
        let row = |route| Self {
            text: rules.print_route(route),
            ..Self::default()
        };
        routes.iter().map(row).collect()
    }
}

#[component]
pub fn MoveList(
    #[prop(optional)] id: Option<&'static str>,
    #[prop(into)] rows: Signal<Vec<MoveRow>>,
    /// Whether the first move is by the side that moves second.
    #[prop(into)]
    second_starts: Signal<bool>,
    /// How many plies the board shows.
    #[prop(into)]
    current: Signal<usize>,
    #[prop(into)] on_pick: Callback<usize>,
) -> impl IntoView {
    let app = use_app();
    let list = NodeRef::<html::Div>::new();
    let count = Memo::new(move |_| rows.with(Vec::len));
    let gap = Memo::new(move |_| usize::from(second_starts.get()));
    let current = Memo::new(move |_| current.get());

    Effect::new(move || {
        count.track();
        let ply = current.get().max(1);
        // The rows are drawn by effects too, so wait for them.
        request_animation_frame(move || {
            if let Some(list) = list.try_get_untracked().flatten() {
                reveal(&list, ply);
            }
        });
    });
    let step = move |event: KeyboardEvent| {
        let at = current.get_untracked();
        let to = match event.key().as_str() {
            "ArrowLeft" | "ArrowUp" => at.saturating_sub(1),
            "ArrowRight" | "ArrowDown" => at + 1,
            "Home" => 0,
            "End" => usize::MAX,
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        on_pick.run(to.min(count.get_untracked()));
    };
    let pair = move |number: usize| {
        let half = move |index: usize| {
            let ply = Memo::new(move |_| {
                Some(index - gap.get()).filter(|ply| (1..=count.get()).contains(ply))
            });
            move || match ply.get() {
                Some(ply) => entry(ply, rows, current, on_pick),
                None => view! { <span></span> }.into_any(),
            }
        };
        view! { <li>{half(2 * number + 1)}{half(2 * number + 2)}</li> }
    };
    let pairs = move || {
        0..if count.get() == 0 {
            0
        } else {
            (count.get() + gap.get()).div_ceil(2)
        }
    };
    view! {
        <div class="move-list" id=id node_ref=list on:keydown=step>
            <p class="muted">{move || (count.get() == 0).then(|| text::no_moves(app.lang.get()))}</p>
            <ol aria-label=app.t(text::moves)>
                <For each=pairs key=|number| *number children=pair />
            </ol>
        </div>
    }
    .into_any()
}

fn entry(
    ply: usize,
    rows: Signal<Vec<MoveRow>>,
    current: Memo<usize>,
    on_pick: Callback<usize>,
) -> AnyView {
    let row = Memo::new(move |_| rows.with(|rows| rows.get(ply - 1).cloned().unwrap_or_default()));
    let spoken = move || {
        let MoveRow { text, spoken, .. } = row.get();
        (!spoken.is_empty()).then(|| format!("{text}, {spoken}"))
    };
    view! {
        <button
            type="button"
            data-ply=ply.to_string()
            data-mark=move || Some(row.read().mark).filter(|mark| !mark.is_empty())
            aria-label=spoken
            aria-current=move || aria(current.get() == ply)
            tabindex=move || if current.get().max(1) == ply { "0" } else { "-1" }
            on:click=move |_| on_pick.run(ply)
        >
            {move || row.get().text}
        </button>
    }
    .into_any()
}

/// Scrolls the list, and never the page, to a ply. The focus follows if it is in the list.
fn reveal(list: &HtmlElement, ply: usize) {
    let Ok(Some(entry)) = list.query_selector(&format!("[data-ply='{ply}']")) else {
        return;
    };
    let entry: HtmlElement = entry.unchecked_into();
    let top = entry.offset_top();
    let lowest = top + entry.offset_height() - list.client_height();
    list.set_scroll_top(list.scroll_top().max(lowest).min(top));
    if list.matches(":focus-within") == Ok(true) {
        _ = entry.focus();
    }
}
