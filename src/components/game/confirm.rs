//! The question before anything that ends a game, so that one slip of the finger cannot.

use leptos::prelude::*;

use crate::components::table::{Question, Table, focus_board};
use crate::components::widgets::{Dialog, button, scroll_to_top};
use crate::play::Action;
use crate::text::Lang;
use crate::text::game::controls as text;

impl Question {
    /// Its title, and the word for yes.
    fn words(self, lang: Lang) -> (&'static str, &'static str) {
        match self {
            Self::NewGame => (text::ask_new_game(lang), text::new_game(lang)),
            Self::Resign => (text::ask_resign(lang), text::resign(lang)),
            Self::Draw => (text::ask_draw(lang), text::agree_draw(lang)),
        }
    }
}

pub fn confirmation(table: Table) -> AnyView {
    let (lang, asking) = (table.app.lang, table.asking);
    on_cleanup(move || asking.set(None));
    let question = move || asking.get().unwrap_or(Question::NewGame);
    let title = Signal::derive(move || question().words(lang.get()).0);
    let yes = Signal::derive(move || question().words(lang.get()).1);
    let consequence = move || match (question(), table.play.read()) {
        (Question::NewGame, _) => text::about_new_game(lang.get()),
        (Question::Resign, play) => {
            text::about_resigning(lang.get(), play.opponent().is_computer(), play.resigner())
        }
        (Question::Draw, _) => text::about_draw(lang.get()),
    };
    let agree = move || {
        match asking.get_untracked() {
            Some(Question::NewGame) => table.new_game(),
            Some(Question::Resign) => table.act(Action::Resign),
            Some(Question::Draw) => table.act(Action::AgreeDraw),
            None => {}
        }
        asking.set(None);
        // The button may be far below the board and the result.
        scroll_to_top();
        focus_board();
    };
    view! {
        <Dialog open=Signal::derive(move || asking.get().is_some()) title=title on_close=move |()| asking.set(None)>
            <div class="stack">
                <p>{consequence}</p>
                <div class="actions">
                    {button(table.app.t(text::play_on), "", move || asking.set(None))}
                    {button(yes, "primary", agree)}
                </div>
            </div>
        </Dialog>
    }
    .into_any()
}
