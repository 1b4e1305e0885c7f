//! A game as it is stored, running or archived.

use dame_rules::{Color, Game, Rules};
use serde::{Deserialize, Serialize};

use super::format::{self, Unreadable};
use crate::choices::Opponent;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: String,
    /// Counts the saves. Like the dates and the result, it is the store's to fill in.
    pub revision: u32,
    pub rules: Rules,
    /// A FEN.
    pub start: String,
    /// Full routes.
    pub moves: Vec<String>,
    /// Moves taken back and not yet replaced, the next to redo first.
    pub undone: Vec<String>,
    /// The user's side.
    pub side: Color,
    pub opponent: Opponent,
    pub flipped: bool,
    /// Whether the user had a hint, took a move back or changed side or opponent midway.
    pub helped: bool,
    pub ending: Option<Ending>,
    /// Milliseconds since 1970.
    pub started: u64,
    pub updated: u64,
    /// The first result, which stands whatever is undone afterwards.
    pub result: Option<GameResult>,
}

/// An end that the moves do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// This side gave up.
    Resigned(Color),
    DrawAgreed,
}

/// When a game first ended, and its entry in the record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult(pub(super) u64, pub(super) String);

impl SavedGame {
    pub fn new(id: String, game: &Game, side: Color, opponent: Opponent) -> Self {
        let rules = *game.rules();
        Self {
            id,
            revision: 0,
            rules,
            start: rules.write_fen(game.start()),
            moves: game.written_moves(),
            undone: Vec::new(),
            side,
            opponent,
            flipped: false,
            helped: false,
            ending: None,
            started: 0,
            updated: 0,
            result: None,
        }
    }

    /// Replays the moves. Draws do not stop them, so a mended draw rule cannot spoil a save.
    pub fn game(&self) -> Option<Game> {
        let start = self.rules.parse_fen(&self.start).ok()?;
        play_on(Game::new(self.rules, start), &self.moves)
    }

    /// `None` while the game is open, `Some(None)` for a draw.
    pub fn winner(&self) -> Option<Option<Color>> {
        match self.ending {
            Some(Ending::Resigned(loser)) => Some(Some(!loser)),
            Some(Ending::DrawAgreed) => Some(None),
            None => Some(self.game()?.outcome()?.winner()),
        }
    }

    /// Whether this game holds all of the other one, if only as moves to redo.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        self.id == earlier.id
            && [&self.moves[..], &self.undone]
                .concat()
                .starts_with(&earlier.moves)
            && (earlier.ending.is_none() || earlier.ending == self.ending)
    }
}

fn play_on(mut game: Game, moves: &[String]) -> Option<Game> {
    for route in moves {
        game.play_text_past_draws(route).ok()?;
    }
    Some(game)
}

/// Reads a game, and checks every move of it.
pub fn read_game(text: &str) -> Result<SavedGame, Unreadable> {
    let saved: SavedGame = format::read(text)?;
    let replayed = saved.game().and_then(|game| play_on(game, &saved.undone));
    replayed.map(|_| saved).ok_or(Unreadable::Damaged)
}
