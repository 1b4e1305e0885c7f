//! What a line wins.

use dame_rules::{Color, Goal, Haul, Squares};

use crate::Sequel;
use crate::force::{can_force, can_keep, fresh_after, haul, worth};

/// Pieces that fall after more plies without a capture are not the point of a move.
const LONGEST_COMBINATION: usize = 6;
const MOST_QUIET_PLIES: usize = 5;

/// The pieces that change hands, as one side sees it. Each counts as what it was at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exchange {
    pub taken: Haul,
    pub given: Haul,
}

/// Pieces that are won against every defence, and kept to the end of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    pub exchange: Exchange,
    /// The plies of the line that it takes.
    pub plies: usize,
    /// Whether it counts captures that were made before the line began.
    pub is_carried: bool,
}

/// How one side has fared up to a ply.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub exchange: Exchange,
    /// In half men.
    pub balance: i32,
    /// The kings that were crowned meanwhile.
    pub fresh: Squares,
}

impl Sequel {
    /// The most that `side` gains, counted from before an exchange that is under way. A gain that
    /// the opponent could have refused is none.
    pub fn gain(&self, side: Color) -> Option<Gain> {
        let (origin, first) = (self.origin(side), self.first(side));
        if self.rules().goal == Goal::Giveaway {
            return None;
        }
        let mut kept = i32::MAX;
        let mut lasting: Vec<(usize, Tally)> = Vec::new();
        for ply in (first + 1..=self.end())
            .rev()
            .filter(|&ply| self.rests(ply))
        {
            let tally = self.tally(side, origin, ply);
            let steps = (self.now..ply).filter(|&ply| !self.captures(ply)).count();
            if tally.balance <= kept && steps <= LONGEST_COMBINATION {
                lasting.pop_if(|(_, later)| later.balance == tally.balance);
                lasting.push((ply, tally));
            }
            kept = kept.min(tally.balance);
        }
        let takes = |ply| self.tally(side, first, ply).exchange.taken.pieces() > 0;
        let (ply, tally) = lasting.into_iter().find(|&(ply, tally)| {
            tally.balance > 0 && takes(ply) && self.is_forced(side, origin, ply, tally.balance)
        })?;
        // What the first capture wins outright needs no account of the even trades after it.
        let at_once = (first + 1, self.tally(side, origin, first + 1));
        let is_outright =
            self.captures(first) && self.rests(first + 1) && at_once.1.balance == tally.balance;
        let (ply, tally) = if is_outright { at_once } else { (ply, tally) };
        Some(Gain {
            exchange: tally.exchange,
            plies: ply - self.now,
            is_carried: (origin..self.now).any(|ply| self.captures(ply)),
        })
    }

    /// Whether `side` can get ahead of where it stood before the line, and stay so for some moves
    /// more, whatever follows the first move. `None` if that is too much work to find out.
    pub fn keeps_gain(&self, side: Color) -> Option<bool> {
        let from = self.first(side);
        let so_far = self.tally(side, self.now, from);
        can_keep(
            self.rules(),
            self.before(from),
            side,
            so_far.fresh,
            1 - so_far.balance,
        )
    }

    /// What `side` has won in the line when no capture is due for the last time, in half men.
    pub fn balance(&self, side: Color) -> i32 {
        self.tally(side, self.now, self.last_rest()).balance
    }

    /// The pieces that have changed hands by then, if `side` has won some, by force or not.
    pub fn prospect(&self, side: Color) -> Option<Exchange> {
        let tally = self.tally(side, self.now, self.last_rest());
        (tally.balance > 0 && self.rules().goal != Goal::Giveaway).then_some(tally.exchange)
    }

    /// Whether `side` ends with a new king, where that is a good thing.
    pub fn crowns(&self, side: Color) -> bool {
        self.crowning(side).is_some()
    }

    /// The ply that crowns the first of `side`'s new kings that live to the end.
    pub(crate) fn crowning(&self, side: Color) -> Option<usize> {
        let end = self.last_rest();
        let kings = self.before(end).kings(side);
        let lasts = |ply: usize| {
            (kings.into_iter()).any(|king| self.trace(king, end, ply + 1) == self.mv(ply).to)
        };
        (self.first(side)..end)
            .step_by(2)
            .find(|&ply| self.mv(ply).crowns && lasts(ply))
            .filter(|_| self.rules().goal != Goal::Giveaway)
    }

    fn last_rest(&self) -> usize {
        let rest = (self.now..=self.end()).rfind(|&ply| self.rests(ply));
        rest.unwrap_or(self.now)
    }

    /// The ply before the exchange that is under way began. Earlier gifts belong to it.
    pub(crate) fn origin(&self, side: Color) -> usize {
        let rest_before = |ply| (0..=ply).rfind(|&ply| self.rests(ply)).unwrap_or(0);
        let debt = |origin| -self.tally(side, origin, self.now).balance;
        let mut origin = rest_before(self.now);
        while (1..self.now).contains(&origin)
            && self.captures(origin - 1)
            && self.before(origin).turn() == side
            && debt(rest_before(origin - 1)) > debt(origin)
        {
            origin = rest_before(origin - 1);
        }
        origin
    }

    pub(crate) fn tally(&self, side: Color, from: usize, to: usize) -> Tally {
        let mut tally = Tally::default();
        for ply in from..to {
            let (position, mv) = (self.before(ply), self.mv(ply));
            let haul = haul(position, tally.fresh, mv);
            let (sum, sign) = if position.turn() == side {
                (&mut tally.exchange.taken, 1)
            } else {
                (&mut tally.exchange.given, -1)
            };
            sum.men += haul.men;
            sum.kings += haul.kings;
            tally.balance += sign * worth(self.rules(), haul);
            tally.fresh = fresh_after(tally.fresh, mv);
        }
        tally
    }

    fn is_forced(&self, side: Color, origin: usize, end: usize, balance: i32) -> bool {
        let from = self.first(side) + 1;
        let so_far = self.tally(side, origin, from);
        let is_gift = |ply| self.before(ply).turn() == side && self.captures(ply + 1);
        let quiet = (from..end).filter(|&ply| !self.captures(ply) && !is_gift(ply));
        // Where the opponent only ever captures, nothing was given away, and some gain will do.
        let is_compelled = (from..end).step_by(2).all(|ply| self.captures(ply));
        let needed = if is_compelled { 1 } else { balance } - so_far.balance;
        let (rules, position) = (self.rules(), self.before(from));
        let quiet = quiet.count().min(MOST_QUIET_PLIES) as u8;
        can_force(rules, position, side, so_far.fresh, quiet, needed)
            || is_compelled && can_keep(rules, position, side, so_far.fresh, needed) == Some(true)
    }
}
