//! The worker's shell: messages in, replies out.

use dame_files::{Refusal, Reply, Session};
use dame_rules::pdn::MOST_BYTES;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

// Declared here because web-sys features are shared with the page, which needs none of these.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &str);
    #[wasm_bindgen(js_name = addEventListener)]
    fn add_event_listener(kind: &str, listener: &JsValue);

    type MessageEvent;
    #[wasm_bindgen(method, getter)]
    fn data(this: &MessageEvent) -> JsValue;

    type Blob;
    #[wasm_bindgen(method, getter)]
    fn size(this: &Blob) -> f64;

    type FileReaderSync;
    #[wasm_bindgen(constructor)]
    fn new() -> FileReaderSync;
    #[wasm_bindgen(method, catch, js_name = readAsArrayBuffer)]
    fn read(this: &FileReaderSync, blob: &Blob) -> Result<JsValue, JsValue>;
}

fn main() {
    let mut session = Session::default();
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        post(&answer(&mut session, event.data()).unwrap_or(Reply::Refused(Refusal::Failed)));
    });
    add_event_listener("message", &listener.into_js_value());
}

fn answer(session: &mut Session, data: JsValue) -> Option<Reply> {
    let progress = |percent| post(&Reply::Progress(percent));
    if let Some(request) = data.as_string() {
        return Some(session.answer(serde_json::from_str(&request).ok()?, &progress));
    }
    let blob: Blob = data.dyn_into().ok()?;
    if blob.size() > MOST_BYTES as f64 {
        return Some(Reply::Refused(Refusal::TooLarge));
    }
    let bytes = Uint8Array::new(&FileReaderSync::new().read(&blob).ok()?).to_vec();
    Some(session.open(bytes, &progress))
}

fn post(reply: &Reply) {
    post_message(&serde_json::to_string(reply).unwrap_or_default());
}
