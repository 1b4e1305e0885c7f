//! Waiting for the endgame tables that a position needs.

use dame_rules::Game;
use dame_worker::{Answer, Job};

use crate::model::context::Context;
use crate::model::reply::{Reply, Request};

#[derive(Default)]
pub struct Solving {
    request: Option<Request>,
    /// How far the tables have come, once the worker has said so.
    pub percent: Option<u8>,
}

impl Solving {
    pub fn start(game: &Game, cx: &mut Context) -> Self {
        Self {
            request: cx.ask_engine(game, Job::Solve),
            percent: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.request.is_some()
    }

    /// Whether this reply ends the wait, with the tables or without.
    pub fn ends_with(&mut self, reply: &Reply) -> bool {
        let Some(outcome) = reply.to(&mut self.request) else {
            return false;
        };
        if let Ok(Answer::Solving { percent }) = outcome.answer() {
            self.percent = Some(percent);
        }
        !self.is_running()
    }
}
