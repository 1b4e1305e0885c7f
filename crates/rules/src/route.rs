//! The way a move goes, for entry, animation, speech and notation.

use crate::capture::{Captures, Chain, Rank};
use crate::{Move, Position, Rules, Square, Squares};

/// A move with the squares it stands on and its victims in order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub(crate) mv: Move,
    pub(crate) squares: Vec<Square>,
    pub(crate) victims: Vec<Square>,
}

impl Route {
    /// What the move does to the board.
    pub fn mv(&self) -> Move {
        self.mv
    }

    /// The start, then every landing square.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The victim of each jump.
    pub fn victims(&self) -> &[Square] {
        &self.victims
    }
}

/// A chain with the way it has come.
#[derive(Clone)]
pub(crate) struct Trail {
    pub chain: Chain,
    pub squares: Vec<Square>,
    pub victims: Vec<Square>,
}

impl Trail {
    pub fn new(captures: Captures, from: Square) -> Self {
        Self {
            chain: captures.lift(from),
            squares: vec![from],
            victims: Vec::new(),
        }
    }

    pub fn advance(&mut self, next: Chain) {
        self.squares.push(Square::lowest(next.at));
        self.victims
            .push(Square::lowest(next.taken & !self.chain.taken));
        self.chain = next;
    }

    pub fn into_route(self, captures: Captures) -> Route {
        Route {
            mv: captures.finish(&self.chain),
            squares: self.squares,
            victims: self.victims,
        }
    }

    /// Leads the trail on until it makes `mv`, landing as near as it can each time.
    pub fn complete(mut self, captures: Captures, best: Rank, mv: Move) -> Option<Route> {
        while self.chain.taken != mv.victims.0 {
            let mut onward = captures.permitted_landings(self.chain).into_iter();
            self.advance(onward.find(|next| {
                next.taken & !mv.victims.0 == 0 && {
                    let (rank, ends) = captures.best_ends(next);
                    rank == best && ends.contains(&mv)
                }
            })?);
        }
        Some(self.into_route(captures))
    }
}

impl Captures<'_> {
    /// The chain after each jump and landing, less the landings that break off a capture which
    /// another landing would carry on.
    pub fn permitted_landings(self, chain: Chain) -> Vec<Chain> {
        let mut permitted = Vec::new();
        for jump in self.jumps(chain) {
            let landed = || jump.each_landing().map(|on| self.land(&chain, jump, on));
            let may_stop = !landed().any(|next| self.can_go_on(next));
            permitted.extend(landed().filter(|&next| may_stop || self.can_go_on(next)));
        }
        permitted
    }

    pub fn can_go_on(self, chain: Chain) -> bool {
        self.jumps(chain).next().is_some()
    }
}

impl Rules {
    /// A route for a move, or `None` if the move is not legal. A king that goes straight on
    /// touches down directly behind its victim, as PDN asks.
    pub fn route(&self, position: &Position, mv: Move) -> Option<Route> {
        if !self.legal_moves(position).contains(&mv) {
            return None;
        }
        if mv.victims == Squares::NONE {
            return Some(Route {
                mv,
                squares: vec![mv.from, mv.to],
                victims: Vec::new(),
            });
        }
        let captures = Captures {
            rules: self,
            position,
        };
        Trail::new(captures, mv.from).complete(captures, captures.best().0, mv)
    }

    /// A route for every legal move.
    pub fn legal_routes(&self, position: &Position) -> Vec<Route> {
        self.legal_moves(position)
            .iter()
            .filter_map(|&mv| self.route(position, mv))
            .collect()
    }
}
