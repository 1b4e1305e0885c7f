//! Moves as files have them.

use super::ambiguity;
use super::lexer::Lexer;
use super::text::DASHES;
use crate::{Labels, Move, MoveError, MoveText, Position, Route, Rules, SquareName};

const CAPTURE_SIGNS: &str = "xX×хХ:";
/// No board holds more victims.
const MOST_JUMPS: usize = 64;

fn is_separator(sign: char) -> bool {
    DASHES.contains(sign) || CAPTURE_SIGNS.contains(sign)
}

fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches([' ', '\u{a0}'])
}

/// Whether a move or a result can end before this text.
pub fn ends_before(rest: &str) -> bool {
    let next = rest.strip_prefix(is_separator).unwrap_or(rest);
    !rest.starts_with(char::is_alphanumeric)
        && !next.starts_with(|sign: char| sign.is_ascii_digit())
}

/// The rest of a text that begins with something shaped like a move.
pub fn skip(text: &str) -> Option<&str> {
    if let Some((.., rest)) = split_short(text).filter(|(.., rest)| ends_before(rest)) {
        return Some(rest);
    }
    let (_, rest) = SquareName::split_off(text)?;
    let mut rest = skip_hop(rest, true)?;
    for _ in 0..MOST_JUMPS {
        let Some(after) = skip_hop(rest, false) else {
            break;
        };
        rest = after;
    }
    let in_list = |sign: char| sign.is_ascii_alphanumeric() || sign == ',';
    let victims = rest.strip_prefix('[');
    let after_victims = victims.and_then(|list| list.trim_start_matches(in_list).strip_prefix(']'));
    after_victims.or(Some(rest).filter(|rest| ends_before(rest)))
}

/// Skips a sign and the square after it.
fn skip_hop(text: &str, first: bool) -> Option<&str> {
    let spaced = skip_spaces(text);
    let next = match spaced.strip_prefix(is_separator) {
        // After a whole move, a dash that stands apart is an unknown move.
        Some(_)
            if !first
                && spaced.len() < text.len()
                && spaced.starts_with(|sign| DASHES.contains(sign)) =>
        {
            return None;
        }
        Some(next) => next.trim_start(),
        None => Some(text).filter(|text| text.starts_with(char::is_alphabetic))?,
    };
    Some(SquareName::split_off(next)?.1)
}

/// Reads short algebraic notation, such as `cd4` or `c:e5`: a file, and the square reached.
fn split_short(text: &str) -> Option<(u8, SquareName, &str)> {
    let file = text
        .bytes()
        .next()?
        .to_ascii_lowercase()
        .checked_sub(b'a')?;
    let rest = text.get(1..).filter(|_| file < 10)?;
    let (to, rest) = SquareName::split_off(rest.strip_prefix(is_separator).unwrap_or(rest))?;
    matches!(to, SquareName::Algebraic { .. }).then_some((file, to, rest))
}

/// A move that has been read, and can be tried under any rules.
pub enum Written {
    Squares(MoveText),
    Short(u8, SquareName),
}

impl Written {
    pub fn parse(text: &str) -> Result<Self, MoveError> {
        match split_short(text) {
            Some((file, to, "")) => Ok(Self::Short(file, to)),
            _ => text.parse().map(Self::Squares),
        }
    }

    pub fn resolve(&self, rules: &Rules, position: &Position) -> Result<Route, MoveError> {
        let (file, to) = match *self {
            Self::Squares(ref text) => return rules.resolve(position, text),
            Self::Short(file, to) => (file, rules.find(to).ok_or(MoveError::UnknownSquare(to))?),
        };
        let mut routes = rules.legal_routes(position);
        routes.retain(|route| route.mv.to == to && rules.board.place(route.mv.from).0 == file);
        match routes.len() {
            0 => Err(MoveError::Unreadable),
            1 => Ok(routes.remove(0)),
            _ => Err(MoveError::Ambiguous(routes)),
        }
    }

    /// The move, without the cost of a route where the ends say it all. The tokens that follow
    /// settle an ambiguity.
    pub fn find(&self, rules: &Rules, position: &Position, tokens: &Lexer) -> Option<Move> {
        if let Self::Squares(MoveText {
            squares,
            victims: None,
        }) = self
            && let &[from, to] = squares.as_slice()
        {
            let ends = (rules.find(from)?, rules.find(to)?);
            let legal = rules.legal_moves(position);
            let mut fitting = legal.iter().filter(|mv| (mv.from, mv.to) == ends);
            let first = *fitting.next()?;
            if fitting.next().is_none() {
                return Some(first);
            }
        }
        match self.resolve(rules, position) {
            Err(MoveError::Ambiguous(mut routes)) => {
                ambiguity::narrow(&mut routes, rules, position, tokens.clone());
                routes.first().map(Route::mv)
            }
            resolved => resolved.ok().map(|route| route.mv),
        }
    }
}

pub fn labels_of(text: &str) -> Labels {
    if text.starts_with(char::is_alphabetic) {
        Labels::Algebraic
    } else {
        Labels::Numbers
    }
}

/// A move's ends, or where they do not tell it from another, its whole route.
pub fn write(rules: &Rules, position: &Position, mv: Move) -> String {
    if !mv.is_capture() {
        return rules.write_move(mv);
    }
    let legal = rules.legal_moves(position);
    let shares_ends = |other: &Move| *other != mv && (other.from, other.to) == (mv.from, mv.to);
    // A round trip from square 1 would look like the result 1-1.
    let in_full = mv.from == mv.to || legal.iter().any(shares_ends);
    let route = in_full.then(|| rules.route(position, mv)).flatten();
    let squares = route.map_or(vec![mv.from, mv.to], |route| route.squares);
    rules.join(&squares, rules.notation.capture_sign)
}
