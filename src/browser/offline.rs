//! This build's files, and the service worker that keeps them.

use leptos::prelude::document;

/// The hash of the site's content. Each worker has its own in the global `DAME_BUILD`.
pub fn build_id() -> String {
    let root = document().document_element();
    root.and_then(|root| root.get_attribute("data-build"))
        .unwrap_or_default()
}

/// The address of one of this build's files, such as `engine.js` or `puzzles/english.tsv`.
pub fn asset_url(path: &str) -> String {
    format!("app/{}/{path}", build_id())
}
