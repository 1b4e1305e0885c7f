//! Offline readiness and updates.

use std::rc::Rc;

use leptos::prelude::*;

use super::use_app;
use super::widgets::button;
use crate::browser::offline::{News, OfflineCopy, Readiness};
use crate::text::offline as text;

#[derive(Clone)]
struct Offline {
    copy: Rc<OfflineCopy>,
    readiness: ArcRwSignal<Readiness>,
    update_available: ArcRwSignal<bool>,
}

thread_local! {
    /// A page has one service worker, whichever views come and go.
    static OFFLINE: Offline = start();
}

fn start() -> Offline {
    let readiness = ArcRwSignal::new(Readiness::Preparing);
    let update_available = ArcRwSignal::new(false);
    Offline {
        readiness: readiness.clone(),
        update_available: update_available.clone(),
        copy: OfflineCopy::start(Box::new(move |news| match news {
            News::Readiness(now) => readiness.set(now),
            News::UpdateAvailable if update_available.get_untracked() => {}
            News::UpdateAvailable => update_available.set(true),
        })),
    }
}

/// One line that says whether the site works without a network.
#[component]
pub fn OfflineStatus() -> impl IntoView {
    let lang = use_app().lang;
    let readiness = OFFLINE.with(|offline| offline.readiness.clone());
    let sentence = move || match readiness.get() {
        Readiness::Preparing => text::preparing(lang.get()),
        Readiness::Ready => text::ready(lang.get()),
        Readiness::Incomplete => text::incomplete(lang.get()),
        Readiness::Unavailable => text::unavailable(lang.get()),
    };
    view! { <p id="offline-status" class="muted">{sentence}</p> }
}

/// Offers a new version. Nothing changes until the user accepts it.
#[component]
pub fn UpdateNotice() -> impl IntoView {
    let app = use_app();
    let available = OFFLINE.with(|offline| offline.update_available.clone());
    let put_off = RwSignal::new(false);
    let offer = move || {
        (available.get() && !put_off.get()).then(|| {
            let update = || OFFLINE.with(|offline| offline.copy.update());
            view! {
                <div class="notice update-offer">
                    <p>{app.t(text::update_offer)}</p>
                    {button(app.t(text::update_now), "primary", update)}
                    {button(app.t(text::update_later), "quiet", move || put_off.set(true))}
                </div>
            }
        })
    };
    view! { <div id="update" aria-live="polite">{offer}</div> }
}
