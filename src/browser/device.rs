//! What the device says about itself: language, motion, time and chance.

use leptos::prelude::window;

use crate::text::Lang;

pub fn language() -> Lang {
    let navigator = window().navigator();
    let tags = navigator.languages();
    let tags = tags.iter().filter_map(|tag| tag.as_string());
    Lang::preferred(&tags.chain(navigator.language()).collect::<Vec<_>>())
}

/// Milliseconds since the page opened.
pub fn elapsed_ms() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub fn random_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}
