//! The warning: the computer waits while the user's move is checked, and then for their choice.

use dame_rules::Position;
use dame_worker::{Answer, Job};

use crate::choices::View;
use crate::model::coach::Mistake;
use crate::model::context::{Context, Spot};
use crate::model::play::{Action, Play};
use crate::model::reply::{Reply, Request};
use crate::text::coach as text;

#[derive(Default)]
pub struct Warning {
    pub mistake: Option<Mistake>,
    held_at: Option<Position>,
    checking: Option<Request>,
}

impl Warning {
    pub(super) fn follow(&mut self, play: &Play, cx: &mut Context) {
        let held_at = (play.is_held() && cx.view() == View::Game).then(|| *play.game().position());
        if held_at != self.held_at {
            let checking = held_at.and_then(|_| cx.ask_engine(play.game(), Job::CheckLastMove));
            *self = Self {
                mistake: None,
                held_at,
                checking,
            };
        }
    }

    pub(super) fn hear(
        &mut self,
        reply: &Reply,
        play: &Play,
        is_advised: bool,
        cx: &mut Context,
    ) -> Option<Action> {
        match reply.to(&mut self.checking)?.answer() {
            Ok(Answer::Warning(Some(fault))) if !is_advised => {
                self.mistake = Mistake::read(play.game(), &fault)
            }
            Ok(_) => {}
            Err(cause) => cx.tell(Spot::Banner, text::unchecked(cx.lang, cause)),
        }
        if self.mistake.is_some() {
            return None;
        }
        // If another tab has changed the game meanwhile, it may come back held at the same position.
        self.held_at = None;
        Some(Action::Release)
    }
}
