//! The store, on a device that can be full, blocked or switched off.

mod backups;
mod mishaps;
mod saves;

use std::{cell::Cell, rc::Rc};

use dame_rules::{Color, Game, Rules};

use super::*;
use crate::choices::Opponent;

const BRAZILIAN: Slot = Slot::Variant("brazilian");
const OPENING: [&str; 4] = ["22-18", "11-15", "18x11", "8x15"];

/// Its clones are one browser's storage, as several tabs see it.
#[derive(Clone, Default)]
struct Browser {
    memory: Memory,
    clock: Rc<Cell<u64>>,
    quota: Rc<Cell<Option<usize>>>,
    /// After this many writes, the tab is gone: later ones have no effect.
    writes_left: Rc<Cell<Option<usize>>>,
    blocked: bool,
}

impl Browser {
    fn tab(&self) -> Store {
        let mut store = Store::new(Box::new(self.clone()));
        store.recover();
        store
    }

    fn put(&self, key: &str, text: &str) {
        self.memory.set(key, text).unwrap();
    }

    fn used(&self) -> usize {
        let size = |key: &String| self.get(key).map_or(0, |text| text.len());
        self.keys().iter().map(size).sum()
    }

    fn is_alive(&self) -> bool {
        let left = self.writes_left.get();
        self.writes_left
            .set(left.map(|left| left.saturating_sub(1)));
        left != Some(0)
    }
}

impl Device for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.memory.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Trouble> {
        let needed = self.used() + text.len() - self.get(key).map_or(0, |old| old.len());
        if self.blocked {
            Err(Trouble::Blocked)
        } else if self.quota.get().is_some_and(|quota| needed > quota) || !self.is_alive() {
            Err(Trouble::Full)
        } else {
            self.memory.set(key, text)
        }
    }

    fn remove(&self, key: &str) {
        if self.is_alive() {
            self.memory.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.memory.keys()
    }

    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }

    fn is_blocked(&self) -> bool {
        self.blocked
    }
}

fn game(id: &str, moves: &[&str]) -> SavedGame {
    let mut game = Game::from(Rules::default());
    for text in moves {
        game.play_text(text).unwrap();
    }
    SavedGame::new(id.into(), &game, Color::White, Opponent::Easy)
}

fn resigned(id: &str, loser: Color) -> SavedGame {
    SavedGame {
        ending: Some(Ending::Resigned(loser)),
        ..game(id, &OPENING)
    }
}

fn save(store: &mut Store, game: SavedGame) {
    store.load(BRAZILIAN);
    store.save(BRAZILIAN, game).unwrap();
}

fn moves(store: &mut Store) -> Vec<String> {
    store.load(BRAZILIAN).expect("a saved game").moves
}

/// Wins, draws and losses against the easy level.
fn score(store: &mut Store) -> [u32; 3] {
    let tally = store.tallies("brazilian")[Opponent::Easy as usize];
    [tally.wins, tally.draws, tally.losses]
}

fn archived(store: &Store) -> Vec<SavedGame> {
    let read = |item: Item| read_game(&item.1).unwrap();
    store.waiting().into_iter().map(read).collect()
}
