//! A fault that the engine found, and what is wrong with it.

use dame_rules::{Color, Game, Route};
use dame_worker::{Fault, Severity, Verdict};

use super::{Consequence, Continuation, Picture};

/// A win further off than this many plies teaches less than the pieces won on the way.
const NEAR_WIN: u16 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The index of the move in the game.
    pub ply: usize,
    /// The move's number in the move list.
    pub number: usize,
    pub severity: Severity,
    pub played: Continuation,
    pub harm: Harm,
    pub better: Continuation,
    /// Where the better move leads, unless that is merely less bad.
    pub merit: Option<Consequence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    LeadsTo(Consequence),
    /// The better move would have won the game, pieces or a king.
    MissesChance,
    /// The mover stays ahead, by less.
    ShrinksLead,
    LosesLead,
    Weakens,
}

impl Mistake {
    /// `None` if the fault does not fit the game.
    pub fn read(game: &Game, fault: &Fault) -> Option<Self> {
        let (rules, ply) = (game.rules(), usize::from(fault.ply));
        let made = game.routes().get(ply)?.mv();
        let before = game.positions()[ply];
        let played = Continuation::read(rules, before, &fault.played.moves, &fault.cost, 1)?;
        let better = Continuation::read(rules, before, &fault.better.moves, &fault.merit, 0)?;
        if played.first().mv() != made || better.first().mv() == made {
            return None;
        }
        let mover = before.turn();
        let (cost, merit) = (
            outcome(!mover, &played, fault.played.verdict),
            outcome(mover, &better, fault.better.verdict),
        );
        let is_chance = merit.is_concrete() && merit.favours() == Some(mover);
        let is_grave =
            cost.is_concrete() || matches!(cost, Consequence::ClearlyAhead(_)) && cost != merit;
        let harm = if is_grave && cost.favours() == Some(!mover) {
            Harm::LeadsTo(cost)
        } else if is_chance {
            Harm::MissesChance
        } else if cost.favours() == Some(mover) {
            Harm::ShrinksLead
        } else if cost == Consequence::Level && merit.favours() == Some(mover) {
            Harm::LosesLead
        } else if cost == merit {
            Harm::Weakens
        } else {
            Harm::LeadsTo(cost)
        };
        let says_more = is_chance || (merit != cost && merit.favours() != Some(!mover));
        Some(Self {
            ply,
            number: move_number(game, ply),
            severity: fault.severity,
            played,
            harm,
            better,
            merit: says_more.then_some(merit),
        })
    }

    pub fn mover(&self) -> Color {
        self.played.mover()
    }

    /// The reply that makes the mover pay, if the harm is one that can be seen.
    pub fn punishment(&self) -> Option<&Route> {
        self.played.reply().filter(|reply| match self.harm {
            // A king may come long after, and by another man.
            Harm::LeadsTo(Consequence::Crowns(_)) => {
                let first = self
                    .played
                    .idea
                    .as_ref()
                    .and_then(|it| it.picture.arrows.first());
                first.is_some_and(|arrow| arrow == reply.squares())
            }
            Harm::LeadsTo(cost) => cost.is_concrete(),
            _ => false,
        })
    }

    /// What is wrong with the move, drawn on the position after it.
    pub fn picture(&self) -> Picture {
        match &self.played.idea {
            _ if self.punishment().is_some() => self.played.picture(1),
            Some(idea) => idea.picture.clone(),
            None => Picture::default(),
        }
    }
}

/// The number under which the move list has the move with this index.
pub fn move_number(game: &Game, ply: usize) -> usize {
    let second_starts = game.start().turn() != game.rules().starter;
    (ply + usize::from(second_starts)) / 2 + 1
}

/// What `side` gets in a line; failing that, how the line stands.
fn outcome(side: Color, line: &Continuation, verdict: Verdict) -> Consequence {
    let standing = Consequence::after_move(verdict);
    match (verdict, line.gain) {
        (Verdict::Win(winner, ..=NEAR_WIN), _) if winner == side => standing,
        (Verdict::Win(..), None) => standing,
        (_, Some(exchange)) => Consequence::Gains(side, exchange),
        (_, None) if line.crowns => Consequence::Crowns(side),
        (_, None) => standing,
    }
}
