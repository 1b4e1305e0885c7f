//! Making and restoring a backup, and deleting everything.

use dame_worker::ENDGAME_DATABASE;

use super::{archive, changed_outside, database, persistence, study, with};
use crate::store::{Backup, Item, Memory, PREFIX, Restored, Store, archive as archived, read_game};

/// Games checked and stored at a time, so that the page stays responsive.
const BATCH: usize = 100;

/// The backup file, and whether the database could be read for it.
pub async fn make() -> (String, bool) {
    database::take_waiting().await;
    let keys = database::keys(PREFIX).await;
    let items = database::get(keys.as_deref().unwrap_or_default()).await;
    let complete = keys.is_some_and(|keys| keys.len() == items.len());
    (with(|store| store.backup(items)).write(), complete)
}

/// Merges a backup. Also says whether all of it could be stored.
pub async fn restore(backup: Backup) -> (Restored, bool) {
    let (mut restored, large) = with(|store| store.restore(backup));
    changed_outside();
    let known = archive::keys().await;
    let mut games: Vec<Item> = Vec::new();
    for (key, text) in large {
        if !key.starts_with(archived::PREFIX) {
            restored.studies += usize::from(study::merge(text).await);
        } else if known.binary_search(&key).is_err() {
            games.push((key, text));
        }
    }
    let mut stored = true;
    for batch in games.chunks(BATCH) {
        stored = database::write(batch, &[]).await;
        if !stored {
            break;
        }
        let readable = batch.iter().filter(|game| read_game(&game.1).is_ok());
        let readable = readable.count();
        restored.archived_games += readable;
        restored.unreadable += batch.len() - readable;
    }
    persistence::request();
    archive::check_limit().await;
    (restored, stored && with(|store| store.trouble().is_none()))
}

/// Deletes the user's data. The offline copy of the site is not theirs, and stays.
pub async fn delete_all() {
    database::delete(database::NAME).await;
    database::delete(ENDGAME_DATABASE).await;
    with(|store| {
        store.delete_all();
        // Until the page has reloaded, the computer may still make a move and save it.
        *store = Store::new(Box::new(Memory::default()));
    });
}
