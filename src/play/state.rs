//! The game on the board, and how it is being looked at.

use dame_rules::{Color, Countdown, Game, Outcome, Route};

use super::{Lock, Ply, Scene, Setup, Trouble};
use crate::choices::Opponent;
use crate::store::{Ending, SavedGame, Slot};

/// A draw counter is shown once it has no more than this many plies to run.
const COUNTDOWN_PLIES: u8 = 20;

/// Changed only by [`Play::apply`].
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub(super) slot: Slot,
    pub(super) id: String,
    pub(super) game: Game,
    /// Moves taken back, the next to redo last.
    pub(super) undone: Vec<Route>,
    pub(super) side: Color,
    pub(super) opponent: Opponent,
    pub(super) flipped: bool,
    pub(super) helped: bool,
    pub(super) ending: Option<Ending>,
    pub(super) looking_at: Option<usize>,
    pub(super) held: bool,
    pub(super) trouble: Option<Trouble>,
    pub(super) ticket: Ticket,
}

/// Stands for one question to the computer. An answer with an older ticket is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(super) u32);

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    ByRule(Outcome),
    ByChoice(Ending),
}

impl End {
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::ByRule(outcome) => outcome.winner(),
            Self::ByChoice(Ending::Resigned(loser)) => Some(!loser),
            Self::ByChoice(Ending::DrawAgreed) => None,
        }
    }
}

impl Play {
    pub fn new(slot: Slot, id: String, game: Game, side: Color, opponent: Opponent) -> Self {
        Self {
            slot,
            id,
            game,
            undone: Vec::new(),
            side,
            opponent,
            flipped: side == Color::Black,
            helped: false,
            ending: None,
            looking_at: None,
            held: false,
            trouble: None,
            ticket: Ticket::default(),
        }
    }

    pub fn from_saved(slot: Slot, saved: SavedGame) -> Option<Self> {
        let mut game = saved.game()?;
        for text in &saved.undone {
            game.play_text_past_draws(text).ok()?;
        }
        Some(Self {
            undone: saved.undone.iter().filter_map(|_| game.undo()).collect(),
            flipped: saved.flipped,
            helped: saved.helped,
            ending: saved.ending,
            ..Self::new(slot, saved.id, game, saved.side, saved.opponent)
        })
    }

    pub fn to_saved(&self) -> SavedGame {
        let written = |route| self.game.rules().write_route(route);
        SavedGame {
            undone: self.undone.iter().rev().map(written).collect(),
            flipped: self.flipped,
            helped: self.helped,
            ending: self.ending,
            ..SavedGame::new(self.id.clone(), &self.game, self.side, self.opponent)
        }
    }

    pub fn slot(&self) -> Slot {
        self.slot
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The user's side. Between two people it only says who sits at the bottom.
    pub fn side(&self) -> Color {
        self.side
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn flipped(&self) -> bool {
        self.flipped
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// Whether the computer waits while the user's last move is checked.
    pub fn is_held(&self) -> bool {
        self.held
    }

    /// How many plies the board shows.
    pub fn shown(&self) -> usize {
        self.looking_at.unwrap_or(self.game.plies())
    }

    pub fn end(&self) -> Option<End> {
        let by_rule = || self.game.outcome().map(End::ByRule);
        self.ending.map(End::ByChoice).or_else(by_rule)
    }

    pub fn is_over(&self) -> bool {
        self.end().is_some()
    }

    pub fn user_has_lost(&self) -> bool {
        self.opponent.is_computer() && self.end().and_then(End::winner) == Some(!self.side)
    }

    /// The last `count` moves taken back, in the order in which they had been played.
    pub fn taken_back(&self, count: usize) -> impl Iterator<Item = &Route> {
        self.undone.iter().rev().take(count)
    }

    /// Whether starting anew would cost the user moves of their own.
    pub fn is_under_way(&self) -> bool {
        !self.is_over() && (self.user_has_moved() || self.can_redo())
    }

    pub fn can_undo(&self) -> bool {
        self.ending.is_some() || self.user_has_moved()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && !self.is_over()
    }

    pub fn user_may_move(&self) -> bool {
        self.lock().is_none()
    }

    /// The open question to the computer, if it is to move.
    pub fn ticket(&self) -> Option<Ticket> {
        let waits = self.held || self.trouble.is_some() || self.is_over();
        (self.is_computers_turn() && !waits).then_some(self.ticket)
    }

    /// The only legal move, if there is no choice.
    pub fn forced_move(&self) -> Option<Route> {
        let (rules, position) = (self.game.rules(), self.game.position());
        match rules.legal_moves(position)[..] {
            [only] => rules.route(position, only),
            _ => None,
        }
    }

    /// A draw counter that is running out.
    pub fn countdown(&self) -> Option<Countdown> {
        let countdown = self.game.countdown()?;
        (countdown.plies_left <= COUNTDOWN_PLIES && !self.is_over()).then_some(countdown)
    }

    pub fn lock(&self) -> Option<Lock> {
        if self.looking_at.is_some() {
            Some(Lock::LookingBack)
        } else if self.is_over() {
            Some(Lock::GameOver)
        } else {
            self.is_computers_turn().then_some(Lock::NotYourTurn)
        }
    }

    /// The game with who played it.
    pub fn setup(&self) -> Setup {
        Setup {
            game: self.game.clone(),
            opponent: Some(self.opponent),
            side: self.opponent.is_computer().then_some(self.side),
        }
    }

    pub fn scene(&self) -> Scene {
        Scene {
            rules: *self.game.rules(),
            position: self.game.positions()[self.shown()],
            last: Ply::leading_to(&self.game, self.shown()),
            flipped: self.flipped,
            lock: self.lock(),
        }
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.opponent.is_computer() && self.game.position().turn() != self.side
    }

    pub(super) fn user_has_moved(&self) -> bool {
        let computer_began = self.opponent.is_computer() && self.game.start().turn() != self.side;
        self.game.plies() > usize::from(computer_began)
    }
}
