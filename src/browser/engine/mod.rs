//! The page's side of the engine: numbered jobs on one shared worker.

mod worker;

use std::cell::RefCell;
use std::rc::Rc;

use dame_rules::Game;
use dame_worker::{Answer, FromWorker, Job, Request, ToWorker};

use super::offline::build_id;
pub use crate::play::Trouble;
use worker::Worker;

/// How often a worker is started for the same jobs before they are given up.
const MOST_STARTS: u8 = 3;

pub enum Reply {
    Progress(Answer),
    Done(Answer),
    Failed(Trouble),
}

/// One caller's lane. It has at most one job, and hears nothing of a job it has moved on from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Engine(u32);

struct Pending {
    lane: Engine,
    id: u32,
    /// The request as it was sent, for sending it again to a new worker.
    message: String,
    /// An analysis may be silent for long: while it goes deep, or waits for the endgame tables.
    may_be_silent: bool,
    on_reply: Rc<dyn Fn(Reply)>,
}

#[derive(Default)]
struct Client {
    worker: Option<Worker>,
    pending: Vec<Pending>,
    last_number: u32,
    /// Workers lost since a job was last done.
    losses: u8,
}

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::default();
}

impl Engine {
    pub fn new() -> Self {
        Self(CLIENT.with_borrow_mut(Client::next_number))
    }

    /// Starts a job about the game's last position, in place of this lane's last one.
    pub fn ask(self, game: &Game, job: Job, on_reply: impl Fn(Reply) + 'static) {
        self.start(game, job, Rc::new(on_reply));
    }

    fn start(self, game: &Game, job: Job, on_reply: Rc<dyn Fn(Reply)>) {
        self.stop();
        CLIENT.with_borrow_mut(|client| {
            let id = client.next_number();
            let may_be_silent = matches!(job, Job::Analyse { .. });
            let message = encode(&ToWorker::Start(Request::new(id, game, job)));
            client.worker().post(&message);
            client.pending.push(Pending {
                lane: self,
                id,
                message,
                may_be_silent,
                on_reply,
            });
        });
    }

    pub fn stop(self) {
        CLIENT.with_borrow_mut(|client| {
            if let Some(at) = client.pending.iter().position(|job| job.lane == self) {
                let job = client.pending.remove(at);
                client.worker().post(&encode(&ToWorker::Cancel(job.id)));
            }
        });
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Client {
    fn next_number(&mut self) -> u32 {
        self.last_number += 1;
        self.last_number
    }

    fn worker(&mut self) -> &Worker {
        // After two losses the vector instructions are the suspect.
        let may_use_simd = self.losses < MOST_STARTS - 1;
        self.worker
            .get_or_insert_with(|| Worker::start(may_use_simd))
    }
}

fn encode(message: &ToWorker) -> String {
    serde_json::to_string(message).unwrap_or_default()
}

fn expects_word() -> bool {
    CLIENT.with_borrow(|client| client.pending.iter().any(|job| !job.may_be_silent))
}

// Callbacks run with the client released, since they may ask again.

fn receive(text: &str) {
    let (id, reply) = match serde_json::from_str(text) {
        Ok(FromWorker::Ready { build }) if build == build_id() => return,
        Ok(FromWorker::Ready { .. }) | Err(_) => return give_up(Trouble::OtherBuild),
        Ok(FromWorker::Progress { id, answer }) => (id, Reply::Progress(answer)),
        Ok(FromWorker::Done { id, answer }) => (id, Reply::Done(answer)),
        Ok(FromWorker::Error { id, cause }) => (id, Reply::Failed(Trouble::Failed(cause))),
    };
    let on_reply = CLIENT.with_borrow_mut(|client| {
        let at = client.pending.iter().position(|job| job.id == id)?;
        if matches!(reply, Reply::Progress(_)) {
            return Some(client.pending[at].on_reply.clone());
        }
        client.losses = 0;
        Some(client.pending.remove(at).on_reply)
    });
    if let Some(on_reply) = on_reply {
        on_reply(reply);
    }
}

fn restart() {
    let hopeless = CLIENT.with_borrow_mut(|client| {
        client.worker = None;
        client.losses = client
            .losses
            .saturating_add(u8::from(!client.pending.is_empty()));
        if client.losses >= MOST_STARTS {
            return true;
        }
        for at in 0..client.pending.len() {
            let message = client.pending[at].message.clone();
            client.worker().post(&message);
        }
        false
    });
    if hopeless {
        give_up(Trouble::Dead);
    }
}

fn give_up(trouble: Trouble) {
    let pending = CLIENT.with_borrow_mut(|client| {
        client.worker = None;
        client.losses = 0;
        std::mem::take(&mut client.pending)
    });
    for job in pending {
        (job.on_reply)(Reply::Failed(trouble));
    }
}
