//! Portable Draughts Notation: a forgiving reader and a strict writer of PDN 3.0.
//!
//! [`decode`] turns a file's bytes into text, [`Collection::read`] finds and checks its games, and
//! [`write()`] turns a [`Record`](crate::Record) back into text. A bad game gets a [`Fault`], and
//! the others are read all the same.
//!
//! ```
//! use dame_rules::pdn::{self, Collection, Variant};
//!
//! let file = "[White \"Anna\"]\r\n1. 32–28 19–23 {solid} 2. 28×19 14×23 1-1";
//! let games = Collection::read(pdn::decode(file.as_bytes())?, Variant::Detect, |_| ())?;
//!
//! let game = &games.entries()[0];
//! assert_eq!((game.rules.id, game.white.as_str(), game.plies), ("international", "Anna", 4));
//! assert!(pdn::write(&games.record(0)).ends_with("1. 32-28 19-23 {solid} 2. 28x19 14x23 *\n"));
//! # Ok::<(), pdn::FileError>(())
//! ```

mod ambiguity;
mod code_page;
mod collection;
mod decode;
mod detect;
mod errors;
mod game_type;
mod header;
mod lexer;
mod moves;
mod read;
mod score;
mod split;
mod text;
mod write;

pub use collection::{Collection, Entry, Variant};
pub use decode::decode;
pub use errors::{Cause, Fault, FileError};
pub use write::write;

/// The largest file that is read: 32 MB.
pub const MOST_BYTES: usize = 32 << 20;
/// The most games in a file.
pub const MOST_GAMES: usize = 500_000;
/// The most moves in a game, those of its variations included.
pub const MOST_MOVES: usize = 100_000;
