//! A line on a board of its own, so that playing it out never touches a game.

use dame_rules::Game;
use leptos::prelude::*;

use super::{replay::Replay, voice};
use crate::coach::Continuation;
use crate::components::board::Board;
use crate::components::widgets::{Dialog, button};
use crate::components::{App, use_app};
use crate::text::{Lang, coach as text};

type Phrase = fn(Lang) -> &'static str;

#[derive(Clone)]
struct Shown {
    title: Phrase,
    line: Game,
    /// What the line is to bear out.
    claim: String,
}

#[derive(Clone, Copy)]
pub(super) struct Lines {
    app: App,
    shown: RwSignal<Option<Shown>>,
    flipped: Signal<bool>,
}

impl Lines {
    pub fn new(flipped: Signal<bool>) -> Self {
        Self {
            app: use_app(),
            shown: RwSignal::new(None),
            flipped,
        }
    }

    /// A button that opens the dialog on this line.
    pub fn button(self, title: Phrase, line: &Continuation, claim: String) -> AnyView {
        let line = line.game().clone();
        let shown = Some(Shown { title, line, claim });
        button(self.app.t(title), "", move || self.shown.set(shown.clone()))
    }

    pub fn dialog(self) -> AnyView {
        let Self { app, shown, .. } = self;
        let open = Signal::derive(move || shown.read().is_some());
        let title = Signal::derive(move || {
            let title = shown.read().as_ref().map(|shown| shown.title);
            title.unwrap_or(text::show_line)(app.lang.get())
        });
        view! {
            <Dialog open title on_close=move |()| shown.set(None)>
                {shown.get_untracked().map(|shown| self.player(shown))}
            </Dialog>
        }
        .into_any()
    }

    fn player(self, Shown { line, claim, .. }: Shown) -> AnyView {
        // Neither the language nor the square names can change while the dialog is open.
        let voice = untrack(|| voice(self.app, *line.rules(), None));
        let shown = |route| view! { <span>{voice.rules.print_route(route)}</span> };
        let moves: Vec<_> = line.routes().iter().map(shown).collect();
        let (line, plies) = (StoredValue::new(line), RwSignal::new(0));
        let speech = Callback::new(move |plies| {
            let step = voice.step(&line.read_value(), plies);
            step.unwrap_or_else(|| claim.clone())
        });
        let replay = Replay::new(line, plies, self.flipped.get_untracked(), speech);
        replay.listen(".line-player");
        let arrows = Signal::derive(move || {
            Vec::from_iter(replay.next_move().map(|next| next.squares().to_vec()))
        });
        let comment = Signal::derive(move || speech.run(plies.get()));
        view! {
            <div class="line-player">
                <Board state=replay.board id="line-board" arrows />
                <div class="stack">
                    {replay.controls("line-status", comment)}
                    <p class="line-moves muted">{moves}</p>
                </div>
            </div>
        }
        .into_any()
    }
}
