//! A modal dialog. The browser traps the focus in it and gives it back afterwards.

use leptos::{html, prelude::*};

use super::{Icon, icon_button};
use crate::components::app::{live_region, use_app};
use crate::text::game::shell as text;

/// Its children exist only while it is open.
#[component]
pub fn Dialog(
    #[prop(into)] open: Signal<bool>,
    #[prop(into)] title: Signal<&'static str>,
    #[prop(into)] on_close: Callback<()>,
    children: ChildrenFn,
) -> impl IntoView {
    let app = use_app();
    let open = Memo::new(move |_| open.get());
    let dialog = NodeRef::<html::Dialog>::new();
    let heading = NodeRef::<html::H2>::new();

    Effect::new(move || {
        // A new title means new content, and what had the focus may be gone.
        title.track();
        let (Some(dialog), Some(heading)) = (dialog.get(), heading.get()) else {
            return;
        };
        if !open.get() {
            return dialog.close();
        }
        if !dialog.open() {
            _ = dialog.show_modal();
        }
        _ = heading.focus();
    });
    let closed = move |_| {
        let shut = dialog
            .try_get_untracked()
            .flatten()
            .is_some_and(|dialog| !dialog.open());
        if shut && open.get_untracked() {
            on_close.run(());
        }
    };
    let close_button = move || {
        let close = move || on_close.run(());
        icon_button(Icon::Close, app.t(text::close), "quiet icon-only", close)
    };
    // The page behind a modal dialog is inert, its live region too, so the dialog has its own.
    let body = move || untrack(|| (children(), live_region(app)));
    view! {
        <dialog node_ref=dialog aria-label=title on:close=closed>
            <div class="dialog-head">
                <h2 node_ref=heading tabindex="-1">{move || open.get().then(|| title.get())}</h2>
                {move || open.get().then(close_button)}
            </div>
            <div class="dialog-body">
                {move || open.get().then(&body)}
            </div>
        </dialog>
    }
    .into_any()
}
