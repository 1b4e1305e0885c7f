//! Captures: one jump, and the walk over all chains of jumps.

use crate::{Direction, Haul, Kings, Move, MoveList, Position, Priority, Rules, Square, Squares};
use std::collections::HashMap;

/// Chains this long are remembered, because very many routes can lead to the same state.
const REMEMBER_FROM_VICTIMS: u32 = 6;

/// A capturing piece between two jumps.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Chain {
    pub at: u64,
    pub empty: u64,
    pub taken: u64,
    /// One bit for each victim in order, set for a king. Kept only where the order matters.
    order: u16,
    /// The rotation of the last jump; 0 before the first.
    came: u8,
    pub from: Square,
    pub king: bool,
}

/// One jump that is open to a chain.
#[derive(Clone, Copy)]
pub(crate) struct Jump {
    line: Direction,
    pub victim: u64,
    pub landings: u64,
}

impl Jump {
    /// The landing squares, nearest first.
    #[inline]
    pub fn each_landing(self) -> impl Iterator<Item = u64> {
        let next = move |&square: &u64| {
            Some(self.line.ahead(square) & self.landings).filter(|&bit| bit != 0)
        };
        std::iter::successors(next(&self.victim), next)
    }
}

/// How well a capture does under the priorities, 16 bits for each: the larger must be played.
pub(crate) type Rank = u64;

/// A position's captures under some rules.
#[derive(Clone, Copy)]
pub(crate) struct Captures<'a> {
    pub rules: &'a Rules,
    pub position: &'a Position,
}

impl Captures<'_> {
    #[inline]
    pub fn lift(self, from: Square) -> Chain {
        let king = self.position.all_kings().contains(from);
        let empty = self.rules.empty(self.position) | from.bit();
        Chain {
            at: from.bit(),
            empty,
            taken: 0,
            order: 0,
            came: 0,
            from,
            king,
        }
    }

    #[inline]
    pub fn lines(self, chain: &Chain) -> &'static [Direction] {
        if chain.king {
            self.rules.board.king_jumps()
        } else {
            self.rules.man_jumps(self.position.turn)
        }
    }

    #[inline]
    pub fn jump(self, chain: &Chain, line: Direction) -> Option<Jump> {
        let mut victim = line.ahead(chain.at);
        while chain.king && self.rules.kings_fly() && victim & chain.empty != 0 {
            victim = line.ahead(victim);
        }
        victim &= self.rules.prey(self.position, chain.king) & !chain.taken;
        let mut landings = line.ahead(victim) & chain.empty;
        if landings == 0 || self.turns_back(chain, line) {
            return None;
        }
        if chain.king && self.rules.kings == Kings::Flying {
            landings |= line.slide(landings, chain.empty);
        }
        Some(Jump {
            line,
            victim,
            landings,
        })
    }

    pub fn jumps(self, chain: Chain) -> impl Iterator<Item = Jump> {
        self.lines(&chain)
            .iter()
            .filter_map(move |&line| self.jump(&chain, line))
    }

    #[inline]
    pub fn turns_back(self, chain: &Chain, line: Direction) -> bool {
        u32::from(chain.came) + line.rotation() == 64 && !self.rules.may_reverse
    }

    #[inline]
    pub fn land(self, chain: &Chain, jump: Jump, on: u64) -> Chain {
        let rules = self.rules;
        let crowned =
            rules.crowns_in_passing && on & rules.board.far_row(self.position.turn).0 != 0;
        let order_matters = rules.priorities.last() == Some(&Priority::KingsFirst);
        Chain {
            at: on,
            empty: if rules.victims_leave_at_once {
                chain.empty | jump.victim
            } else {
                chain.empty
            },
            taken: chain.taken | jump.victim,
            order: chain.order << 1
                | u16::from(order_matters && jump.victim & self.position.kings != 0),
            came: jump.line.rotation() as u8,
            from: chain.from,
            king: chain.king || crowned,
        }
    }

    /// The move made by stopping here.
    #[inline]
    pub fn finish(self, chain: &Chain) -> Move {
        let to = Square::lowest(chain.at);
        let ends_as_king = chain.king || self.rules.board.far_row(self.position.turn).contains(to);
        let crowns = ends_as_king && !self.position.all_kings().contains(chain.from);
        Move {
            from: chain.from,
            to,
            victims: Squares(chain.taken),
            crowns,
        }
    }

    #[inline]
    pub fn rank(self, chain: &Chain) -> Rank {
        let haul = Haul::of(self.position, Squares(chain.taken));
        let (men, kings) = (u64::from(haul.men), u64::from(haul.kings));
        self.rules.priorities.iter().fold(0, |rank, priority| {
            rank << 16
                | match priority {
                    Priority::MostPieces => men + kings,
                    Priority::ByKing => self.position.all_kings().contains(chain.from).into(),
                    Priority::MostKings => kings,
                    Priority::KingsFirst => chain.order.into(),
                    Priority::HighestValue => 100 * men + 199 * kings,
                }
        })
    }

    /// The first priority under which two ranks differ.
    pub fn deciding_priority(self, one: Rank, other: Rank) -> Option<Priority> {
        let highest_bit = (one ^ other).checked_ilog2()?;
        self.rules
            .priorities
            .iter()
            .rev()
            .nth(highest_bit as usize / 16)
            .copied()
    }

    /// The best-ranked ways to finish a chain, and their rank.
    pub fn best_ends(self, chain: &Chain) -> (Rank, MoveList) {
        let mut moves = MoveList::new();
        let mut walk = Walk::new(self.rules, self.position, &mut moves);
        if !walk.go_on(chain, true) && chain.taken != 0 {
            walk.offer(chain);
        }
        (walk.best, moves)
    }

    /// The legal captures, and their rank.
    pub fn best(self) -> (Rank, MoveList) {
        let mut moves = MoveList::new();
        let mut walk = Walk::new(self.rules, self.position, &mut moves);
        walk.add_captures_by(self.rules.capturers(self.position));
        (walk.best, moves)
    }
}

/// Follows every chain and keeps the best-ranked moves, each once.
pub(crate) struct Walk<'a> {
    captures: Captures<'a>,
    moves: &'a mut MoveList,
    best: Rank,
    goes_on: Option<HashMap<(Chain, bool), bool>>,
}

impl<'a> Walk<'a> {
    #[inline]
    pub fn new(rules: &'a Rules, position: &'a Position, moves: &'a mut MoveList) -> Self {
        Self {
            captures: Captures { rules, position },
            moves,
            best: 0,
            goes_on: None,
        }
    }

    pub fn add_captures_by(&mut self, pieces: Squares) {
        for from in pieces {
            self.go_on(&self.captures.lift(from), true);
        }
    }

    /// Returns whether any jump was open. A king that goes straight on makes the same move
    /// wherever it touches down, so that is tried from the first landing square only.
    fn go_on(&mut self, chain: &Chain, straight_on: bool) -> bool {
        let captures = self.captures;
        let mut jumped = false;
        for &line in captures.lines(chain) {
            let Some(jump) = captures.jump(chain, line) else {
                continue;
            };
            if !straight_on && line.rotation() == chain.came.into() {
                continue;
            }
            jumped = true;
            let nearest = line.ahead(jump.victim);
            let mut went_on = false;
            for on in jump.each_landing() {
                went_on |= self.go_on_once(&captures.land(chain, jump, on), on == nearest);
            }
            // The move may end only if no landing square lets the capture go on.
            if !went_on {
                jump.each_landing()
                    .for_each(|on| self.offer(&captures.land(chain, jump, on)));
            }
        }
        jumped
    }

    #[inline]
    fn go_on_once(&mut self, chain: &Chain, straight_on: bool) -> bool {
        if chain.taken.count_ones() < REMEMBER_FROM_VICTIMS {
            self.go_on(chain, straight_on)
        } else {
            self.go_on_remembering(chain, straight_on)
        }
    }

    #[cold]
    fn go_on_remembering(&mut self, chain: &Chain, straight_on: bool) -> bool {
        let key = (*chain, straight_on);
        if let Some(&known) = self.goes_on.get_or_insert_default().get(&key) {
            return known;
        }
        let jumped = self.go_on(chain, straight_on);
        self.goes_on.get_or_insert_default().insert(key, jumped);
        jumped
    }

    #[inline]
    fn offer(&mut self, chain: &Chain) {
        let rank = self.captures.rank(chain);
        if rank > self.best {
            self.best = rank;
            self.moves.clear();
        }
        let mv = self.captures.finish(chain);
        if rank == self.best && !self.moves.contains(&mv) {
            self.moves.push(mv);
        }
    }
}
