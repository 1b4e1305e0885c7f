//! The order in which moves are tried.

use dame_rules::{Color, Move};
use smallvec::SmallVec;

const CERTAIN: i32 = 1 << 12;

/// How often each move has lately been the best where it was tried.
#[derive(Clone)]
pub(super) struct History(Box<[[[i16; 64]; 64]; 2]>);

impl History {
    pub fn new() -> Self {
        Self(Box::new([[[CERTAIN as i16 / 2; 64]; 64]; 2]))
    }

    #[inline]
    pub fn rate(&self, side: Color, mv: Move) -> i32 {
        self.0[side.pick(0, 1)][mv.from.index()][mv.to.index()].into()
    }

    #[inline]
    pub fn learn(&mut self, side: Color, mv: Move, was_best: bool) {
        let rate = &mut self.0[side.pick(0, 1)][mv.from.index()][mv.to.index()];
        let goal = if was_best { CERTAIN as i16 } else { 0 };
        *rate += (goal - *rate) / 24;
    }
}

/// Hands out the places of a list's moves, the most promising first. It ranks them only once the
/// table's move has failed to settle the node.
pub(super) struct Picker {
    first: Option<usize>,
    /// Promise in the high half, place in the low half. Those before `given` are handed out.
    ranked: SmallVec<[u32; 64]>,
    given: usize,
}

impl Picker {
    #[inline]
    pub fn new(first: Option<usize>) -> Self {
        Self {
            first,
            ranked: SmallVec::new(),
            given: 0,
        }
    }

    #[inline]
    pub fn next(&mut self, moves: &[Move], promise: impl Fn(Move) -> i32) -> Option<usize> {
        let at = self.given;
        if at == moves.len() {
            return None;
        }
        self.given += 1;
        if at == 0 && self.first.is_some() {
            return self.first;
        }
        if self.ranked.is_empty() {
            let rank = |(place, &mv)| (promise(mv) as u32) << 16 | place as u32;
            self.ranked.extend(moves.iter().enumerate().map(rank));
            if let Some(first) = self.first {
                self.ranked.swap(0, first);
            }
        }
        // One branch-free pass of a bubble sort carries the best forward.
        let (head, rest) = self.ranked[at..].split_first_mut()?;
        let mut best = *head;
        for other in rest {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        *head = best;
        Some(usize::from(best as u16))
    }

    /// The moves handed out before the last one.
    #[inline]
    pub fn earlier(&self) -> impl Iterator<Item = usize> {
        let ranked = self.ranked.iter().take(self.given - 1);
        ranked.map(|&rank| usize::from(rank as u16))
    }
}
