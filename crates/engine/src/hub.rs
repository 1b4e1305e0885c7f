//! The words of the Hub protocol, version 2, for both of its ends.
//!
//! On every board the playing squares are numbered from 1, by rows from the top left with White
//! at the bottom, whatever the variant's own notation is.

use dame_rules::{Color, Move, Piece, Position, Rules, Square, Squares};

/// One line: a command and its arguments.
#[derive(Debug, PartialEq, Eq)]
pub struct Message<'a> {
    pub command: &'a str,
    arguments: Vec<(&'a str, &'a str)>,
}

impl<'a> Message<'a> {
    /// Any text is some message. An unclosed quote runs to the end of the line.
    pub fn parse(line: &'a str) -> Self {
        let word = |text: &'a str| {
            text.split_at(
                text.find(|sign: char| sign.is_whitespace() || sign == '=')
                    .unwrap_or(text.len()),
            )
        };
        let (command, mut rest) = word(line.trim_start());
        let mut arguments = Vec::new();
        while !rest.trim_start().is_empty() {
            let (name, after) = word(rest.trim_start());
            let value;
            (value, rest) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
                None => ("", after),
                Some(text) => match text.strip_prefix('"') {
                    Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                    None => word(text),
                },
            };
            arguments.push((name, value));
        }
        Self { command, arguments }
    }

    /// A flag's value is empty.
    pub fn get(&self, name: &str) -> Option<&'a str> {
        let found = self.arguments.iter().find(|(other, _)| *other == name);
        found.map(|&(_, value)| value)
    }
}

pub fn write_position(rules: &Rules, position: &Position) -> String {
    let letter = |square| match position.piece_at(square) {
        None => 'e',
        Some(Piece { color, king: false }) => color.pick('w', 'b'),
        Some(Piece { color, king: true }) => color.pick('W', 'B'),
    };
    let turn = position.turn().pick('W', 'B');
    [turn]
        .into_iter()
        .chain(rules.board.squares().map(letter))
        .collect()
}

pub fn read_position(rules: &Rules, text: &str) -> Option<Position> {
    let (turn, letters) = match text.as_bytes().split_first()? {
        (b'W', letters) => (Color::White, letters),
        (b'B', letters) => (Color::Black, letters),
        _ => return None,
    };
    let with = |wanted: &[u8]| -> Squares {
        let squares = rules.board.squares().zip(letters);
        squares
            .filter_map(|(square, letter)| wanted.contains(letter).then_some(square))
            .collect()
    };
    let is_whole =
        letters.len() == rules.board.squares().len() && with(b"wbWBe") == rules.board.squares();
    is_whole.then(|| rules.position(turn, with(b"wW"), with(b"bB"), with(b"WB")))
}

/// `32-28`, or the ends and then every victim: `28x19x23`.
pub fn write_move(rules: &Rules, mv: Move) -> String {
    let number = |square: Square| {
        (rules
            .board
            .squares()
            .take_while(|&other| other <= square)
            .count())
        .to_string()
    };
    let numbers: Vec<String> = [mv.from, mv.to]
        .into_iter()
        .chain(mv.victims)
        .map(number)
        .collect();
    numbers.join(if mv.is_capture() { "x" } else { "-" })
}

pub fn write_moves(rules: &Rules, moves: impl Iterator<Item = Move>) -> String {
    moves
        .map(|mv| write_move(rules, mv))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The legal move that a text means.
pub fn read_move(rules: &Rules, position: &Position, text: &str) -> Option<Move> {
    let square = |number: &str| {
        rules
            .board
            .squares()
            .nth(number.parse::<usize>().ok()?.checked_sub(1)?)
    };
    let squares: Vec<Square> = text.split(['-', 'x']).map(square).collect::<Option<_>>()?;
    let (&[from, to], victims) = squares.split_first_chunk()?;
    let victims = Squares::from_iter(victims.iter().copied());
    let mut moves = rules.legal_moves(position).into_iter();
    moves.find(|mv| (mv.from, mv.to, mv.victims) == (from, to, victims))
}
