//! The hint: first the piece, then the move and why.

use dame_rules::Squares;
use dame_worker::{Answer, Failure, Job};
use leptos::prelude::*;

use super::{Lines, table_voice};
use crate::browser::engine::{Engine, Reply, Trouble};
use crate::coach::Hint;
use crate::components::table::{Table, use_table};
use crate::components::widgets::{Icon, action, button, focus};
use crate::components::{App, use_app};
use crate::play::Action;
use crate::text::coach as text;
use crate::text::game::trouble;

#[derive(Clone)]
enum Step {
    Unasked,
    Seeking,
    Piece(Hint),
    Move(Hint),
    Failed(Trouble),
}

#[derive(Clone, Copy)]
struct Hints {
    app: App,
    table: Table,
    engine: Engine,
    step: RwSignal<Step>,
}

impl Hints {
    /// The button and the status line share one, whichever of them is drawn first.
    fn shared() -> Self {
        use_context().unwrap_or_else(Self::provide)
    }

    fn provide() -> Self {
        let hints = Self {
            app: use_app(),
            table: use_table(),
            engine: Engine::new(),
            step: RwSignal::new(Step::Unasked),
        };
        let Self { table, engine, .. } = hints;
        let situation = Memo::new(move |_| {
            let scene = table.play.read().scene();
            (scene.rules, scene.position, scene.lock)
        });
        Effect::new(move || {
            // Read, since a memo that is only tracked never runs.
            _ = situation.get();
            engine.stop();
            hints.step.set(Step::Unasked);
        });
        on_cleanup(move || {
            engine.stop();
            table.arrows.set(Vec::new());
            table.marks.set(Squares::NONE);
        });
        provide_context(hints);
        hints
    }

    fn press(self) {
        match self.step.get_untracked() {
            Step::Unasked | Step::Failed(_) => self.ask(),
            Step::Seeking => {}
            Step::Piece(hint) | Step::Move(hint) => {
                let route = hint.line.first().squares().to_vec();
                self.table.arrows.set(vec![route]);
                self.say(Step::Move(hint));
            }
        }
    }

    fn ask(self) {
        self.step.set(Step::Seeking);
        let game = self.table.play.read_untracked().game().clone();
        self.engine.ask(&game.clone(), Job::Hint, move |reply| {
            let hint = match reply {
                Reply::Progress(_) => return,
                Reply::Failed(trouble) => return self.say(Step::Failed(trouble)),
                Reply::Done(Answer::Hint { line, motive }) => {
                    Hint::read(&game, &line, motive.as_ref())
                }
                Reply::Done(_) => None,
            };
            let Some(hint) = hint else {
                return self.say(Step::Failed(Trouble::Failed(Failure::BadRequest)));
            };
            self.table.marks.set(hint.line.first().mv().from.into());
            self.say(Step::Piece(hint));
            self.table.act(Action::Hinted);
        });
    }

    fn say(self, step: Step) {
        self.step.set(step);
        self.app
            .announce(untrack(|| self.sentence()).unwrap_or_default());
    }

    fn sentence(self) -> Option<String> {
        let voice = table_voice(self.app, self.table);
        Some(match &*self.step.read() {
            Step::Unasked => return None,
            Step::Seeking => text::seeking_hint(voice.lang).to_owned(),
            Step::Piece(hint) => voice.hint_piece(hint),
            Step::Move(hint) => voice.hint_move(hint),
            Step::Failed(cause) => trouble(voice.lang, *cause).to_owned(),
        })
    }
}

pub fn hint_button() -> AnyView {
    let hints = Hints::shared();
    let may_move = Signal::derive(move || hints.table.play.read().user_may_move());
    let label = hints.app.t(text::hint);
    action(Icon::Bulb, label, "hint", may_move, move || hints.press())
}

/// The hint's share of the status line.
pub struct HintLine {
    pub sentence: Signal<Option<String>>,
    pub has_failed: Signal<bool>,
    /// The button that leads to the second step.
    pub second_step: AnyView,
}

pub fn hint_line() -> HintLine {
    let hints = Hints::shared();
    let show_move = move || {
        focus("button.hint");
        hints.press();
    };
    let second_step = move || {
        let is_first = matches!(*hints.step.read(), Step::Piece(_));
        is_first.then(|| button(hints.app.t(text::show_move), "", show_move))
    };
    HintLine {
        sentence: Signal::derive(move || hints.sentence()),
        has_failed: Signal::derive(move || matches!(*hints.step.read(), Step::Failed(_))),
        second_step: second_step.into_any(),
    }
}

/// The buttons that play out what the hint claims.
pub(super) fn hint_proofs(lines: Lines) -> AnyView {
    let hints = Hints::shared();
    (move || {
        let Step::Move(hint) = hints.step.get() else {
            return None;
        };
        let voice = table_voice(hints.app, hints.table);
        let mut buttons = Vec::new();
        if let Some(threat) = hint.threat() {
            buttons.push(lines.button(text::show_threat, threat, voice.threat(threat)));
        }
        if hint.line.reply().is_some() {
            buttons.push(lines.button(text::show_line, &hint.line, voice.hint_move(&hint)));
        }
        (!buttons.is_empty()).then(|| view! { <div class="actions">{buttons}</div> })
    })
    .into_any()
}
