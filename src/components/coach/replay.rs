//! Stepping through fixed moves: by buttons, by arrow keys, or by making them on the board.

use dame_rules::{Game, Route};
use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;

use super::{has_match, voice};
use crate::components::board::{BoardState, StatusLine};
use crate::components::widgets::{Icon, action};
use crate::components::{App, use_app};
use crate::play::{Ply, Scene};
use crate::text::coach as text;
use crate::text::game::controls;

#[derive(Clone, Copy)]
pub(super) struct Replay {
    pub board: BoardState,
    cursor: Cursor,
}

#[derive(Clone, Copy)]
struct Cursor {
    app: App,
    game: StoredValue<Game>,
    shown: RwSignal<usize>,
    /// Whether the user has just made a move that is not the next one.
    strayed: RwSignal<bool>,
    /// What is said on reaching the position after so many plies.
    speech: Callback<usize, String>,
}

impl Replay {
    pub fn new(
        game: StoredValue<Game>,
        shown: RwSignal<usize>,
        flipped: bool,
        speech: Callback<usize, String>,
    ) -> Self {
        let cursor = Cursor {
            app: use_app(),
            game,
            shown,
            strayed: RwSignal::new(false),
            speech,
        };
        let scene = Signal::derive(move || Scene {
            flipped,
            ..Scene::of(&game.read_value().up_to(shown.get()))
        });
        let on_move = Callback::new(move |ply: Ply| cursor.follow(&ply.route));
        Self {
            board: BoardState::new(scene, on_move),
            cursor,
        }
    }

    /// Shows the position after this many plies, and says so.
    pub fn go(self, plies: usize) {
        self.cursor.go(plies);
    }

    pub fn go_quietly(self, plies: usize) {
        self.cursor.go_quietly(plies);
    }

    pub fn next_move(self) -> Option<Route> {
        self.cursor.next_move()
    }

    /// Lets Left and Right step wherever they have no other use, while `scope` matches an element.
    pub fn listen(self, scope: &'static str) {
        let listener = window_event_listener(ev::keydown, move |event: KeyboardEvent| {
            let shown = self.cursor.shown.get_untracked();
            let to = match event.key().as_str() {
                "ArrowLeft" => shown.saturating_sub(1),
                "ArrowRight" => shown + 1,
                _ => return,
            };
            let is_taken = event.alt_key()
                || event.meta_key()
                || has_match("[role='grid'] :focus, input:focus");
            if !is_taken && has_match(scope) {
                event.prevent_default();
                self.go(to);
            }
        });
        on_cleanup(move || listener.remove());
    }

    /// The buttons, and a line with `comment` or with the answer to a move on the board.
    pub fn controls(self, id: &'static str, comment: Signal<String>) -> AnyView {
        let Cursor { app, shown, .. } = self.cursor;
        let last = self.cursor.game.read_value().plies();
        let has_past = Signal::derive(move || shown.get() > 0);
        let has_future = Signal::derive(move || shown.get() < last);
        let back = move || self.go(shown.get_untracked() - 1);
        let on = move || self.go(shown.get_untracked() + 1);
        let (to_first, to_last) = (app.t(controls::first_position), app.t(text::last_position));
        let buttons = vec![
            action(Icon::First, to_first, "icon-only", has_past, move || {
                self.go(0)
            }),
            action(Icon::Back, app.t(text::step_back), "", has_past, back),
            action(
                Icon::Forward,
                app.t(text::step_on),
                "primary",
                has_future,
                on,
            ),
            action(Icon::Last, to_last, "icon-only", has_future, move || {
                self.go(last)
            }),
        ];
        let answer = Signal::derive(move || {
            let stray = || self.cursor.strayed.get().then(|| self.cursor.goes_on());
            self.board.message.get().or_else(stray)
        });
        let line = Signal::derive(move || answer.get().unwrap_or_else(|| comment.get()));
        let mood = Signal::derive(move || answer.get().map_or("", |_| "refused"));
        view! {
            <div class="replay-steps">{buttons}</div>
            <StatusLine id line mood />
        }
        .into_any()
    }
}

impl Cursor {
    fn go(self, plies: usize) {
        self.go_quietly(plies);
        let sentence = untrack(|| self.speech.run(self.shown.get()));
        self.app.announce(sentence);
    }

    fn go_quietly(self, plies: usize) {
        self.strayed.set(false);
        self.shown.set(plies.min(self.game.read_value().plies()));
    }

    fn next_move(self) -> Option<Route> {
        self.game
            .read_value()
            .routes()
            .get(self.shown.get())
            .cloned()
    }

    fn follow(self, made: &Route) {
        if untrack(|| self.next_move()).is_some_and(|next| next.mv() == made.mv()) {
            return self.go(self.shown.get_untracked() + 1);
        }
        self.strayed.set(true);
        self.app.announce(untrack(|| self.goes_on()));
    }

    fn goes_on(self) -> String {
        let rules = *self.game.read_value().rules();
        voice(self.app, rules, None).goes_on(self.next_move().as_ref())
    }
}
