//! Positions as text.

use crate::{Color, Position, Rules, SquareName, Squares};
use std::fmt;

/// What an error quotes of the text is cut to this many characters.
const LONGEST_QUOTE: usize = 20;

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FenError {
    /// It does not begin with `W:` or `B:`.
    SideToMove,
    /// A side has no list of pieces, not even an empty one.
    MissingList(Color),
    /// A side has two lists.
    RepeatedList(Color),
    /// This part is neither a piece nor a range of pieces.
    Unreadable(String),
    /// The board has no such playing square.
    UnknownSquare(SquareName),
    /// Two pieces stand on this square.
    RepeatedSquare(SquareName),
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SideToMove => {
                f.write_str("a FEN begins with the side to move, as in W:W21,K22:B1-12")
            }
            Self::MissingList(side) => write!(
                f,
                "the list of {} pieces is missing",
                side.pick("white", "black")
            ),
            Self::RepeatedList(side) => write!(
                f,
                "there are two lists of {} pieces",
                side.pick("white", "black")
            ),
            Self::Unreadable(part) => {
                write!(f, "\"{part}\" is not a piece such as 21, K22 or 1-12")
            }
            Self::UnknownSquare(name) => write!(f, "{name} is not a playing square"),
            Self::RepeatedSquare(name) => write!(f, "square {name} is given twice"),
        }
    }
}

impl std::error::Error for FenError {}

impl Rules {
    /// Reads a FEN such as `W:W18,K10,31-35:BK22,12`, or the word `start`.
    ///
    /// Either case, spaces, a final dot, a surrounding PDN tag and lidraughts' counters (`:H0:F2`)
    /// are accepted. A man on its far row is read as a king.
    ///
    /// # Errors
    /// The first fault in the text.
    pub fn parse_fen(&self, text: &str) -> Result<Position, FenError> {
        self.parse_fen_noting_crowned(text)
            .map(|(position, _)| position)
    }

    /// Like [`parse_fen`](Self::parse_fen), and also returns the men that were read as kings.
    ///
    /// # Errors
    /// The first fault in the text.
    pub fn parse_fen_noting_crowned(&self, text: &str) -> Result<(Position, Squares), FenError> {
        let text = unquoted(text.trim_start_matches('\u{feff}'))
            .trim()
            .trim_end_matches('.');
        if text.eq_ignore_ascii_case("start") {
            return Ok((self.start(), Squares::NONE));
        }
        let mut fields = text.split(':').map(str::trim);
        let turn = match fields.next() {
            Some("W" | "w") => Color::White,
            Some("B" | "b") => Color::Black,
            Some("?") => self.starter,
            _ => return Err(FenError::SideToMove),
        };
        let mut lists = [None; 2];
        let mut placed = Placed::default();
        for field in fields.filter(|field| !field.is_empty()) {
            let side = match field.as_bytes()[0].to_ascii_uppercase() {
                b'W' => Color::White,
                b'B' => Color::Black,
                b'H' | b'F' if field.bytes().skip(1).all(|byte| byte.is_ascii_digit()) => continue,
                _ => return Err(unreadable(field)),
            };
            if lists[side as usize].is_some() {
                return Err(FenError::RepeatedList(side));
            }
            lists[side as usize] = Some(placed.add_list(self, &field[1..])?);
        }
        let list = |side| lists[side as usize].ok_or(FenError::MissingList(side));
        let position = self.position(turn, list(Color::White)?, list(Color::Black)?, placed.kings);
        Ok((position, position.all_kings() & !placed.kings))
    }

    /// The FEN of a position, with every piece listed in the order of the squares' names.
    pub fn write_fen(&self, position: &Position) -> String {
        let mut fen = position.turn.pick("W", "B").to_owned();
        for side in Color::BOTH {
            fen += side.pick(":W", ":B");
            for (index, square) in self
                .in_name_order(position.pieces(side))
                .into_iter()
                .enumerate()
            {
                fen += if index == 0 { "" } else { "," };
                fen += if position.all_kings().contains(square) {
                    "K"
                } else {
                    ""
                };
                fen += &self.name(square).to_string();
            }
        }
        fen
    }
}

#[derive(Default)]
struct Placed {
    all: Squares,
    kings: Squares,
}

impl Placed {
    fn add_list(&mut self, rules: &Rules, list: &str) -> Result<Squares, FenError> {
        let before = self.all;
        for item in list
            .split(',')
            .map(str::trim)
            .filter(|item| !item.is_empty())
        {
            let king = item.strip_prefix(['K', 'k']);
            let squares = king.unwrap_or(item);
            let name = |text: &str| SquareName::parse(text.trim()).ok_or_else(|| unreadable(item));
            match squares.split_once(['-', '–', '—']) {
                None => self.add(rules, name(squares)?, king.is_some())?,
                Some((first, last)) => match (name(first)?, name(last)?) {
                    (SquareName::Number(first), SquareName::Number(last)) if first <= last => {
                        (first..=last).try_for_each(|number| {
                            self.add(rules, SquareName::Number(number), king.is_some())
                        })?;
                    }
                    _ => return Err(unreadable(item)),
                },
            }
        }
        Ok(self.all ^ before)
    }

    fn add(&mut self, rules: &Rules, name: SquareName, king: bool) -> Result<(), FenError> {
        let square = rules.find(name).ok_or(FenError::UnknownSquare(name))?;
        if self.all.contains(square) {
            return Err(FenError::RepeatedSquare(name));
        }
        self.all |= square.into();
        if king {
            self.kings |= square.into();
        }
        Ok(())
    }
}

/// What stands in quotes, as in a PDN tag. A quote after the side to move is a fault to be named.
fn unquoted(text: &str) -> &str {
    match text.split_once(':') {
        Some((turn, _)) if turn.trim().len() == 1 => text,
        _ => text.split(['"', '“', '”', '„']).nth(1).unwrap_or(text),
    }
}

fn unreadable(part: &str) -> FenError {
    FenError::Unreadable(
        part.chars()
            .filter(|sign| !sign.is_control())
            .take(LONGEST_QUOTE)
            .collect(),
    )
}
