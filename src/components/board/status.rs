//! The line that goes with a board.

use dame_rules::Piece;
use leptos::prelude::*;

use super::piece_icon;

/// A longer line is set smaller, so that the buttons under it stay put.
const LONG_LINE: usize = 60;

#[component]
pub fn StatusLine(
    #[prop(optional)] id: Option<&'static str>,
    #[prop(into)] line: Signal<String>,
    /// A class: `refused`, `ended`, `ended lost`, `thinking`, `advice`, or none.
    #[prop(into)]
    mood: Signal<&'static str>,
    /// The piece that stands before the words.
    #[prop(optional, into)]
    emblem: Signal<Option<Piece>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let class = move || {
        let is_long = line.read().len() > LONG_LINE;
        [if is_long { "status long " } else { "status " }, mood.get()].concat()
    };
    view! {
        <div class=class>
            {move || emblem.get().map(|piece| piece_icon(piece.color, piece.king))}
            <p id=id class=mood>{line}</p>
            {children.map(|children| children())}
        </div>
    }
    .into_any()
}
