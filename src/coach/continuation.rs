//! A line of the engine's, replayed.

use dame_rules::{Color, Game, Goal, Position, Route, Rules, Squares};

/// Legal moves from a position, at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Continuation {
    game: Game,
}

/// The pieces that one side loses. Each counts as what it was when the line began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    pub men: usize,
    pub kings: usize,
}

/// The pieces that change hands, as one side sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exchange {
    pub taken: Losses,
    pub given: Losses,
}

impl Continuation {
    /// `None` if there is no move, or one is not legal.
    pub fn read(rules: &Rules, start: Position, moves: &[String]) -> Option<Self> {
        let mut game = Game::new(*rules, start);
        for text in moves {
            game.play_text_past_draws(text).ok()?;
        }
        (game.plies() > 0).then_some(Self { game })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The side that makes the first move.
    pub fn mover(&self) -> Color {
        self.game.start().turn()
    }

    pub fn first(&self) -> &Route {
        &self.game.routes()[0]
    }

    pub fn reply(&self) -> Option<&Route> {
        self.game.routes().get(1)
    }

    /// What `side` takes and gives, if that leaves it with more, and more is better by these rules.
    pub fn gain(&self, side: Color) -> Option<Exchange> {
        (self.balance(side) > 0).then(|| self.settle(side).0)
    }

    /// What `side` gains, in half men.
    pub(super) fn balance(&self, side: Color) -> isize {
        let rules = self.game.rules();
        if rules.goal == Goal::Giveaway {
            return 0;
        }
        let king = if rules.kings_fly() { 5 } else { 3 };
        let worth = |lost: Losses| (2 * lost.men + king * lost.kings) as isize;
        let (exchange, _) = self.settle(side);
        worth(exchange.taken) - worth(exchange.given)
    }

    /// Whether `side` ends with a new king, by rules under which that is a gain.
    pub(super) fn crowns(&self, side: Color) -> bool {
        self.game.rules().goal != Goal::Giveaway && !self.settle(side).1.is_empty()
    }

    /// The exchange and `side`'s new kings at the last position where no capture is due.
    fn settle(&self, side: Color) -> (Exchange, Squares) {
        let (rules, positions) = (self.game.rules(), self.game.positions());
        let mut old_kings = self.game.start().all_kings();
        let mut exchange = Exchange::default();
        let mut settled = (exchange, Squares::NONE);
        for (route, after) in self.game.routes().iter().zip(&positions[1..]) {
            let mv = route.mv();
            let lost = if after.turn() == side {
                &mut exchange.given
            } else {
                &mut exchange.taken
            };
            lost.kings += (mv.victims & old_kings).len();
            lost.men += (mv.victims & !old_kings).len();
            old_kings = old_kings & !mv.victims;
            if old_kings.contains(mv.from) {
                old_kings = old_kings & !Squares::from(mv.from) | mv.to.into();
            }
            if rules.capturers(after).is_empty() {
                settled = (exchange, after.kings(side) & !old_kings);
            }
        }
        settled
    }
}
