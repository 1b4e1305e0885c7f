//! The learned evaluation: one hidden layer over the pieces, as the side to move sees them.

mod accumulators;
mod details;
mod format;
mod kernel;
mod patterns;

use dame_rules::{Board, Color, Goal, Position, Rules, Square, Squares};

pub(crate) use accumulators::Accumulators;
use details::Detailed;
pub use details::{Details, SHADES, shade};
pub use format::NetworkError;
pub use kernel::Kernel;
pub use patterns::{Indices, PATTERN_ONE, PATTERNS, Window};

/// The number of hidden units: as many as fill the vector registers of AVX2.
pub const WIDTH: usize = 256;
/// In the order of the inputs: own men, enemy men, own kings, enemy kings.
pub const PIECE_KINDS: usize = 4;
/// The number of output layers, of which [`bucket`] picks one.
pub const BUCKETS: usize = 10;
/// The integer that stands for 1 in the hidden layer.
pub const HIDDEN_ONE: i16 = 255;
/// The integer that stands for 1 in the output weights.
pub const OUTPUT_ONE: i16 = 64;
/// No weight is larger, so that a unit times its output weight fits 16 bits.
pub const LARGEST_WEIGHT: f32 = 1.98;

#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Row([i16; WIDTH]);

/// Quantised weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    squares: usize,
    /// One for each input, the hidden bias, one for each bucket, and one of zeros.
    rows: Vec<Row>,
    /// In hundredths of a man.
    output_bias: [i16; BUCKETS],
    detailed: Option<Detailed>,
}

impl Network {
    /// From rows of [`WIDTH`] weights (one for each [`input`], the hidden bias, one for each
    /// [`bucket`]) followed by each bucket's bias. `None` if there are too few or too many.
    pub fn new(squares: usize, weights: &[i16]) -> Option<Self> {
        let (rows, output_bias) = weights.split_last_chunk()?;
        (weights.len() == Self::weight_count(squares)).then(|| Self {
            squares,
            rows: rows
                .as_chunks()
                .0
                .iter()
                .chain([&[0; WIDTH]])
                .copied()
                .map(Row)
                .collect(),
            output_bias: *output_bias,
            detailed: None,
        })
    }

    /// How many weights [`new`](Self::new) takes.
    pub const fn weight_count(squares: usize) -> usize {
        (PIECE_KINDS * squares + 1 + BUCKETS) * WIDTH + BUCKETS
    }

    /// The weights, as [`new`](Self::new) takes them. The [`details`](Self::details) are apart.
    pub fn weights(&self) -> impl Iterator<Item = i16> {
        let rows = self.rows[..self.zero_row()].iter().flat_map(|row| row.0);
        rows.chain(self.output_bias)
    }

    #[inline]
    fn bias_row(&self) -> usize {
        PIECE_KINDS * self.squares
    }

    #[inline]
    fn output(&self, bucket: usize) -> &Row {
        &self.rows[self.bias_row() + 1 + bucket]
    }

    fn zero_row(&self) -> usize {
        self.rows.len() - 1
    }
}

/// The name of the network for some rules: the variant's own, or for house rules the nearest.
pub fn name(rules: &Rules) -> &'static str {
    rules.nearest_named().played_as()
}

/// Whether the nearest network plays better than the hand-written evaluation. One that learned with
/// flying kings does not know what short ones are worth, unless pieces count for nothing.
pub(crate) fn suits(rules: &Rules) -> bool {
    rules.goal == Goal::Giveaway || rules.nearest_named().kings_fly() == rules.kings_fly()
}

/// The [`input`] under some rules. A network that learned on the mirrored board sees a mirror image.
pub fn inputs(rules: &Rules) -> impl Fn(Color, usize, Square) -> usize + use<> {
    let (board, learned) = (rules.board, rules.nearest_named().board);
    move |turn, kind, square| {
        let (column, row) = board.place(square);
        let mirrored = || learned.square_at(board.size() - 1 - column, row);
        let seen = learned.square_at(column, row).or_else(mirrored);
        input(learned, turn, kind, seen.unwrap_or(square).into())
    }
}

/// The input for a kind of piece on one square, when `turn` is to move.
pub fn input(board: &Board, turn: Color, kind: usize, square: Squares) -> usize {
    let seen = turn.pick(square, board.turn_round(square));
    kind * board.squares().len() + Squares(board.squares().0 & (seen.0 - 1)).len()
}

#[inline]
fn full_board(board: &Board) -> usize {
    if board.squares().len() == 32 { 24 } else { 40 }
}

/// The output layer for a position: by the pieces left, and by who has a king.
#[inline]
pub fn bucket(board: &Board, position: &Position) -> usize {
    let pieces = position.occupied().len();
    let has_king = |side| usize::from(!position.kings(side).is_empty());
    match has_king(position.turn()) + 2 * has_king(!position.turn()) {
        0 => (1..4)
            .filter(|quarters| 4 * pieces > quarters * full_board(board))
            .count(),
        kings => 2 + 2 * kings + usize::from(pieces > 7),
    }
}
