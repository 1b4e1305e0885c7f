//! The hidden layer, kept up to date by the difference from the last position evaluated.

use std::sync::Arc;

use dame_rules::{Board, Color, Position, Rules};

use super::details::{Detailed, shade_within};
use super::kernel::{Kernel, Swap};
use super::{HIDDEN_ONE, Indices, Network, OUTPUT_ONE, PIECE_KINDS, Row, bucket, inputs};
use crate::Score;

const OUTPUT_PER_SCORE: i32 =
    HIDDEN_ONE as i32 * HIDDEN_ONE as i32 * OUTPUT_ONE as i32 / Score::PER_LOGIT as i32;

/// One for each side to move, so that making a move needs no hook.
#[derive(Clone)]
pub(crate) struct Accumulators {
    board: &'static Board,
    network: Arc<Network>,
    kernel: Kernel,
    sides: [Accumulator; 2],
    swaps: [Swap; 64],
}

#[derive(Clone)]
struct Accumulator {
    sums: Row,
    indices: Indices,
    pieces: Pieces,
    score: i32,
    /// The row for each square and kind. Square 64 stands for none, and has the row of zeros.
    rows: [[u16; PIECE_KINDS]; 65],
}

#[derive(Clone, Copy, Default)]
struct Pieces {
    all: u64,
    enemy: u64,
    kings: u64,
}

impl Accumulator {
    /// The row for the piece on the first of some squares.
    #[inline(always)]
    fn first_row(&self, pieces: Pieces, squares: u64) -> u16 {
        let square = squares.trailing_zeros();
        let has = |set: u64| (set.wrapping_shr(square) & 1) as usize;
        self.rows[square as usize][has(pieces.enemy) + 2 * has(pieces.kings)]
    }
}

impl Accumulators {
    pub fn new(rules: &Rules, network: Arc<Network>, kernel: Kernel) -> Self {
        let (board, input) = (rules.board, inputs(rules));
        let sides = Color::BOTH.map(|turn| {
            let mut rows = [[network.zero_row() as u16; PIECE_KINDS]; 65];
            for square in board.squares() {
                rows[square.index()] = std::array::from_fn(|kind| input(turn, kind, square) as u16);
            }
            Accumulator {
                sums: network.rows[network.bias_row()],
                indices: Indices::EMPTY_BOARD,
                pieces: Pieces::default(),
                score: 0,
                rows,
            }
        });
        Self {
            board,
            network,
            kernel,
            sides,
            swaps: [Swap::default(); 64],
        }
    }

    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let side = &mut self.sides[position.turn().pick(0, 1)];
        let now = Pieces {
            all: position.occupied().0,
            enemy: position.pieces(!position.turn()).0,
            kings: position.all_kings().0,
        };
        let before = std::mem::replace(&mut side.pieces, now);
        let changed =
            (now.all ^ before.all) | (now.enemy ^ before.enemy) | (now.kings ^ before.kings);
        if changed == 0 {
            return side.score;
        }
        let (mut come, mut gone) = (changed & now.all, changed & before.all);
        let mut count = 0;
        while come | gone != 0 {
            self.swaps[count % 64] = Swap {
                add: side.first_row(now, come),
                remove: side.first_row(before, gone),
            };
            count += 1;
            come &= come.wrapping_sub(1);
            gone &= gone.wrapping_sub(1);
        }
        let (network, swaps) = (&*self.network, &self.swaps[..count]);
        let bucket = bucket(self.board, position);
        let mut output = network.output(bucket);
        let mut score = i32::from(network.output_bias[bucket]);
        if let Some(Detailed {
            outputs, patterns, ..
        }) = &network.detailed
        {
            let mut indices = side.indices;
            for swap in swaps {
                let [add, remove] = swap.rows(&patterns.by_row);
                indices.swap(add, remove);
            }
            side.indices = indices;
            score += patterns.worth(&side.indices);
            output = &outputs[shade_within(bucket, self.board, position)];
        }
        let sum = self
            .kernel
            .run(&mut side.sums, &network.rows, swaps, output);
        side.score = score + sum / OUTPUT_PER_SCORE;
        side.score
    }
}
