//! The computer's best lines for the position that the study shows.

use dame_rules::{Game, Route};
use dame_worker::{Answer, Job, Line};

use super::solving::Solving;
use super::study::Studying;
use crate::choices::View;
use crate::model::context::Context;
use crate::model::play::Trouble;
use crate::model::reply::{Outcome, Reply, Request};
use crate::text::game::trouble;
use crate::text::study::{self as text, moves};

pub const LINES: u8 = 3;
/// No endgame table holds more pieces.
const MOST_IN_TABLES: usize = 5;
/// A search goes before solving, so it is kept short meanwhile.
const NODES_WHILE_SOLVING: u32 = 500_000;
/// The search ends here, so that a page that is left alone comes to rest.
const MOST_NODES: u32 = 60_000_000;

#[derive(Default)]
pub struct Analysis {
    pub depth: u8,
    pub lines: Vec<Line>,
    pub trouble: Option<Trouble>,
    game: Option<Game>,
    /// The study's count of changes when `game` was taken from it.
    changes: Option<u32>,
    searching: Option<Request>,
    is_done: bool,
    solving: Solving,
    has_asked_for_tables: bool,
}

impl Analysis {
    pub fn first_move(&self, index: usize) -> Option<Route> {
        let (game, written) = (self.game.as_ref()?, self.lines.get(index)?.moves.first()?);
        game.rules().read_move(game.position(), written).ok()
    }

    /// In an ending that the tables hold, every move has a line.
    pub fn rows(&self) -> usize {
        self.lines.len().max(LINES.into())
    }

    /// How far the work has come.
    pub fn progress(&self, cx: &Context) -> String {
        match (self.solving.percent, self.depth) {
            (Some(percent), _) if self.solving.is_running() => {
                crate::text::practice::solving(cx.lang, percent)
            }
            (_, 0) => String::new(),
            (_, depth) => moves::depth(cx.lang, depth),
        }
    }

    pub fn headline(&self, cx: &Context) -> String {
        match (self.trouble, self.lines.first()) {
            (Some(cause), _) => trouble(cx.lang, cause).to_owned(),
            (_, Some(best)) => moves::evaluation(cx.lang, best.verdict),
            _ if self.game.is_some() => text::thinking(cx.lang).to_owned(),
            _ => text::engine_off(cx.lang).to_owned(),
        }
    }

    /// The verdict and the best line, for those who listen.
    pub fn spoken(&self, cx: &Context) -> String {
        [self.headline(cx), self.line_text(0, cx)].join(". ")
    }

    pub fn line_text(&self, index: usize, cx: &Context) -> String {
        let found = self.game.as_ref().zip(self.lines.get(index));
        found.map_or(String::new(), |(game, line)| {
            moves::line(&cx.labelled(*game.rules()), game.position(), line)
        })
    }

    pub(super) fn follow(&mut self, studying: &Studying, cx: &mut Context) {
        let is_wanted = cx.view() == View::Study && cx.settings.analysis && studying.shows_study();
        let changes = is_wanted.then_some(studying.changes);
        if std::mem::replace(&mut self.changes, changes) != changes {
            let game = changes.map(|_| studying.study.game());
            if game != self.game {
                *self = Self {
                    game,
                    changes,
                    ..Self::default()
                };
            }
        }
        let is_ending = |game: &&Game| game.position().occupied().len() <= MOST_IN_TABLES;
        if let Some(game) = self
            .game
            .as_ref()
            .filter(is_ending)
            .filter(|_| !self.has_asked_for_tables)
        {
            (self.solving, self.has_asked_for_tables) = (Solving::start(game, cx), true);
        }
        match self
            .game
            .as_ref()
            .filter(|_| cx.is_visible && !self.is_done)
        {
            Some(_) if self.searching.is_some() => {}
            Some(game) => {
                self.searching = cx.ask_engine(
                    game,
                    Job::Analyse {
                        lines: if self.solving.percent == Some(100) {
                            u8::MAX
                        } else {
                            LINES
                        },
                        max_nodes: if self.solving.is_running() {
                            NODES_WHILE_SOLVING
                        } else {
                            MOST_NODES
                        },
                    },
                )
            }
            None => self.searching = None,
        }
    }

    pub(super) fn hear(&mut self, reply: &Reply) {
        if self.solving.ends_with(reply) {
            (self.searching, self.is_done, self.depth) = (None, false, 0);
        }
        let Some(outcome) = reply.to(&mut self.searching) else {
            return;
        };
        self.is_done = !matches!(outcome, Outcome::Progress(_));
        match outcome.answer() {
            // A search that resumes after a rest starts from the top.
            Ok(Answer::Analysis { depth, .. }) if depth < self.depth && !self.is_done => {}
            Ok(Answer::Analysis { depth, lines, .. }) => (self.depth, self.lines) = (depth, lines),
            other => self.trouble = Some(other.err().unwrap_or(Outcome::NONSENSE)),
        }
    }
}
