//! The coach: hints and warnings beside the game, and the review.

use leptos::prelude::*;

pub fn hint_button() -> AnyView {
    ().into_any()
}

pub fn coach_notes() -> AnyView {
    ().into_any()
}

pub fn review_view() -> AnyView {
    ().into_any()
}
