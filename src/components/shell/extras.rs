//! What the first move does not need. A release build puts all that only [`parts::build`] reaches
//! into a second WebAssembly module, which is fetched as soon as the game stands.

use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use super::{Part, parts};
use crate::components::use_app;
use crate::components::widgets::{button, notice};
use crate::text::offline as text;

type Build = fn(Part) -> AnyView;

#[derive(Clone, Copy)]
enum Extras {
    Loading,
    Failed,
    Loaded(Build),
}

thread_local! {
    static EXTRAS: ArcRwSignal<Extras> = ArcRwSignal::new(Extras::Loading);
}

#[cfg(split)]
#[leptos::wasm_split::wasm_split(extras, fallible, wasm_split_path = leptos::wasm_split)]
fn fetch() -> Result<Build, SplitLoaderError> {
    Ok(parts::build)
}

#[cfg(not(split))]
async fn fetch() -> Result<Build, SplitLoaderError> {
    Ok(parts::build)
}

pub(super) fn load() {
    wasm_bindgen_futures::spawn_local(async {
        set(fetch().await.map_or(Extras::Failed, Extras::Loaded));
    });
}

fn set(state: Extras) {
    EXTRAS.with(|extras| extras.set(state));
}

/// Shows a part of the page, at once if the extras have arrived.
pub fn extra(part: Part) -> AnyView {
    let app = use_app();
    let extras = EXTRAS.with(Clone::clone);
    let retry = || {
        set(Extras::Loading);
        load();
    };
    let show = move || match extras.get() {
        Extras::Loaded(build) => untrack(|| build(part)),
        Extras::Loading => {
            view! { <output class="pending muted">{app.t(text::loading)}</output> }.into_any()
        }
        Extras::Failed => {
            let again = button(app.t(text::load_again), "", retry);
            notice(text::not_loaded(app.lang.get()).into(), vec![again])
        }
    };
    show.into_any()
}
