//! IndexedDB as a map from keys to texts.
//!
//! Each transaction has a connection of its own, so none is left to go stale or to block a deletion.

use js_sys::{Array, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    EventTarget, IdbDatabase, IdbFactory, IdbKeyRange, IdbObjectStore, IdbRequest,
    IdbTransactionMode,
};

use super::{change_status, with};
use crate::store::Item;

pub const NAME: &str = "dame.data";
const ITEMS: &str = "items";

type Requests = Result<Vec<IdbRequest>, JsValue>;

/// The keys with this prefix, in order.
pub async fn keys(prefix: &str) -> Option<Vec<String>> {
    let found = transact(IdbTransactionMode::Readonly, &|items| {
        Ok(vec![items.get_all_keys_with_key(&range(prefix)?.into())?])
    })
    .await;
    let keys: Array = found?.pop()?.unchecked_into();
    // One long string crosses into WebAssembly much faster than thousands of short ones.
    let keys = String::from(keys.join("\n"));
    Some(keys.lines().map(String::from).collect())
}

/// How many keys have this prefix.
pub async fn count(prefix: &str) -> Option<usize> {
    let found = transact(IdbTransactionMode::Readonly, &|items| {
        Ok(vec![items.count_with_key(&range(prefix)?.into())?])
    })
    .await;
    Some(found?.pop()?.as_f64()? as usize)
}

fn range(prefix: &str) -> Result<IdbKeyRange, JsValue> {
    IdbKeyRange::bound(&prefix.into(), &[prefix, "\u{ffff}"].concat().into())
}

/// The items that exist for these keys. One that is still waiting is newer than the database's.
pub async fn get(keys: &[String]) -> Vec<Item> {
    let waiting = with(|store| store.waiting());
    let found = transact(IdbTransactionMode::Readonly, &|items| {
        keys.iter().map(|key| items.get(&key.into())).collect()
    })
    .await;
    let found = found.unwrap_or_default();
    let item = |(index, key): (usize, &String)| match waiting.iter().find(|item| item.0 == *key) {
        Some(item) => Some(item.clone()),
        None => Some((key.clone(), found.get(index)?.as_string()?)),
    };
    keys.iter().enumerate().filter_map(item).collect()
}

/// Stores and deletes, all or nothing.
pub async fn write(put: &[Item], delete: &[String]) -> bool {
    let done = transact(IdbTransactionMode::Readwrite, &|items| {
        for key in delete {
            items.delete(&key.into())?;
        }
        for (key, text) in put {
            items.put_with_key(&text.into(), &key.into())?;
        }
        Ok(Vec::new())
    })
    .await;
    done.is_some()
}

/// Moves in what waits in `localStorage`.
pub async fn take_waiting() {
    let waiting = with(|store| store.waiting());
    if waiting.is_empty() {
        return;
    }
    let moved = write(&waiting, &[]).await;
    if moved {
        with(|store| store.confirm_moved(&waiting));
    }
    change_status(|status| status.database_failed = !moved);
}

/// Deletes a database. If a worker still holds it, the browser does so once that lets go.
pub async fn delete(name: &str) {
    if let Some(Ok(request)) = factory().map(|factory| factory.delete_database(name)) {
        settled(&request, "success", &["error", "blocked"]).await;
    }
}

/// Runs one transaction, and returns the results of the requests that `ask` returns.
async fn transact(
    mode: IdbTransactionMode,
    ask: &dyn Fn(&IdbObjectStore) -> Requests,
) -> Option<Vec<JsValue>> {
    let database = connect().await?;
    let transaction = database.transaction_with_str_and_mode(ITEMS, mode);
    // Closing waits for the transaction.
    database.close();
    let transaction = transaction.ok()?;
    let requests = ask(&transaction.object_store(ITEMS).ok()?).ok()?;
    settled(&transaction, "complete", &["abort"]).await?;
    requests.iter().map(|asked| asked.result().ok()).collect()
}

async fn connect() -> Option<IdbDatabase> {
    let request = factory()?.open(NAME).ok()?;
    let opened = request.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        if let Ok(database) = opened.result() {
            _ = IdbDatabase::from(database).create_object_store(ITEMS);
        }
    });
    request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    settled(&request, "success", &["error"]).await?;
    request.result().ok().map(IdbDatabase::from)
}

fn factory() -> Option<IdbFactory> {
    window().indexed_db().ok()?
}

/// Waits for the event of success, or for one of failure.
async fn settled(target: &EventTarget, success: &str, failures: &[&str]) -> Option<JsValue> {
    let promise = Promise::new(&mut |resolve, reject| {
        _ = target.add_event_listener_with_callback(success, &resolve);
        for failure in failures {
            _ = target.add_event_listener_with_callback(failure, &reject);
        }
    });
    JsFuture::from(promise).await.ok()
}
