//! A game's moves in numbered pairs. It is one tab stop; the arrow keys step through it.

use dame_rules::{Route, Rules};
use leptos::{ev::KeyboardEvent, html, prelude::*};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlElement;

use super::{aria, drop_tab_stop};
use crate::browser::tasks;
use crate::components::staging::{has_started, staged};
use crate::components::use_app;
use crate::text::game::board as text;

/// In bytes: a capture with two jumps.
const LONGEST_UNBROKEN: usize = 10;
/// The list is cut into sheets of this many plies, so that a move lays out only the last.
/// It fills whole lines of up to four pairs.
const SHEET: usize = 24;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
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
    let rows = Memo::new(move |_| rows.get());
    let gap = Memo::new(move |_| usize::from(second_starts.get()));
    let current = Memo::new(move |_| current.get());

    Effect::new(move || {
        rows.track();
        gap.track();
        let ply = current.get();
        if has_started() {
            // The rows are drawn by effects too, so queue behind them.
            spawn_local(async move {
                if let Some(list) = list.try_get_untracked().flatten() {
                    make_current(list.into(), ply);
                }
            });
        }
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
        on_pick.run(to.min(rows.read_untracked().len()));
    };
    let sheets = Memo::new(move |_| match rows.read().len() {
        0 => 0..0,
        plies => 0..(plies + gap.get()).div_ceil(SHEET),
    });
    let sheet = move |index| staged(move || sheet(index, rows, gap, on_pick));
    view! {
        <div class="move-list" id=id node_ref=list on:keydown=step>
            <p class="muted">{move || sheets.read().is_empty().then(|| text::no_moves(app.lang.get()))}</p>
            <div role="list" aria-label=app.t(text::moves)>
                <For each=move || sheets.get() key=|index| *index children=sheet />
            </div>
        </div>
    }
    .into_any()
}

fn sheet(
    index: usize,
    rows: Memo<Vec<MoveRow>>,
    gap: Memo<usize>,
    on_pick: Callback<usize>,
) -> AnyView {
    let entries = Memo::new(move |_| {
        let (rows, gap) = (rows.read(), gap.get());
        let places =
            (index * SHEET..(index + 1) * SHEET).filter_map(|place| place.checked_sub(gap));
        let entry = |at: usize| Some((at + 1, gap, rows.get(at)?.clone()));
        places.map_while(entry).collect::<Vec<_>>()
    });
    view! {
        <div class=move || if index == 0 && gap.get() == 1 { "sheet second-starts" } else { "sheet" }>
            <For each=move || entries.get() key=Clone::clone children=move |(ply, gap, row)| entry(ply, gap, row, on_pick) />
        </div>
    }
    .into_any()
}

/// An entry watches no signal, so that a move costs little however long the game is.
fn entry(ply: usize, gap: usize, row: MoveRow, on_pick: Callback<usize>) -> impl IntoView {
    let MoveRow { text, mark, spoken } = row;
    let is_reply = (ply + gap).is_multiple_of(2);
    // A long capture breaks between its squares, and not within a number.
    let is_long = text.len() > LONGEST_UNBROKEN;
    let parts = text.split_inclusive(|sign| is_long && matches!(sign, '×' | ':'));
    let jumps: Vec<_> = parts
        .map(|part| (part.to_owned(), is_long.then(html::wbr)))
        .collect();
    view! {
        <div role="listitem" class=if is_reply { "ply reply" } else { "ply" } data-number=(!is_reply).then(|| (ply + gap).div_ceil(2).to_string())>
            <button
                type="button"
                data-ply=ply.to_string()
                data-mark=(!mark.is_empty()).then_some(mark)
                aria-label=(!spoken.is_empty()).then(|| [&text, ", ", &spoken].concat())
                tabindex="-1"
                on:click=move |_| on_pick.run(ply)
            >
                {jumps}
            </button>
        </div>
    }
}

/// Marks a ply, makes it the tab stop, and brings it into sight.
fn make_current(list: HtmlElement, ply: usize) {
    if let Some(old) = drop_tab_stop(&list) {
        _ = old.remove_attribute("aria-current");
    }
    let Ok(Some(entry)) = list.query_selector(&format!("[data-ply='{}']", ply.max(1))) else {
        return;
    };
    let entry: HtmlElement = entry.unchecked_into();
    _ = entry.set_attribute("tabindex", "0");
    _ = entry.set_attribute("aria-current", aria(ply > 0));
    if list.matches(":focus-within") == Ok(true) {
        scroll_to(&list, &entry);
        _ = entry.focus();
    } else {
        // Measuring before the frame is drawn would lay the page out twice.
        request_animation_frame(|| tasks::queue(Box::new(move || scroll_to(&list, &entry))));
    }
}

/// Scrolls the list, never the page.
fn scroll_to(list: &HtmlElement, entry: &HtmlElement) {
    let top = entry.offset_top()
        + entry.offset_parent().map_or(0, |sheet| {
            sheet.unchecked_into::<HtmlElement>().offset_top()
        });
    let lowest = top + entry.offset_height() - list.client_height();
    list.set_scroll_top(list.scroll_top().max(lowest).min(top));
}
