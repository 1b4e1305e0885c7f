//! What the practice view shows.

use dame_rules::{Piece, Rules, Squares};
use leptos::prelude::*;

use super::trainer::Trainer;
use crate::browser::storage;
use crate::components::board::{Board, MoveField, StatusLine};
use crate::components::guide::{RulePicker, go_to_board};
use crate::components::widgets::{Icon, action, aria, select};
use crate::practice::{Exercise, Gap, Help, Lesson, Mode, Progress, Sitting, Stage};
use crate::text::{coach, practice as text};

#[component]
pub fn Practice(
    #[prop(into)] rules: Signal<Rules>,
    #[prop(into)] on_choose: Callback<Rules>,
) -> impl IntoView {
    let trainer = Trainer::new(rules);
    let Trainer {
        app,
        sitting,
        board,
        ..
    } = trainer;
    let progress = Memo::new(move |_| {
        let variant = rules.read().id;
        storage::watch(|store| Progress::read(store, variant))
    });
    let marks = Signal::derive(move || {
        let sitting = sitting.read();
        let hinted = sitting
            .exercise()
            .and_then(Exercise::hint)
            .map(|(_, route)| route.mv().from);
        let target = sitting.lesson().and_then(|lesson| lesson.target);
        hinted.into_iter().chain(target).collect::<Squares>()
    });
    let arrows = Signal::derive(
        move || match sitting.read().exercise().and_then(Exercise::hint) {
            Some((Help::Move, route)) => vec![route.squares().to_vec()],
            _ => Vec::new(),
        },
    );
    let about = Memo::new(move |_| text::about(app.lang.get(), &sitting.read(), &progress.read()));
    view! {
        <div class="stage practice">
            <div class="stage-top">
                <RulePicker rules on_choose />
                {mode_picker(trainer)}
            </div>
            <div class="stage-board"><Board state=board id="practice-board" marks arrows /></div>
            <div class="stage-side game-side">
                {status_line(trainer)}
                <div class="actions">{actions(trainer)}</div>
                <div class="card stack">
                    <h2>{move || about.read().0}</h2>
                    <p id="practice-about">{move || about.get().1}</p>
                    {course(trainer, progress)}
                </div>
                <MoveField state=board />
            </div>
        </div>
    }
    .into_any()
}

fn mode_picker(trainer: Trainer) -> AnyView {
    let app = trainer.app;
    let options = move || {
        Mode::ALL
            .map(|mode| (mode.id(), text::mode(app.lang.get(), mode)))
            .into()
    };
    let chosen = Memo::new(move |_| trainer.sitting.read().mode.id());
    select(
        "mode",
        app.t(text::mode_label),
        Signal::derive(options),
        chosen.into(),
        move |id| {
            if let Some(mode) = Mode::ALL.into_iter().find(|mode| mode.id() == id) {
                trainer.set_task(&|sitting, progress| sitting.switch_to(mode, progress));
            }
        },
    )
}

fn status_line(trainer: Trainer) -> AnyView {
    let Trainer { sitting, board, .. } = trainer;
    let line = Signal::derive(move || board.message.get().unwrap_or_else(|| trainer.status()));
    let mood = Signal::derive(move || {
        let sitting = sitting.read();
        match sitting.exercise().map(Exercise::stage) {
            Some(Stage::Solved) => "ended",
            Some(Stage::Missed) if sitting.lesson().is_none() => "thinking",
            Some(Stage::Missed | Stage::Refuted(_)) => "refused",
            _ if board.message.read().is_some() => "refused",
            _ => "",
        }
    });
    let emblem = Signal::derive(move || {
        let color = sitting.read().exercise()?.solver();
        Some(Piece { color, king: false })
    });
    view! { <StatusLine id="practice-status" line mood emblem /> }.into_any()
}

fn actions(trainer: Trainer) -> Vec<AnyView> {
    let Trainer {
        app,
        sitting,
        board,
        ..
    } = trainer;
    let when = |test: fn(&Sitting) -> bool| Signal::derive(move || test(&sitting.read()));
    let work = move |action: fn(&mut Exercise)| {
        move || {
            board.reset();
            trainer.work(&action);
        }
    };
    let (hint, retry) = (work(Exercise::ask_for_help), work(Exercise::retry));
    let unsolved = when(|sitting| {
        sitting
            .exercise()
            .is_some_and(|it| it.stage() != Stage::Solved)
    });
    let begun = when(|sitting| sitting.exercise().is_some_and(|it| !it.played().is_empty()));
    let has_next = when(|sitting| matches!(sitting.current, Ok(_) | Err(Gap::File(_))));
    vec![
        action(Icon::Bulb, app.t(coach::hint), "", unsolved, hint),
        action(Icon::Undo, app.t(text::retry), "retry", begun, move || {
            retry();
            go_to_board();
        }),
        action(
            Icon::Forward,
            app.t(text::next),
            "next",
            has_next,
            move || {
                trainer.set_task(&Sitting::next);
                go_to_board();
            },
        ),
    ]
}

/// The list of lessons, with a tick on those that are done.
fn course(trainer: Trainer, progress: Memo<Progress>) -> AnyView {
    let Trainer { app, sitting, .. } = trainer;
    let entries = move || {
        let (lang, sitting) = (app.lang.get(), sitting.read());
        let entry = |(at, lesson): (usize, &Lesson)| {
            let done = progress.read().has_done(lesson);
            let choose = move |_| {
                trainer.set_task(&|sitting, _| sitting.set_lesson(at));
                go_to_board();
            };
            view! {
                <button
                    type="button"
                    class={if done { "quiet done" } else { "quiet" }}
                    aria-current=aria(sitting.lesson() == Some(lesson))
                    on:click=choose
                >
                    {text::lesson(lang, &lesson.rules, lesson.topic).title}
                    <span class="visually-hidden">{if done { text::done(lang) } else { "" }}</span>
                </button>
            }
            .into_any()
        };
        let lessons = sitting
            .course
            .iter()
            .filter(|_| sitting.mode == Mode::Lessons);
        lessons.enumerate().map(entry).collect::<Vec<_>>()
    };
    view! { <div class="course">{entries}</div> }.into_any()
}
