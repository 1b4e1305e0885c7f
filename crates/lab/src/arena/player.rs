//! Who can play in a match.

use anyhow::{Context, Result};
use dame_engine::{Clock, Engine, Knowledge, Level, Limits, Score, Stopwatch};
use dame_rules::{Game, Move, Rules};
use fastrand::Rng;
use pollster::block_on;

/// A player's move, and what it says about it.
pub struct Choice {
    pub mv: Move,
    pub score: Option<Score>,
    pub nodes: u64,
}

pub trait Player {
    fn new_game(&mut self) -> Result<()>;

    /// The outer error is a broken player; `None` is an illegal move.
    fn choose(&mut self, game: &Game) -> Result<Option<Choice>>;
}

/// A player, and the time and nodes that it has really used.
pub struct Seat {
    player: Box<dyn Player>,
    moves: u32,
    millis: f64,
    nodes: u64,
    pub illegal_moves: u32,
}

impl Seat {
    pub fn new(player: impl Player + 'static) -> Self {
        Self {
            player: Box::new(player),
            moves: 0,
            millis: 0.0,
            nodes: 0,
            illegal_moves: 0,
        }
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.player.new_game()
    }

    pub fn choose(&mut self, game: &Game) -> Result<Option<Choice>> {
        let watch = Stopwatch::start();
        let choice = self.player.choose(game)?;
        self.millis += watch.millis();
        self.moves += 1;
        self.nodes += choice.as_ref().map_or(0, |choice| choice.nodes);
        self.illegal_moves += u32::from(choice.is_none());
        Ok(choice)
    }

    pub fn usage(&self) -> String {
        format!(
            "{:.1} ms a move, {:.2} million nodes/s, {} illegal moves",
            self.millis / f64::from(self.moves),
            self.nodes as f64 / self.millis / 1e3,
            self.illegal_moves,
        )
    }
}

/// Our own engine at full sight.
pub struct Searcher {
    engine: Engine,
    limits: Limits,
}

impl Searcher {
    pub fn new(rules: &Rules, knowledge: &Knowledge, limits: Limits) -> Self {
        // The table also serves the next few moves.
        Self {
            engine: Engine::new(rules, knowledge, 4 * limits.table_bytes()),
            limits,
        }
    }
}

impl Player for Searcher {
    fn new_game(&mut self) -> Result<()> {
        self.engine.forget();
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Option<Choice>> {
        let report = block_on(self.engine.search(game, self.limits, &Stopwatch::start()));
        let mv = report.best().context("no move")?;
        Ok(Some(Choice {
            mv,
            score: Some(report.score()),
            nodes: report.nodes,
        }))
    }
}

/// One of the page's opponents.
pub struct Opponent {
    pub level: Level,
    pub knowledge: Knowledge,
    pub rng: Rng,
}

impl Player for Opponent {
    fn new_game(&mut self) -> Result<()> {
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Option<Choice>> {
        let mv = block_on(self.level.choose(
            &self.knowledge,
            game,
            self.rng.u64(..),
            &Stopwatch::start(),
        ));
        Ok(Some(Choice {
            mv: mv.context("no move")?,
            score: None,
            nodes: 0,
        }))
    }
}
