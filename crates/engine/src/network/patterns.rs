//! A table of values for how the men stand in each of some small windows on the board.

use super::PIECE_KINDS;

/// The squares of a window, numbered as the inputs for own men are.
pub type Window = [u8; 8];

/// The ways to fill a window with own men, enemy men and anything else.
pub const PATTERNS: usize = 3_usize.pow(size_of::<Window>() as u32);
/// As many as there are blocks of four by four on the large board, and on the small one.
const MOST_WINDOWS: usize = 49;
const FEW_WINDOWS: usize = 25;
const WORDS: usize = MOST_WINDOWS.div_ceil(4);
/// The value that stands for a hundredth of a man.
pub const PATTERN_ONE: i32 = 2;

/// An index masked by this needs no check of its bounds.
const INDEX_MASK: usize = PATTERNS.next_power_of_two() - 1;

/// The pattern in each window: a number in base 3, with a digit for each square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Indices([u64; WORDS]);

impl Indices {
    pub const EMPTY_BOARD: Self = Self([0; WORDS]);

    /// What a piece adds to the indices, for each input of the network.
    pub fn of_inputs(squares: usize, windows: &[Window]) -> Vec<Self> {
        let mut all = vec![Self::EMPTY_BOARD; PIECE_KINDS * squares];
        for (at, window) in windows.iter().enumerate() {
            for (digit, &square) in (0..).zip(window) {
                for kind in 0..2 {
                    let Self(words) = &mut all[kind * squares + usize::from(square)];
                    let lanes: &mut [u16] = bytemuck::must_cast_slice_mut(words);
                    lanes[at] += (kind as u16 + 1) * 3_u16.pow(digit);
                }
            }
        }
        all
    }

    /// Four indices at a time. What one borrows from its neighbour is back by a position's last swap.
    #[inline(always)]
    pub fn swap(&mut self, add: &Self, remove: &Self) {
        for (at, word) in self.0.iter_mut().enumerate() {
            *word = word.wrapping_add(add.0[at]).wrapping_sub(remove.0[at]);
        }
    }

    #[inline(always)]
    pub fn each(&self) -> &[u16; 4 * WORDS] {
        bytemuck::must_cast_ref(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Patterns {
    windows: Vec<Window>,
    values: Box<[i8; MOST_WINDOWS * PATTERNS + INDEX_MASK]>,
    /// One for each row of the network.
    pub by_row: Vec<Indices>,
}

impl Patterns {
    /// `None` unless the windows lie on the board and each has its values.
    pub fn new(squares: usize, rows: usize, windows: &[Window], values: &[i8]) -> Option<Self> {
        let on_board = |&square| usize::from(square) < squares;
        if windows.len() > MOST_WINDOWS
            || values.len() != windows.len() * PATTERNS
            || !windows.as_flattened().iter().all(on_board)
        {
            return None;
        }
        let mut by_row = Indices::of_inputs(squares, windows);
        by_row.resize(rows, Indices::EMPTY_BOARD);
        let mut values = values.to_vec();
        values.resize(MOST_WINDOWS * PATTERNS + INDEX_MASK, 0);
        Some(Self {
            windows: windows.to_vec(),
            values: values.try_into().ok()?,
            by_row,
        })
    }

    pub fn windows(&self) -> &[Window] {
        &self.windows
    }

    pub fn values(&self) -> &[i8] {
        &self.values[..self.windows.len() * PATTERNS]
    }

    /// In hundredths of a man.
    #[inline(always)]
    pub fn worth(&self, indices: &Indices) -> i32 {
        // With a fixed count the loop is unrolled.
        let sum = if self.windows.len() <= FEW_WINDOWS {
            self.sum::<FEW_WINDOWS>(indices)
        } else {
            self.sum::<MOST_WINDOWS>(indices)
        };
        sum / PATTERN_ONE
    }

    #[inline(always)]
    fn sum<const WINDOWS: usize>(&self, indices: &Indices) -> i32 {
        let index = |window: usize| usize::from(indices.each()[window]) & INDEX_MASK;
        let value = |window| i32::from(self.values[window * PATTERNS + index(window)]);
        (0..WINDOWS).map(value).sum()
    }
}
