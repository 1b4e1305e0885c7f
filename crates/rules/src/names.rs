//! The names of squares.

use crate::{Rules, Square};
use std::fmt;

/// How a variant writes its squares and moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notation {
    /// The names that are written. Both kinds are read.
    pub labels: Labels,
    /// Whether square 1 is at White's right hand, and not at the top left.
    pub from_bottom_right: bool,
    /// What stands between the squares of a capture.
    pub capture_sign: char,
    /// The number in PDN's GameType tag, if the variant has one.
    pub game_type: Option<u8>,
}

/// The two ways to name squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    /// The playing squares counted from 1.
    Numbers,
    /// File and rank, with a1 at White's left hand.
    Algebraic,
}

/// A square's name, which may or may not be on a given board. Names sort as they are listed:
/// numbers by value, algebraic names by file and then rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SquareName {
    /// A number such as 22.
    Number(u8),
    /// A name such as c3.
    Algebraic {
        /// The column, 0 for a.
        file: u8,
        /// The row, from 1 on White's side.
        rank: u8,
    },
}

impl SquareName {
    /// Reads a name from the start of a text, in either case, and returns the rest with it.
    pub fn split_off(text: &str) -> Option<(Self, &str)> {
        let first = text.bytes().next()?.to_ascii_lowercase();
        let file = (b'a'..=b'j').contains(&first).then(|| first - b'a');
        let text = &text[usize::from(file.is_some())..];
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let number = digits.parse().ok()?;
        Some((
            file.map_or(Self::Number(number), |file| Self::Algebraic {
                file,
                rank: number,
            }),
            rest,
        ))
    }

    /// Reads a text that is one name and nothing else.
    pub fn parse(text: &str) -> Option<Self> {
        Self::split_off(text).and_then(|(name, rest)| rest.is_empty().then_some(name))
    }
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Algebraic { file, rank } => {
                write!(f, "{}{rank}", char::from(b'a'.wrapping_add(file)))
            }
        }
    }
}

impl Rules {
    /// The same rules, writing the other kind of square names.
    #[must_use]
    pub fn with_labels(mut self, labels: Labels) -> Self {
        self.notation.labels = labels;
        self
    }

    /// The name of a square.
    pub fn name(&self, square: Square) -> SquareName {
        match self.notation.labels {
            Labels::Numbers => {
                let squares = self.board.squares();
                let before = (squares.0 & (square.bit() - 1)).count_ones() as u8;
                SquareName::Number(if self.notation.from_bottom_right {
                    squares.len() as u8 - before
                } else {
                    before + 1
                })
            }
            Labels::Algebraic => {
                let (file, row) = self.board.place(square);
                SquareName::Algebraic {
                    file,
                    rank: self.board.size().saturating_sub(row),
                }
            }
        }
    }

    /// The playing square that has a name, of either kind.
    pub fn find(&self, name: SquareName) -> Option<Square> {
        match name {
            SquareName::Number(number) => {
                let mut squares = self.board.squares();
                let before = match self.notation.from_bottom_right {
                    true => squares.len().checked_sub(number.into()),
                    false => usize::from(number).checked_sub(1),
                };
                squares.nth(before?)
            }
            SquareName::Algebraic { file, rank } => self
                .board
                .square_at(file, self.board.size().checked_sub(rank)?),
        }
    }

    /// The playing square called `22` or `c3`.
    pub fn square(&self, name: &str) -> Option<Square> {
        self.find(SquareName::parse(name.trim())?)
    }

    /// The squares in the order of their names.
    pub fn in_name_order(&self, squares: impl Iterator<Item = Square>) -> Vec<Square> {
        let mut sorted: Vec<Square> = Vec::new();
        // Insertion keeps the library's sort out of small builds, and the lists are short.
        for square in squares {
            let place = sorted
                .iter()
                .take_while(|&&earlier| self.name(earlier) < self.name(square))
                .count();
            sorted.insert(place, square);
        }
        sorted
    }
}
