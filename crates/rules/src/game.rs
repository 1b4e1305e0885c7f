//! A game: rules, a start position and a line of moves.

use crate::{
    Attempt, Color, Countdown, Counters, Draw, Goal, Move, MoveError, Position, Reason, Refusal,
    Route, Rules, Square,
};
use std::fmt;

/// How the rules end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side has won.
    Win(Color, Win),
    /// Nobody has.
    Draw(Draw),
}

/// What decided a game. Under [`Goal::Giveaway`] it is the winner who cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Win {
    /// The side to move has no pieces.
    NoPieces,
    /// The side to move has pieces, but no move.
    Blocked,
    /// The winner crowned a man first.
    FirstKing,
}

impl Outcome {
    /// The winner, unless it is a draw.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::Win(winner, _) => Some(winner),
            Self::Draw(_) => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(winner, _) => f.write_str(winner.pick("white wins", "black wins")),
            Self::Draw(draw) => write!(f, "draw: {draw}"),
        }
    }
}

impl Rules {
    /// Who has won, if the side to move has no move.
    #[inline]
    pub fn winner(&self, position: &Position) -> Option<(Color, Win)> {
        let turn = position.turn();
        if self.is_won_by_crowning(position) {
            return Some((
                if position.kings(!turn).is_empty() {
                    turn
                } else {
                    !turn
                },
                Win::FirstKing,
            ));
        }
        let how = if position.pieces(turn).is_empty() {
            Win::NoPieces
        } else {
            Win::Blocked
        };
        (!self.can_move(position)).then_some((
            if self.goal == Goal::Giveaway {
                turn
            } else {
                !turn
            },
            how,
        ))
    }
}

/// A game, with every position it has passed through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    routes: Vec<Route>,
    positions: Vec<Position>,
    counters: Vec<Counters>,
}

impl Game {
    /// A game from any position.
    pub fn new(rules: Rules, start: Position) -> Self {
        Self {
            rules,
            routes: Vec::new(),
            positions: vec![start],
            counters: vec![Counters::new(&rules, &start)],
        }
    }

    /// The rules it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The moves so far.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// The number of moves so far, by both sides together.
    pub fn plies(&self) -> usize {
        self.routes.len()
    }

    /// The start position, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The position it started from.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.plies()]
    }

    /// The draw counters now.
    pub fn counters(&self) -> Counters {
        self.counters[self.plies()]
    }

    /// How often the present position has stood, this time included.
    pub fn repetitions(&self) -> usize {
        let reversible = self
            .positions
            .iter()
            .rev()
            .take(usize::from(self.counters().quiet_plies()) + 1);
        reversible
            .filter(|&earlier| earlier == self.position())
            .count()
    }

    /// The draw counter that runs out soonest, if any is running.
    pub fn countdown(&self) -> Option<Countdown> {
        self.counters().countdown(&self.rules)
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some((winner, how)) = self.rules.winner(self.position()) {
            return Some(Outcome::Win(winner, how));
        }
        let repeated = self
            .rules
            .draws
            .repetitions
            .filter(|&limit| self.repetitions() >= limit.into());
        repeated
            .map(Draw::Repetition)
            .or(self.counters().draw(&self.rules))
            .map(Outcome::Draw)
    }

    /// Like [`Rules::attempt`], for a person who plays `seat` (`None` for both sides) and is
    /// looking at the position after `shown` plies.
    ///
    /// # Errors
    /// Why that person may not make or begin this move now.
    pub fn attempt(
        &self,
        seat: Option<Color>,
        shown: usize,
        squares: &[Square],
    ) -> Result<Attempt, Refusal> {
        let reason = if shown < self.plies() {
            Reason::EarlierMove
        } else if self.outcome().is_some() {
            Reason::GameOver
        } else if seat == Some(!self.position().turn()) {
            Reason::NotYourTurn
        } else {
            return self.rules.attempt(self.position(), squares);
        };
        Err(Refusal::plain(reason))
    }

    /// Makes a move.
    ///
    /// # Errors
    /// The game is over, or the route is not legal here.
    pub fn play(&mut self, route: &Route) -> Result<(), Refusal> {
        match self.attempt(None, self.plies(), route.squares())? {
            Attempt::Complete(checked) => self.push(checked),
            Attempt::Partial(_) => return Err(Refusal::plain(Reason::MustGoOn)),
        }
        Ok(())
    }

    /// Makes a move by its [`Rules::route`], even after a draw. Returns whether it was legal.
    pub fn play_move(&mut self, mv: Move) -> bool {
        let route = self.rules.route(self.position(), mv);
        route.map(|route| self.push(route)).is_some()
    }

    /// Reads a move and makes it.
    ///
    /// # Errors
    /// The game is over, or the text is not one legal move.
    pub fn play_text(&mut self, text: &str) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::Illegal(Refusal::plain(Reason::GameOver)));
        }
        self.play_text_past_draws(text)
    }

    /// Like [`play_text`](Self::play_text), but goes on after a draw. Over the board a draw must
    /// be claimed, so a record may run past one.
    ///
    /// # Errors
    /// The text is not one legal move.
    pub fn play_text_past_draws(&mut self, text: &str) -> Result<(), MoveError> {
        self.push(self.rules.read_move(self.position(), text)?);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Route> {
        let route = self.routes.pop()?;
        self.positions.pop();
        self.counters.pop();
        Some(route)
    }

    /// The game as it stood after at most this many plies.
    #[must_use]
    pub fn up_to(&self, plies: usize) -> Self {
        let plies = plies.min(self.plies());
        Self {
            rules: self.rules,
            routes: self.routes[..plies].to_vec(),
            positions: self.positions[..=plies].to_vec(),
            counters: self.counters[..=plies].to_vec(),
        }
    }

    /// The moves as [`Rules::write_route`] writes them.
    pub fn written_moves(&self) -> Vec<String> {
        self.routes
            .iter()
            .map(|route| self.rules.write_route(route))
            .collect()
    }

    fn push(&mut self, route: Route) {
        let next = self.rules.play_unchecked(self.position(), route.mv());
        self.counters.push(
            self.counters()
                .after(&self.rules, self.position(), route.mv(), &next),
        );
        self.positions.push(next);
        self.routes.push(route);
    }
}

impl From<Rules> for Game {
    /// A game from the opening position.
    fn from(rules: Rules) -> Self {
        Self::new(rules, rules.start())
    }
}
