//! Fetching a variant's puzzle file.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::offline::asset_url;

pub async fn fetch(variant: &str) -> Option<String> {
    let url = asset_url(&["puzzles/", variant, ".tsv"].concat());
    let request = web_sys::window()?.fetch_with_str(&url);
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    if !response.ok() {
        return None;
    }
    JsFuture::from(response.text().ok()?)
        .await
        .ok()?
        .as_string()
}
