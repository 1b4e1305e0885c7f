//! Everything that can happen to the game on the board.

use dame_rules::{Color, Route};

use super::{Play, Ticket, Trouble};
use crate::choices::Opponent;
use crate::store::Ending;

#[derive(Clone, Debug)]
pub enum Action {
    /// The user's move. With `check`, the computer waits for [`Action::Release`] if there was a choice.
    Move {
        route: Route,
        check: bool,
    },
    Release,
    /// The computer's move, or why there is none.
    Reply(Ticket, Result<Route, Trouble>),
    /// Asks the computer again after trouble.
    Retry,
    /// Back to the user's last turn.
    Undo,
    Redo,
    /// Looks at the position after this many plies.
    Show(usize),
    Flip,
    ChooseSide(Color),
    ChooseOpponent(Opponent),
    Resign,
    AgreeDraw,
    /// The user was given a hint.
    Hinted,
    /// Puts a stored game on the board, or one that is not worth storing yet.
    Load(Box<Play>),
    /// Puts a new game on the board and in its slot.
    Begin(Box<Play>),
}

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Nothing that is stored or spoken.
    Passing,
    Adjusted,
    Moved,
    /// This many plies.
    Undone(usize),
    Redone(usize),
    /// The status is new, as after a resignation.
    Turned,
    Troubled,
    Loaded,
    Begun,
}

impl Change {
    pub fn is_stored(self) -> bool {
        !matches!(self, Self::Passing | Self::Troubled | Self::Loaded)
    }
}

impl Play {
    /// `None` if the action does not apply now.
    pub fn apply(&mut self, action: Action) -> Option<Change> {
        Some(match action {
            Action::Move { route, check } if self.user_may_move() => {
                let had_choice = self.forced_move().is_none();
                self.make(&route)?;
                self.held = check && had_choice && self.ticket().is_some();
                Change::Moved
            }
            Action::Release if self.held => {
                self.held = false;
                Change::Passing
            }
            Action::Reply(ticket, reply) if self.ticket() == Some(ticket) => match reply {
                Ok(route) => self.make(&route).map(|()| Change::Moved)?,
                Err(trouble) => {
                    self.trouble = Some(trouble);
                    Change::Troubled
                }
            },
            Action::Retry => {
                self.move_on();
                Change::Passing
            }
            Action::Undo if self.can_undo() => self.undo(),
            Action::Redo if self.can_redo() => self.redo(),
            Action::Show(plies) => {
                self.looking_at = (plies < self.game.plies()).then_some(plies);
                Change::Passing
            }
            Action::Flip => {
                self.flipped = !self.flipped;
                Change::Adjusted
            }
            Action::ChooseSide(side) if side != self.side => self.take_side(side),
            Action::ChooseOpponent(opponent) if opponent != self.opponent => {
                self.helped |= self.is_under_way();
                self.opponent = opponent;
                self.move_on();
                Change::Adjusted
            }
            Action::Resign if !self.is_over() => self.finish(Ending::Resigned(self.resigner())),
            Action::AgreeDraw if !self.is_over() && !self.opponent.is_computer() => {
                self.finish(Ending::DrawAgreed)
            }
            Action::Hinted if !self.helped => {
                self.helped = true;
                Change::Adjusted
            }
            Action::Load(play) => self.replace(*play, Change::Loaded),
            Action::Begin(play) => self.replace(*play, Change::Begun),
            _ => return None,
        })
    }

    /// Who would give up: the user, or of two people the one to move.
    pub fn resigner(&self) -> Color {
        if self.opponent.is_computer() {
            self.side
        } else {
            self.game.position().turn()
        }
    }

    /// Whatever was asked of the computer no longer holds.
    fn move_on(&mut self) {
        self.ticket.0 += 1;
        self.held = false;
        self.trouble = None;
    }

    fn make(&mut self, route: &Route) -> Option<()> {
        self.game.play(route).ok()?;
        self.undone.clear();
        self.move_on();
        Some(())
    }

    fn undo(&mut self) -> Change {
        let before = self.game.plies();
        if self.ending.take().is_none() {
            while let Some(route) = self.game.undo() {
                self.undone.push(route);
                if !self.is_computers_turn() {
                    break;
                }
            }
        }
        self.helped = true;
        self.return_to_present(Change::Undone(before - self.game.plies()))
    }

    fn redo(&mut self) -> Change {
        let before = self.game.plies();
        while let Some(route) = self.undone.pop() {
            if self.game.play(&route).is_err() {
                self.undone.clear();
            } else if !self.is_computers_turn() {
                break;
            }
        }
        self.return_to_present(Change::Redone(self.game.plies() - before))
    }

    fn take_side(&mut self, side: Color) -> Change {
        if self.is_under_way() {
            self.helped = true;
        } else if !self.is_over() {
            // The computer's opening move is no part of a game that the user now opens.
            self.game.undo();
        }
        self.side = side;
        self.flipped = side == Color::Black;
        self.return_to_present(Change::Turned)
    }

    fn finish(&mut self, ending: Ending) -> Change {
        self.ending = Some(ending);
        self.return_to_present(Change::Turned)
    }

    fn replace(&mut self, play: Self, change: Change) -> Change {
        *self = Self {
            ticket: self.ticket,
            ..play
        };
        self.return_to_present(change)
    }

    fn return_to_present(&mut self, change: Change) -> Change {
        self.looking_at = None;
        self.move_on();
        change
    }
}
