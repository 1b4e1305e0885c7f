//! The ideas by which a move keeps what its side has.

use dame_rules::Squares;

use crate::{Idea, Sequel, Sighting};

impl Sequel {
    /// How the first move meets a `threat`, which is a line from the same board with the opponent
    /// to move. `None` if the threat wins nothing, or this line loses as much.
    pub fn defence(&self, threat: &Self) -> Option<Sighting> {
        let (side, gain) = (self.mover(), threat.gain(threat.mover())?);
        if self.end() == self.now || self.balance(side) < 0 {
            return None;
        }
        let (mv, blow) = (self.mv(self.now), threat.mv(threat.now));
        let route = &threat.game.routes()[threat.now];
        let jumps = route.victims().iter().zip(&route.squares()[1..]);
        let mut before_the_mover = jumps.take_while(|(victim, _)| **victim != mv.from);
        let idea = if before_the_mover.any(|(_, landing)| *landing == mv.to) {
            Idea::Cover
        } else if blow.victims.contains(mv.from) {
            Idea::Escape
        } else {
            Idea::Parry
        };
        let marks = threat.prey(threat.now, gain.plies);
        self.sight(idea, side, marks, &[self.now])
    }

    /// The first move, if it takes back what the opponent has just taken.
    pub fn recapture(&self) -> Option<Sighting> {
        let (side, last) = (self.mover(), self.now.checked_sub(1)?);
        let owed = self.tally(side, self.origin(side), self.now).balance < 0;
        (owed && self.captures(last) && self.captures(self.now)).then_some(())?;
        self.sight(
            Idea::Recapture,
            side,
            self.mv(self.now).victims,
            &[self.now],
        )
    }

    /// The first move, if it loses nothing where the line of a `rival` move loses pieces by force.
    pub fn safe_beside(&self, rival: &Self) -> Option<Sighting> {
        let side = self.mover();
        (self.balance(side) >= 0 && rival.gain(!side).is_some()).then_some(())?;
        self.sight(Idea::SafeMove, side, Squares::NONE, &[self.now])
    }

    /// The first move, if it loses nothing where at least half of its `rivals` lose pieces by force.
    pub fn safe_among(&self, rivals: &[Self]) -> Option<Sighting> {
        let losing = Vec::from_iter(rivals.iter().filter_map(|rival| self.safe_beside(rival)));
        let is_common = 2 * losing.len() >= rivals.len();
        losing.into_iter().next().filter(|_| is_common)
    }

    /// The first move, if it leaves the home row alone where a `rival` move opens it.
    pub fn guards_beside(&self, rival: &Self) -> Option<Sighting> {
        let opens = |line: &Self| line.neglect().iter().any(|it| it.idea == Idea::BackRow);
        (opens(rival) && !opens(self)).then_some(())?;
        let side = self.mover();
        let guards = self.before(self.now).men(side) & self.rules().board.row(side, 0);
        self.sight(Idea::BackRow, side, guards, &[self.now])
    }

    /// Where the pieces stand that the mover takes in so many plies.
    fn prey(&self, from: usize, plies: usize) -> Squares {
        let own = (from..from + plies).step_by(2);
        own.fold(Squares::NONE, |all, ply| {
            all | self.victims(ply, self.mover())
        })
    }
}
