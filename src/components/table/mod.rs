//! The game on the board, as every view sees it, and the one function that changes it.

mod computer;
mod links;
mod slots;

use dame_rules::{Rules, Square, Squares, Surprise};
use leptos::prelude::*;

use crate::browser::{sound::Sound, storage};
use crate::components::{App, widgets::focus};
use crate::play::{Action, Change, Play, Scene, View};
use crate::store::Store;
use crate::text::game::{controls, status};
use crate::text::rules::surprise;
use computer::Computer;

/// What the user is asked before a game is ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    NewGame,
    Resign,
    Draw,
}

#[derive(Clone, Copy)]
pub struct Table {
    pub play: ReadSignal<Play>,
    pub rules: Memo<Rules>,
    /// Drawn on the board until its position changes.
    pub arrows: RwSignal<Vec<Vec<Square>>>,
    pub marks: RwSignal<Squares>,
    pub app: App,
    /// The rule that is being explained.
    pub surprise: RwSignal<Option<Surprise>>,
    pub asking: RwSignal<Option<Question>>,
    computer: Computer,
    set_play: WriteSignal<Play>,
}

pub fn use_table() -> Table {
    expect_context()
}

/// Gives the focus to the board, when what had it goes away.
pub fn focus_board() {
    // The board may be about to be drawn anew.
    request_animation_frame(|| focus("#board [tabindex='0']"));
}

impl Table {
    /// Takes up the game that was on the board last.
    pub fn new(app: App) -> Self {
        let (play, set_play) = signal(slots::resume(&app.settings.read_untracked()));
        let table = Self {
            play,
            rules: Memo::new(move |_| *play.read().game().rules()),
            arrows: RwSignal::default(),
            marks: RwSignal::new(Squares::NONE),
            app,
            computer: Computer::new(),
            surprise: RwSignal::new(None),
            asking: RwSignal::new(None),
            set_play,
        };
        Effect::new(move || {
            app.view.track();
            table.computer.follow(table, false);
        });
        storage::on_outside_change(move || {
            app.adopt_settings();
            table.catch_up();
        });
        table
    }

    pub fn ask(self, question: Question) {
        self.asking.set(Some(question));
    }

    /// Keeps the computer's answer back while the board plays a move out.
    pub fn wait_for_board(self, ms: u32) {
        self.computer.wait_for_board(ms);
    }

    /// Applies an action, saves, speaks, and sets the computer to work.
    pub fn act(self, action: Action) {
        let (before, was_over) = self
            .play
            .with_untracked(|play| (play.scene(), play.is_over()));
        let mut change = None;
        self.set_play.maybe_update(|play| {
            change = play.apply(action);
            change.is_some()
        });
        let Some(change) = change else { return };
        if change.is_stored() && !self.save() {
            self.catch_up();
            return self
                .app
                .notify(controls::other_tab_was_first(self.app.lang.get_untracked()));
        }
        self.computer.follow(self, change.is_stored());
        self.clear_drawings(&before);
        if self.app.view.get_untracked() == View::Game {
            self.speak(change);
        }
        match change {
            Change::Moved => self.explain_surprise(),
            Change::Loaded | Change::Begun => self.surprise.set(None),
            _ => {}
        }
        if !was_over && change.is_stored() && self.play.read_untracked().is_over() {
            self.app.sound(Sound::End);
        }
    }

    fn save(self) -> bool {
        let play = self.play.read_untracked();
        let save = if play.is_over() {
            Store::save
        } else {
            Store::save_open
        };
        storage::with(|store| save(store, play.slot(), play.to_saved())).is_ok()
    }

    fn clear_drawings(self, before: &Scene) {
        let now = self.play.read_untracked().scene();
        if (now.rules, now.position, now.lock) != (before.rules, before.position, before.lock) {
            self.arrows.set(Vec::new());
            self.marks.set(Squares::NONE);
        }
    }

    fn speak(self, change: Change) {
        let app = self.app;
        let sentence = untrack(|| {
            status::spoken(
                app.lang.get(),
                &app.labelled(self.rules.get()),
                &self.play.read(),
                change,
            )
        });
        if let Some(sentence) = sentence {
            app.announce(sentence);
        }
    }

    fn explain_surprise(self) {
        let mut new = None;
        self.app.change_settings(|settings| {
            new = settings.take_surprise(self.play.read_untracked().game())
        });
        if let Some(rule) = new {
            self.surprise.set(new);
            self.app
                .announce(surprise(self.app.lang.get_untracked(), rule));
        }
    }
}
