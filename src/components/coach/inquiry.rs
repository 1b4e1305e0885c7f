//! Having a game reviewed: the engine's job, its progress, and cancelling it.

use std::cell::RefCell;

use dame_rules::{Color, Game};
use dame_worker::{Answer, Failure, Job, Review};
use leptos::prelude::*;

use super::has_match;
use crate::browser::engine::{Engine, Reply, Trouble};
use crate::browser::storage;
use crate::coach::Report;
use crate::components::widgets::{button, focus};
use crate::components::{App, use_app};
use crate::play::Setup;
use crate::practice::remember_mistakes;
use crate::text::coach as text;
use crate::text::game::{shell, trouble};

thread_local! {
    /// The latest review, so that coming back from another try costs no second wait.
    static LATEST: RefCell<Option<(Game, Review)>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Working { done: u16, of: u16 },
    Cancelled,
    Failed(Trouble),
}

#[derive(Clone, Copy)]
pub(super) struct Inquiry {
    pub setup: StoredValue<Setup>,
    pub report: RwSignal<Option<Report>>,
    /// Whether any of the mistakes found is now a puzzle.
    pub made_puzzles: StoredValue<bool>,
    app: App,
    engine: Engine,
    stage: RwSignal<Stage>,
}

impl Inquiry {
    pub fn start(setup: Setup) -> Self {
        let known = LATEST.with_borrow(|latest| latest.clone().filter(|it| it.0 == setup.game));
        let inquiry = Self {
            setup: StoredValue::new(setup),
            report: RwSignal::new(None),
            made_puzzles: StoredValue::new(false),
            app: use_app(),
            engine: Engine::new(),
            stage: RwSignal::new(Stage::Cancelled),
        };
        on_cleanup(move || inquiry.engine.stop());
        match known {
            Some((_, review)) => inquiry.finish(review),
            None => inquiry.ask(),
        }
        inquiry
    }

    fn ask(self) {
        self.turn_to(Stage::Working { done: 0, of: 1 });
        let game = &self.setup.read_value().game;
        self.engine
            .ask(game, Job::Review, move |reply| match reply {
                Reply::Progress(Answer::Reviewing { done, of }) => {
                    self.stage.set(Stage::Working { done, of });
                }
                Reply::Done(Answer::Review(review)) => self.finish(review),
                Reply::Failed(cause) => self.turn_to(Stage::Failed(cause)),
                Reply::Progress(_) | Reply::Done(_) => {}
            });
    }

    fn finish(self, review: Review) {
        let setup = self.setup.get_value();
        let Some(report) = Report::read(&setup.game, &review) else {
            return self.turn_to(Stage::Failed(Trouble::Failed(Failure::BadRequest)));
        };
        for side in Color::BOTH.into_iter().filter(|&side| setup.is_ours(side)) {
            if storage::with(|store| remember_mistakes(store, &setup.game, &review.faults, side))
                > 0
            {
                self.made_puzzles.set_value(true);
            }
        }
        if has_match(".review-progress:focus-within") {
            focus("h1");
        }
        LATEST.set(Some((setup.game, review)));
        self.report.set(Some(report));
    }

    fn turn_to(self, stage: Stage) {
        self.stage.set(stage);
        self.app.announce(untrack(|| self.sentence()));
    }

    fn sentence(self) -> &'static str {
        let lang = self.app.lang.get();
        match self.stage.get() {
            Stage::Working { .. } => text::reviewing(lang),
            Stage::Cancelled => text::cancelled(lang),
            Stage::Failed(cause) => trouble(lang, cause),
        }
    }

    /// The progress bar, and one button that cancels or starts again.
    pub fn progress(self) -> AnyView {
        let percent = move || match self.stage.get() {
            Stage::Working { done, of } => Some(100 * usize::from(done) / usize::from(of.max(1))),
            _ => None,
        };
        let label = Signal::derive(move || {
            let phrase = if percent().is_some() {
                shell::cancel
            } else {
                text::restart
            };
            phrase(self.app.lang.get())
        });
        let toggle = move || {
            if untrack(percent).is_none() {
                return self.ask();
            }
            self.engine.stop();
            self.turn_to(Stage::Cancelled);
        };
        view! {
            <div class="review-progress">
                <div>
                    <p>{move || self.sentence()}</p>
                    <progress
                        max="100"
                        value=move || percent().unwrap_or(0).to_string()
                        hidden=move || percent().is_none()
                        aria-label=self.app.t(text::review)
                    ></progress>
                </div>
                {button(label, "", toggle)}
            </div>
        }
        .into_any()
    }
}
