//! Why a fault is one.

use dame_ideas::{Exchange, Gain, Idea, Sequel, Sighting, shot};
use dame_rules::{Color, Game};

use super::Fault;

/// What a reply does that says more than what the move gave up, and what says less.
const BINDS: &[Idea] = &[Idea::Opposition, Idea::TrappedKing];
const PRESSURES: &[Idea] = &[
    Idea::Threat,
    Idea::Restraint,
    Idea::Crowning,
    Idea::TradeWhenAhead,
    Idea::TradeIntruder,
    Idea::Outpost,
    Idea::LongDiagonal,
];

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// What the move allows or gives up. Its picture is of the position after the move.
    pub cost: Point,
    /// What the better move would have done. Its picture is of the position before.
    pub merit: Point,
}

/// What a side gets in one line, and not in the other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Point {
    pub gain: Option<Gain>,
    /// The pieces that it wins in the line, where the opponent is not proved to have no way out.
    pub prospect: Option<Exchange>,
    pub crowns: bool,
    pub sighting: Option<Sighting>,
    /// Whether the sighting is of what the move gives up, and not of what the opponent does.
    pub is_neglect: bool,
}

impl Point {
    fn new(side: Color, line: &Sequel, other: &Sequel) -> Self {
        let is_more = |gain: &Gain| {
            let is_as_soon = other
                .gain(side)
                .is_some_and(|it| it.plies <= gain.plies + 1);
            let comes_anyway = is_as_soon && other.crowns(!side) <= line.crowns(!side);
            line.balance(side) > other.balance(side) || line.balance(side) > 0 && !comes_anyway
        };
        let gain = line.gain(side).filter(is_more);
        let crowns = line.crowns(side) && !other.crowns(side);
        let is_meant = |it: &Sighting| gain.is_some() || it.idea == Idea::Breakthrough && crowns;
        let tactic = line.tactics(side).into_iter().find(is_meant);
        Self {
            gain,
            prospect: None,
            crowns,
            sighting: tactic.or_else(|| line.run(side).filter(|_| crowns)),
            is_neglect: false,
        }
    }

    /// For a move that loses nothing by force: what the `reply` achieves, or the move gives up.
    fn quiet_cost(played: &Sequel, better: &Sequel, reply: &Sequel) -> Self {
        let achieved = reply.strategy();
        let any_of = |ideas: &[Idea]| achieved.iter().find(|it| ideas.contains(&it.idea)).cloned();
        let bind = any_of(BINDS).or_else(|| reply.plan().1);
        let neglect = first_not_in(played.neglect(), &better.neglect());
        let concession = || first_not_in(played.concessions(), &better.concessions());
        let (sighting, is_neglect) = match (bind, neglect, any_of(PRESSURES)) {
            (Some(it), ..) | (None, None, Some(it)) => (Some(it), false),
            (None, neglect, _) => (neglect.or_else(concession), true),
        };
        Self {
            prospect: prospect(reply.mover(), played, better),
            is_neglect: is_neglect && sighting.is_some(),
            sighting,
            ..Self::default()
        }
    }

    fn quiet_merit(better: &Sequel, played: &Sequel) -> Self {
        let feature = first_not_in(better.strategy(), &played.strategy());
        Self {
            prospect: prospect(better.mover(), better, played),
            sighting: feature.or_else(|| better.plan().1),
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Explanation {
    /// The one idea to learn from it.
    pub fn idea(&self) -> Option<Idea> {
        let sighting = self.cost.sighting.as_ref().or(self.merit.sighting.as_ref());
        sighting.map(|it| it.idea)
    }
}

impl Fault {
    /// `game` is the one that the fault was found in.
    pub fn explain(&self, game: &Game) -> Explanation {
        let (before, lines) = (game.up_to(self.ply), [&self.played.line, &self.better.line]);
        let mover = before.position().turn();
        let [played, better] = lines.map(|line| Sequel::new(&before, &line.moves));
        let mut cost = Point::new(!mover, &played, &better);
        // Pieces and kings are no merit in a line that is lost.
        let is_lost = lines[1].score.0 < 0 && lines[1].score.plies_to_end().is_some();
        let mut merit = if is_lost {
            Point::default()
        } else {
            Point::new(mover, &better, &played)
        };
        if cost.gain.is_some() && merit.is_empty() {
            let passed = Game::new(*game.rules(), before.position().passed());
            let threat = shot(game.rules(), passed.position(), false);
            merit.sighting = better.defence(&Sequel::new(&passed, &threat.moves));
        } else if cost.is_empty() && merit.is_empty() {
            let after = game.up_to(self.ply + 1);
            let reply = Sequel::new(&after, &lines[0].moves[1..]);
            cost = Point::quiet_cost(&played, &better, &reply);
            merit = Point::quiet_merit(&better, &played);
            merit.prospect.take_if(|_| is_lost);
        }
        Explanation { cost, merit }
    }
}

fn first_not_in(these: Vec<Sighting>, those: &[Sighting]) -> Option<Sighting> {
    (these.into_iter()).find(|this| those.iter().all(|that| that.idea != this.idea))
}

fn prospect(side: Color, line: &Sequel, other: &Sequel) -> Option<Exchange> {
    line.prospect(side)
        .filter(|_| line.balance(side) > other.balance(side))
}
