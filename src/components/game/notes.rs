//! Notes beside the game: a surprising rule, a level to try, the way back from a side game.

use leptos::prelude::*;

use crate::browser::storage;
use crate::components::Panel;
use crate::components::table::{Table, focus_board};
use crate::components::widgets::{button, notice};
use crate::play::advice::suggested_level;
use crate::store::Slot;
use crate::text::game::controls as text;
use crate::text::rules::surprise;

pub fn notes(table: Table) -> Vec<AnyView> {
    vec![level_note(table), side_game_note(table)]
}

pub fn rule_note(table: Table) -> AnyView {
    let app = table.app;
    let dismiss = move || {
        focus_board();
        table.surprise.set(None);
    };
    let turn_off = move || {
        app.change_settings(|settings| settings.rule_notes = false);
        dismiss();
    };
    (move || {
        let sentence = surprise(app.lang.get(), table.surprise.get()?);
        let buttons = vec![
            button(app.t(text::understood), "", dismiss),
            button(app.t(text::know_it_otherwise), "", move || {
                app.open(Panel::Quiz)
            }),
            button(app.t(text::no_more_notes), "quiet", turn_off),
        ];
        Some(view! { <div class="game-notes rule-note">{notice(sentence.to_owned(), buttons)}</div> })
    })
    .into_any()
}

fn level_note(table: Table) -> AnyView {
    let app = table.app;
    let levels = Memo::new(move |_| {
        let play = table.play.read();
        let Slot::Variant(variant) = play.slot() else {
            return None;
        };
        let level = play.is_over().then_some(play.opponent())?;
        let scores = storage::watch(|store| store.recent_scores(variant, level));
        Some((level, suggested_level(level, &scores)?))
    });
    (move || {
        let (level, suggested) = levels.get()?;
        let sentence = text::suggestion(app.lang.get(), level, suggested);
        app.announce(sentence.clone());
        let accept = move || {
            focus_board();
            table.new_game();
            table.choose_opponent(suggested);
        };
        Some(notice(
            sentence,
            vec![button(app.t(text::change_level), "primary", accept)],
        ))
    })
    .into_any()
}

fn side_game_note(table: Table) -> AnyView {
    let app = table.app;
    let is_side_game = Memo::new(move |_| table.play.read().slot() == Slot::Link);
    let back = move || {
        focus_board();
        table.show_side_game(false);
    };
    (move || {
        let sentence = is_side_game
            .get()
            .then(|| text::beside_own_game(app.lang.get()))?;
        Some(notice(
            sentence.to_owned(),
            vec![button(app.t(text::to_own_game), "", back)],
        ))
    })
    .into_any()
}
