//! Each message travels as one JSON string, except that a file is posted as a `Blob`, which is
//! answered like a search for nothing. Messages are answered in order, each by any `Progress`
//! and then one other reply.

use dame_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::Sheet;

/// The games in one [`Listing`].
pub const ROWS: usize = 20;
/// A game with more moves than this, variations included, is too much for the page to draw.
pub const MOST_SHOWN_MOVES: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Reads the games that name no rules again, by these. Answered like a search for nothing.
    Choose(Rules),
    /// Lists the games whose players, event and date hold all these words, less so many at the start.
    Search(String, usize),
    /// Hands over the game with this index.
    Game(usize),
    Write(Vec<Sheet>),
    /// Writes every game of the file.
    WriteAll,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// In percent.
    Progress(u8),
    Listing(Listing),
    Game(Sheet),
    /// PDN.
    Written(String),
    /// A file that is refused leaves the last one open.
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    TooLarge,
    TooManyGames,
    NotText,
    NoGames,
    GameTooLong,
    /// The file could not be read, the request makes no sense, or the worker is gone.
    Failed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub games: usize,
    /// The games that have a fault.
    pub faulty: usize,
    /// The variants that replay the untagged games equally well.
    pub candidates: Vec<Rules>,
    /// The one of them that is in use.
    pub chosen: usize,
    /// The games that the search has found.
    pub found: usize,
    pub skipped: usize,
    pub rows: Vec<Row>,
    /// The first few games that have a fault, whatever the search.
    pub faults: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub index: usize,
    pub rules: Rules,
    /// White, Black, Event, Date and Result.
    pub tags: Vec<String>,
    /// The line in the file, the text at fault, and the cause.
    pub fault: Option<(usize, String, Cause)>,
}

/// The page finds the words for a bad move or FEN by reading it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    /// The move's number, and the FEN before it.
    Move(String, String),
    Fen(String),
    GameType,
    UnclosedComment,
    UnclosedVariation,
    TooDeep,
    TooLong,
}
