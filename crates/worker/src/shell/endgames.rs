//! The endgame tables of the rules in use: read from IndexedDB, or else solved and kept there.
//! If storage fails they are merely solved again next time.

use std::cell::RefCell;
use std::sync::Arc;

use dame_engine::Endgames;
use dame_rules::Rules;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::tasks::{self, Slices, Urgency};
use crate::ENDGAME_DATABASE;

/// Keyed by variant id, so all house rules share one entry.
const STORE: &str = "tables";

thread_local! {
    static CURRENT: RefCell<Option<Arc<Endgames>>> = RefCell::default();
}

/// The tables as far as they are known. The rest is filled in whenever the worker is idle.
pub fn for_rules(rules: &Rules) -> Arc<Endgames> {
    if let Some(tables) = CURRENT
        .with_borrow(Option::clone)
        .filter(|tables| tables.rules() == rules)
    {
        return tables;
    }
    let tables = Arc::new(Endgames::new(rules));
    CURRENT.set(Some(tables.clone()));
    let filling = tables.clone();
    tasks::spawn(None, Urgency::Background, async move {
        if !fill(&filling, usize::MAX).await {
            keep(&filling).await;
        }
    });
    tables
}

/// Makes the positions with up to this many pieces known. Returns whether they came from storage.
pub async fn fill(tables: &Endgames, pieces: usize) -> bool {
    let key = tables.rules().id.into();
    let stored = request(IdbTransactionMode::Readonly, |store| store.get(&key)).await;
    let bytes = stored.and_then(|value| value.dyn_into::<Uint8Array>().ok());
    let restored = bytes.is_some_and(|bytes| tables.restore(&bytes.to_vec()));
    tables.solve(pieces, &Slices).await;
    restored
}

async fn keep(tables: &Endgames) -> Option<JsValue> {
    let bytes = Uint8Array::from(tables.to_bytes()?.as_slice());
    let key = tables.rules().id.into();
    request(IdbTransactionMode::Readwrite, |store| {
        store.put_with_key(&bytes, &key)
    })
    .await
}

/// One request on a connection of its own, so that deleting the database is never blocked.
async fn request(
    mode: IdbTransactionMode,
    make: impl FnOnce(IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Option<JsValue> {
    let opening = super::scope()
        .indexed_db()
        .ok()??
        .open(ENDGAME_DATABASE)
        .ok()?;
    let upgrading = opening.clone();
    let create = Closure::once_into_js(move || {
        let database: IdbDatabase = upgrading.result()?.unchecked_into();
        database.create_object_store(STORE).map(drop)
    });
    opening.set_onupgradeneeded(Some(create.unchecked_ref()));
    let database: IdbDatabase = finished(&opening).await?.unchecked_into();
    let transaction = database.transaction_with_str_and_mode(STORE, mode);
    let request = transaction.and_then(|transaction| make(transaction.object_store(STORE)?));
    database.close();
    finished(&request.ok()?).await
}

async fn finished(request: &IdbRequest) -> Option<JsValue> {
    let promise = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(promise).await.ok()?;
    request.result().ok()
}
