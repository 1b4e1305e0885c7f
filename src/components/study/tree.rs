//! The moves with their comments and variations. The list is one tab stop.

use dame_rules::Record;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::desk::Desk;
use super::parts::{group, line, when};
use crate::components::board::{BoardState, MoveField};
use crate::components::widgets::{Icon, action, aria, focus, scroll_to_top};
use crate::study::outline::{self, Paragraph, Part};
use crate::study::{Action, Step};
use crate::text::game::board;
use crate::text::{Lang, study as text};

/// Deeper variations are indented no further.
const DEEPEST_INDENT: usize = 6;

pub fn card(desk: Desk, board: BoardState) -> AnyView {
    let paragraphs =
        Memo::new(move |_| desk.with(|study| outline::of(&study.record, &desk.named_rules())));
    let at = Memo::new(move |_| desk.with(|study| study.at));
    let tab_stop = Memo::new(move |_| {
        desk.with(|study| {
            if study.at == Record::ROOT {
                study.target(Step::Forward)
            } else {
                study.at
            }
        })
    });
    Effect::new(move || {
        paragraphs.track();
        tab_stop.track();
        // The moves are drawn by effects too, so wait for them.
        request_animation_frame(|| _ = reveal());
    });

    let heading = Signal::derive(move || {
        desk.with(|study| text::players_of(&study.record))
            .unwrap_or_else(|| board::moves(desk.lang()).to_owned())
    });
    let details = Signal::derive(move || {
        desk.with(|study| {
            text::details(
                &["Event", "Site", "Date", "Result"]
                    .map(|name| study.record.tag(name).unwrap_or_default()),
            )
        })
    });
    let hint = Signal::derive(move || {
        if paragraphs.read().is_empty() {
            text::no_moves(desk.lang())
        } else {
            ""
        }
        .to_owned()
    });
    let draw = move |Paragraph { depth, parts }| {
        let parts = parts
            .into_iter()
            .map(|part| draw_part(desk, part, depth, at, tab_stop))
            .collect_view();
        let class = if depth == 0 { "main" } else { "variation" };
        view! { <p class=class style=("--depth", depth.min(DEEPEST_INDENT).to_string())>{parts}</p> }
    };
    view! {
        <section class="card stack study-game">
            <div class="study-heading">
                <div><h2 tabindex="-1">{heading}</h2>{line("muted", details)}</div>
                {neighbours(desk)}
            </div>
            <div id="study-moves" role="group" aria-label=desk.app.t(board::moves)>
                {line("muted", hint)}
                {move || paragraphs.get().into_iter().map(draw).collect_view()}
            </div>
            <MoveField state=board />
        </section>
    }
    .into_any()
}

fn draw_part(
    desk: Desk,
    part: Part,
    depth: usize,
    at: Memo<usize>,
    tab_stop: Memo<usize>,
) -> AnyView {
    let (id, number, name) = match part {
        Part::Comment(comment) => {
            return view! { <span class="comment">{comment}</span> }.into_any();
        }
        Part::Move { id, number, text } if text.is_empty() => {
            (id, number, text::new_position(desk.lang()).to_owned())
        }
        Part::Move { id, number, text } => (id, number, text),
    };
    let spoken = (depth > 0).then(|| {
        text::moves::in_variation(desk.lang(), [&number, " ", &name].concat().trim(), depth)
    });
    view! {
        <button
            type="button"
            aria-label=spoken
            aria-current=move || aria(at.get() == id)
            tabindex=move || if tab_stop.get() == id { "0" } else { "-1" }
            on:click=move |_| desk.act(Action::Go(id))
        >
            <span>{number}</span>
            " "
            {name}
        </button>
    }
    .into_any()
}

/// The way to the file's previous and next game.
fn neighbours(desk: Desk) -> AnyView {
    let library = desk.library;
    let neighbour = move |offset| {
        let file = library.file.read();
        file.shown?.checked_add_signed(offset).filter(|&index| {
            file.listing
                .as_ref()
                .is_some_and(|listing| index < listing.games)
        })
    };
    let button = move |icon, label: fn(Lang) -> &'static str, offset| {
        let open = move || {
            untrack(|| neighbour(offset))
                .into_iter()
                .for_each(|index| library.fetch(index))
        };
        action(
            icon,
            desk.app.t(label),
            "quiet icon-only",
            Signal::derive(move || neighbour(offset).is_some()),
            open,
        )
    };
    let buttons = move || {
        group(
            "study-neighbours",
            vec![
                button(Icon::Back, text::files::previous_game, -1),
                button(Icon::Forward, text::files::next_game, 1),
            ],
        )
    };
    when(
        Signal::derive(move || neighbour(-1).or(neighbour(1)).is_some()),
        Box::new(buttons),
    )
}

/// Brings a game that has been opened before the eye and the screen reader.
pub fn show_game() {
    request_animation_frame(|| {
        let in_use = document()
            .active_element()
            .and_then(|element| element.closest(".study-neighbours, select").ok()?);
        if in_use.is_none() {
            focus(".study-game h2");
            scroll_to_top();
        }
    });
}

/// Scrolls the list, and never the page, to the move shown. The focus follows if it is in the list.
fn reveal() -> Option<()> {
    let list = document().get_element_by_id("study-moves")?;
    let entry: HtmlElement = list
        .query_selector("[tabindex='0']")
        .ok()??
        .unchecked_into();
    let top = entry.offset_top();
    // A row more, so that what follows can be seen coming.
    let lowest = top + 2 * entry.offset_height() - list.client_height();
    list.set_scroll_top(list.scroll_top().max(lowest).min(top));
    list.matches(":focus-within")
        .ok()?
        .then(|| _ = entry.focus())
}
