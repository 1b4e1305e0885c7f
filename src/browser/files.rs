//! Handing files to the user, and taking files from them.

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout};
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, HtmlInputElement, Url};

/// Safari reads a download only after the user has confirmed it.
const DOWNLOAD_LIFETIME: Duration = Duration::from_secs(120);

pub fn download(name: &str, mime: &str, text: &str) {
    _ = try_download(name, mime, text);
}

fn try_download(name: &str, mime: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(mime);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&url), DOWNLOAD_LIFETIME);
    Ok(())
}

/// Opens the file picker, which browsers allow only during a click. Cancelling calls nothing.
pub fn pick(accept: &str, chosen: impl FnOnce(File) + 'static) {
    _ = try_pick(accept, Box::new(chosen));
}

fn try_pick(accept: &str, chosen: Box<dyn FnOnce(File)>) -> Result<(), JsValue> {
    let input: HtmlInputElement = document().create_element("input")?.unchecked_into();
    input.set_type("file");
    input.set_accept(accept);
    // The closure holds the field, or Safari would collect it while the picker is open.
    let field = input.clone();
    let changed = Closure::once_into_js(move || {
        if let Some(file) = field.files().and_then(|files| files.get(0)) {
            chosen(file);
        }
    });
    input.set_onchange(Some(changed.unchecked_ref()));
    input.click();
    Ok(())
}

pub async fn read(file: &File) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(file.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}
