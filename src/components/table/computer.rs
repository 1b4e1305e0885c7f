//! The computer's turn: asking the engine, and pacing its answer.

use std::time::Duration;

use dame_rules::Route;
use dame_worker::{Answer, Failure, Job};
use leptos::prelude::*;

use super::Table;
use crate::browser::engine::{Engine, Reply};
use crate::browser::{device, storage};
use crate::play::{Action, Ticket, Trouble, View};

/// The least time that the board stands still before the computer's move.
const PAUSE_MS: f64 = 450.0;

#[derive(Clone, Copy)]
pub(super) struct Computer {
    engine: Engine,
    task: StoredValue<Option<Task>, LocalStorage>,
    /// When the user's move will have been played out.
    board_rests_at: StoredValue<f64>,
}

/// The work on one ticket.
struct Task {
    ticket: Ticket,
    /// Keeps other tabs' computers waiting.
    _turn: storage::Turn,
    timer: Option<TimeoutHandle>,
}

impl Computer {
    pub fn new() -> Self {
        Self {
            engine: Engine::new(),
            task: StoredValue::new_local(None),
            board_rests_at: StoredValue::new(0.0),
        }
    }

    pub fn wait_for_board(self, ms: u32) {
        self.board_rests_at
            .set_value(device::elapsed_ms() + f64::from(ms));
    }

    /// Starts or stops thinking, as the game now requires. It never moves unseen behind another view.
    ///
    /// A tab that has just saved the game knows that it is up to date, and need not wait its turn.
    pub fn follow(self, table: Table, has_saved: bool) {
        let is_watched = table.app.view.get_untracked() == View::Game;
        let wanted = table.play.read_untracked().ticket().filter(|_| is_watched);
        if wanted == self.task.read_value().as_ref().map(|task| task.ticket) {
            return;
        }
        self.engine.stop();
        let old = self.task.write_value().take();
        if let Some(timer) = old.and_then(|task| task.timer) {
            timer.clear();
        }
        let Some(ticket) = wanted else { return };
        let due = device::elapsed_ms().max(self.board_rests_at.get_value()) + PAUSE_MS;
        let slot = table.play.read_untracked().slot();
        let turn = storage::claim_turn(slot, move || {
            if !has_saved && !table.catch_up() {
                self.think(table, ticket, due);
            }
        });
        // In a task of its own, so that the user's move is drawn first.
        let think = move || self.think(table, ticket, due);
        let timer = has_saved.then(|| set_timeout_with_handle(think, Duration::ZERO).ok());
        self.task.set_value(Some(Task {
            ticket,
            _turn: turn,
            timer: timer.flatten(),
        }));
    }

    fn think(self, table: Table, ticket: Ticket, due: f64) {
        let play = table.play.read_untracked();
        if let Some(route) = play.forced_move() {
            return self.answer(table, ticket, due, Ok(route));
        }
        let (rules, position) = (*play.game().rules(), *play.game().position());
        let job = Job::Play {
            level: play.opponent().id().to_owned(),
            seed: device::random_seed(),
        };
        self.engine.ask(play.game(), job, move |reply| {
            let nonsense = Trouble::Failed(Failure::BadRequest);
            let answer = match reply {
                Reply::Progress(_) => return,
                Reply::Done(Answer::Move(text)) => {
                    rules.read_move(&position, &text).or(Err(nonsense))
                }
                Reply::Done(_) => Err(nonsense),
                Reply::Failed(trouble) => Err(trouble),
            };
            self.answer(table, ticket, due, answer);
        });
    }

    fn answer(self, table: Table, ticket: Ticket, due: f64, answer: Result<Route, Trouble>) {
        let wait = Duration::from_millis((due - device::elapsed_ms()) as u64);
        let timer = set_timeout_with_handle(move || table.act(Action::Reply(ticket, answer)), wait);
        if let Some(task) = self.task.write_value().as_mut() {
            task.timer = timer.ok();
        }
    }
}
