//! The coach beside the game: hints, warnings, and the lines that bear them out.

mod hint;
mod line;
mod warning;

pub use line::Line;

use dame_rules::Position;

use crate::model::coach::Picture;
use crate::model::context::Context;
use crate::model::game::{Event, Playing};
use crate::model::play::{Lock, Play};
use crate::model::reply::Reply;

#[derive(Default)]
pub struct Coaching {
    pub hints: hint::Hints,
    pub warning: warning::Warning,
    /// Where the last hint leads. The check searches less, and must not contradict it.
    advised: Option<Position>,
    /// The line in the dialog.
    pub line: Option<Line>,
}

impl Coaching {
    pub(super) fn hear(&mut self, reply: &Reply, game: &mut Playing, cx: &mut Context) {
        let hinted = self.hints.hear(reply, &game.play, cx);
        let now = game.play.game();
        if let Some((hint, _)) = self.hints.given().filter(|_| hinted.is_some()) {
            self.advised = Some(
                now.rules()
                    .play_unchecked(now.position(), hint.line.first().mv()),
            );
        }
        let is_advised = self.advised == Some(*now.position());
        if let Some(action) =
            hinted.or_else(|| self.warning.hear(reply, &game.play, is_advised, cx))
        {
            game.handle(Event::Act(action), cx);
        }
    }

    pub(super) fn follow(&mut self, game: &mut Playing, cx: &mut Context) {
        self.hints.follow(&game.play, cx);
        if std::mem::take(&mut game.wants_hint) {
            self.hints.press(&game.play, cx);
        }
        self.warning.follow(&game.play, cx);
        game.advice = self.hints.advice(&game.play, cx);
        game.picture = self.picture(&game.play);
    }

    fn picture(&self, play: &Play) -> Picture {
        match (self.hints.given(), &self.warning.mistake) {
            (Some((hint, true)), _) => hint.line.picture(0),
            (Some((hint, false)), _) => Picture {
                marks: hint.line.first().mv().from.into(),
                arrows: Vec::new(),
            },
            (_, Some(mistake)) if play.lock() != Some(Lock::LookingBack) => mistake.picture(),
            _ => Picture::default(),
        }
    }
}
