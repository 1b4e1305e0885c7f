//! A line of the engine's, replayed.

use dame_rules::{Color, Game, Position, Route, Rules};
use dame_worker::Point;

use super::{Exchange, Idea, Picture};

/// Legal moves from a position, at least one, and the point that they make.
#[derive(Clone, Debug, PartialEq)]
pub struct Continuation {
    game: Game,
    pub gain: Option<Exchange>,
    /// What is won in this line, though perhaps not against every defence.
    pub prospect: Option<Exchange>,
    pub crowns: bool,
    pub idea: Option<Idea>,
}

impl Continuation {
    /// The point is that of the side to move after `plies`. `None` if there is no move, or one is
    /// not legal.
    pub fn read(
        rules: &Rules,
        start: Position,
        moves: &[String],
        point: &Point,
        plies: usize,
    ) -> Option<Self> {
        let mut game = Game::new(*rules, start);
        for text in moves {
            game.play_text_past_draws(text).ok()?;
        }
        (game.plies() > 0).then(|| Self {
            game,
            gain: Exchange::read(&point.gain, point.is_carried),
            prospect: Exchange::read(&point.prospect, false),
            crowns: point.crowns,
            idea: Idea::read(rules, point, plies),
        })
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

    /// The next move after so many plies, within the idea's picture if that is drawn there.
    pub fn picture(&self, plies: usize) -> Picture {
        let idea = self.idea.as_ref().filter(|idea| idea.plies == plies);
        let mut picture = idea.map(|idea| idea.picture.clone()).unwrap_or_default();
        if let Some(next) = self.game.routes().get(plies).map(Route::squares)
            && !picture.arrows.iter().any(|arrow| arrow == next)
        {
            picture.arrows.push(next.to_vec());
        }
        picture
    }
}
