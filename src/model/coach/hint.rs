//! The best move, and the reason for it.

use dame_rules::{Game, Route};
use dame_worker::{Answer, Motive, Point, Verdict};

use super::{Consequence, Continuation, Exchange};

/// In hundredths of a man: so far behind, advice must not sound as if all were well.
const HOPELESS: i32 = 250;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub line: Continuation,
    pub purpose: Option<Purpose>,
    /// The other moves that are as good, where no idea tells them apart.
    pub equals: Vec<Route>,
    /// The ids of the steps by which the line wins an ending.
    pub plan: Vec<String>,
    /// How things stand after the move, if nothing else can be said or the game is lost anyway.
    pub outlook: Option<Consequence>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Forced,
    /// After at most this many of the mover's moves.
    Wins(u16),
    Gains(Exchange),
    /// What the opponent would play if it were their turn.
    StopsThreat(Box<Continuation>),
    Crowns,
    Holds,
}

impl Hint {
    /// `None` if the answer is no hint, or its line cannot be played.
    pub fn read(game: &Game, answer: Answer) -> Option<Self> {
        let Answer::Hint {
            line,
            motive,
            mut point,
            equals,
            plan,
        } = answer
        else {
            return None;
        };
        let (rules, position, verdict) = (game.rules(), *game.position(), line.verdict);
        let purpose = motive.and_then(|motive| match (motive, verdict) {
            (Motive::Forced, _) => Some(Purpose::Forced),
            (Motive::Wins, Verdict::Win(_, plies)) => Some(Purpose::Wins(plies.div_ceil(2))),
            (Motive::Wins, _) => None,
            (Motive::Gains, _) => Exchange::read(&point.gain, point.is_carried).map(Purpose::Gains),
            (Motive::StopsThreat(moves), _) => {
                let threat = Point {
                    gain: std::mem::take(&mut point.gain),
                    ..Point::default()
                };
                let threat = Continuation::read(rules, position.passed(), &moves, &threat, 0)?;
                Some(Purpose::StopsThreat(threat.into()))
            }
            (Motive::Crowns, _) => Some(Purpose::Crowns),
            (Motive::OnlyMoveThatHolds, _) => Some(Purpose::Holds),
        });
        let is_lost = match verdict {
            Verdict::Win(winner, _) => winner != position.turn(),
            Verdict::Lead(lead) => position.turn().pick(-lead, lead) >= HOPELESS,
            Verdict::Draw => false,
        };
        let is_bare = purpose.is_none() && point.idea.is_empty() && equals.is_empty();
        let read = |text: &String| rules.read_move(&position, text).ok();
        Some(Self {
            line: Continuation::read(rules, position, &line.moves, &point, 0)?,
            purpose,
            equals: equals.iter().filter_map(read).collect(),
            plan,
            outlook: (is_bare || is_lost).then(|| Consequence::after_move(verdict)),
        })
    }

    /// The id of its idea, `equal` if several moves are as good, or `none`.
    pub fn reason(&self) -> &str {
        match &self.line.idea {
            Some(idea) => &idea.id,
            None if self.equals.is_empty() => "none",
            None => "equal",
        }
    }

    pub fn threat(&self) -> Option<&Continuation> {
        match &self.purpose {
            Some(Purpose::StopsThreat(threat)) => Some(threat),
            _ => None,
        }
    }
}
