//! A sitting joined to the outside: the clock, the engine, the puzzle file, storage and speech.

use std::time::Duration;

use dame_rules::Rules;
use dame_worker::{Answer, Job};
use leptos::prelude::*;

use crate::browser::engine::{Engine, Reply, Trouble};
use crate::browser::{puzzles, storage};
use crate::components::board::BoardState;
use crate::components::{App, use_app};
use crate::play::Ply;
use crate::practice::{Exercise, Gap, Mode, Progress, Sitting, Stage};
use crate::text::game::{board::all_pieces, trouble};
use crate::text::practice as text;
use crate::text::rules::spoken_move;

/// The rest after a move has been played out, before one that plays itself.
const PAUSE_MS: u32 = 450;
const REFUTATION: Job = Job::Analyse {
    lines: 1,
    max_nodes: 400_000,
};

#[derive(Clone, Copy)]
pub struct Trainer {
    pub app: App,
    pub sitting: RwSignal<Sitting>,
    pub board: BoardState,
    /// Why the engine did not answer the last wrong try.
    trouble: RwSignal<Option<Trouble>>,
    timer: StoredValue<Option<TimeoutHandle>>,
    engine: Engine,
}

impl Trainer {
    pub fn new(rules: Signal<Rules>) -> Self {
        let first = rules.get_untracked();
        let progress = read_progress(&first);
        let sitting = RwSignal::new(Sitting::new(
            first,
            Mode::suited_to(&first, &progress),
            &progress,
        ));
        let itself = StoredValue::new(None::<Self>);
        let on_move = Callback::new(move |ply: Ply| {
            if let Some(trainer) = itself.get_value() {
                trainer.work(&|exercise| exercise.play(ply.route.clone()));
            }
        });
        let trainer = Self {
            app: use_app(),
            sitting,
            board: BoardState::new(Signal::derive(move || sitting.read().scene()), on_move),
            trouble: RwSignal::new(None),
            timer: StoredValue::new(None),
            engine: Engine::new(),
        };
        itself.set_value(Some(trainer));
        Effect::new(move || {
            let rules = rules.get();
            untrack(|| {
                trainer.set_task(&|sitting, _| {
                    if sitting.rules != rules {
                        *sitting = Sitting::new(rules, sitting.mode, &read_progress(&rules));
                    }
                });
            });
        });
        on_cleanup(move || trainer.stop());
        trainer
    }

    /// Reactive.
    pub fn status(self) -> String {
        let (lang, sitting) = (self.app.lang.get(), self.sitting.read());
        match self.trouble.get() {
            Some(why) => [text::not_the_solution(lang), trouble(lang, why)].join(" "),
            None => text::status(lang, &self.app.labelled(sitting.scene().rules), &sitting),
        }
    }

    /// Lets `change` set another task, and reads it out with the position.
    pub fn set_task(self, change: &dyn Fn(&mut Sitting, &Progress)) {
        self.stop();
        self.board.reset();
        let rules = self.sitting.read_untracked().rules;
        self.sitting
            .update(|sitting| change(sitting, &read_progress(&rules)));
        untrack(|| {
            let (lang, sitting) = (self.app.lang.get(), self.sitting.read());
            if let Some(lesson) = sitting.lesson() {
                self.app
                    .announce(text::lesson(lang, &lesson.rules, lesson.topic).rule);
            }
            self.app.announce(self.status());
            match sitting.current {
                Ok(_) => {
                    let mut scene = sitting.scene();
                    scene.rules = self.app.labelled(scene.rules);
                    self.app.announce(all_pieces(lang, &scene));
                }
                Err(Gap::Loading) => self.fetch_puzzles(sitting.rules.id),
                Err(_) => {}
            }
        });
    }

    /// Lets `action` work on the exercise, says what came of it, and starts whatever is due next.
    pub fn work(self, action: &dyn Fn(&mut Exercise)) {
        self.stop();
        untrack(|| {
            let moves = || {
                self.sitting
                    .read()
                    .exercise()
                    .map_or(0, |exercise| exercise.played().len())
            };
            let (moves_before, status_before) = (moves(), self.status());
            self.sitting
                .update(|sitting| storage::with(|store| sitting.work(store, action)));
            let sitting = self.sitting.read();
            let Some(exercise) = sitting.exercise() else {
                return;
            };
            let made = exercise.played().get(moves_before);
            if let Some(ply) = made {
                let rules = self.app.labelled(exercise.rules);
                self.app.announce(spoken_move(
                    self.app.lang.get(),
                    &rules,
                    &ply.before,
                    &ply.route,
                ));
            }
            if made.is_none() || self.status() != status_before {
                self.app.announce(self.status());
            }
            if exercise.is_waiting() {
                self.advance_after(made.map_or(0, |ply| self.board.duration_ms(&ply.route)));
            } else if exercise.stage() == Stage::Missed && sitting.lesson().is_none() {
                self.ask_for_refutation(exercise);
            }
        });
    }

    fn advance_after(self, animation_ms: u32) {
        let advance = move || self.work(&|exercise| _ = exercise.advance());
        let delay = Duration::from_millis((animation_ms + PAUSE_MS).into());
        self.timer
            .set_value(set_timeout_with_handle(advance, delay).ok());
    }

    fn ask_for_refutation(self, exercise: &Exercise) {
        self.engine.ask(
            &exercise.game_to_refute(),
            REFUTATION,
            move |reply| match reply {
                Reply::Done(Answer::Analysis { lines, .. }) if !lines.is_empty() => {
                    self.work(&|exercise| exercise.refute(&lines[0]));
                }
                Reply::Failed(why) => {
                    self.trouble.set(Some(why));
                    self.app.announce(untrack(|| self.status()));
                }
                _ => {}
            },
        );
    }

    fn fetch_puzzles(self, variant: &'static str) {
        wasm_bindgen_futures::spawn_local(async move {
            let file = puzzles::fetch(variant).await;
            let awaited = self
                .sitting
                .try_read_untracked()
                .is_some_and(|sitting| sitting.awaits(variant));
            if awaited {
                self.set_task(&|sitting, progress| sitting.receive(file.as_deref(), progress));
            }
        });
    }

    fn stop(self) {
        self.engine.stop();
        self.trouble.try_set(None);
        if let Some(timer) = self.timer.try_get_value().flatten() {
            timer.clear();
        }
    }
}

fn read_progress(rules: &Rules) -> Progress {
    storage::with(|store| Progress::read(store, rules.id))
}
