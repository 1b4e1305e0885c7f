//! The study view.

use leptos::prelude::*;

pub fn study_view() -> AnyView {
    ().into_any()
}
