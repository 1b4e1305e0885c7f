//! What a network may know beyond its layer: patterns of men, and a finer choice of output.

use dame_rules::{Board, Position};

use super::patterns::{Patterns, Window};
use super::{BUCKETS, Network, Row, WIDTH, bucket, full_board};

const STAGES: usize = 5;
const SHADES_PER_BUCKET: usize = 3 * STAGES;
/// The number of finer output layers, of which [`shade`] picks one.
pub const SHADES: usize = BUCKETS * SHADES_PER_BUCKET;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Details<'a> {
    /// A row of [`WIDTH`] for each [`shade`], which is added to the output weights of its bucket.
    pub shades: &'a [i8],
    pub windows: &'a [Window],
    /// For each window, the value of each of its [`PATTERNS`](super::PATTERNS).
    pub patterns: &'a [i8],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Detailed {
    shades: Vec<i8>,
    /// The whole output weights of each shade.
    pub outputs: Vec<Row>,
    pub patterns: Patterns,
}

impl Network {
    /// `None` if the details have too few or too many numbers, or a window leaves the board.
    pub fn with_details(self, details: Details) -> Option<Self> {
        let Details {
            shades,
            windows,
            patterns,
        } = details;
        if shades.len() != SHADES * WIDTH {
            return None;
        }
        let output = |(shade, changes): (usize, &[i8; WIDTH])| {
            let Row(weights) = self.output(shade / SHADES_PER_BUCKET);
            let weight = |unit: usize| weights[unit].saturating_add(changes[unit].into());
            // So that a unit times its weight still fits 16 bits.
            Row(std::array::from_fn(|unit| weight(unit).clamp(-127, 127)))
        };
        let detailed = Some(Detailed {
            shades: shades.to_vec(),
            outputs: shades
                .as_chunks()
                .0
                .iter()
                .enumerate()
                .map(output)
                .collect(),
            patterns: Patterns::new(self.squares, self.rows.len(), windows, patterns)?,
        });
        Some(Self { detailed, ..self })
    }

    pub fn details(&self) -> Option<Details<'_>> {
        self.detailed.as_ref().map(|detailed| Details {
            shades: &detailed.shades,
            windows: detailed.patterns.windows(),
            patterns: detailed.patterns.values(),
        })
    }
}

/// A part of a position's [`bucket`]: by every second piece, and by who has more.
#[inline]
pub fn shade(board: &Board, position: &Position) -> usize {
    shade_within(bucket(board, position), board, position)
}

#[inline]
pub(super) fn shade_within(bucket: usize, board: &Board, position: &Position) -> usize {
    let pieces = position.occupied().len();
    let fewest = match bucket {
        0..4 => bucket * full_board(board) / 4 + 1,
        _ => 8 * (bucket % 2),
    };
    let stage = (pieces.saturating_sub(fewest) / 2).min(STAGES - 1);
    let own = 2 * position.pieces(position.turn()).len();
    let lead = usize::from(own >= pieces) + usize::from(own > pieces);
    bucket * SHADES_PER_BUCKET + 3 * stage + lead
}
