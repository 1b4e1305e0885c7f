//! What a game needs now and then.

use dame_rules::Color;
use leptos::prelude::*;

use crate::components::study::{export, open_saved};
use crate::components::table::{Question, Table, focus_board};
use crate::components::widgets::{Icon, action, icon_button, select};
use crate::play::Action;
use crate::store::Slot;
use crate::text::game::controls as text;
use crate::text::{rules::side, study::save_pdn};

pub fn options_card(table: Table) -> AnyView {
    let (app, play) = (table.app, table.play);
    let id = |color: Color| color.pick("white", "black");
    let sides = Signal::derive(move || {
        Color::BOTH
            .map(|color| (id(color), side(app.lang.get(), color)))
            .into()
    });
    let chosen = Memo::new(move |_| id(play.read().side()));
    let choose = move |value: &str| {
        table.choose_side(if value == id(Color::White) {
            Color::White
        } else {
            Color::Black
        })
    };

    let running = Signal::derive(move || !play.read().is_over());
    let may_draw = Signal::derive(move || running.get() && !play.read().opponent().is_computer());
    let study = move || match table.stored_game() {
        Some(saved) => open_saved(app, &saved),
        None => app.study(table.rules.get_untracked().into()),
    };
    let has_moves = Signal::derive(move || play.read().game().plies() > 0);
    let save = move || export(app, table.stored_game().as_slice());

    let copied = RwSignal::new(false);
    Effect::new(move || {
        play.track();
        copied.set(false);
    });
    let copy_label = Signal::derive(move || if copied.get() { text::link_copied } else { text::copy_link }(app.lang.get()));
    let copy = move || table.copy_link(move || _ = copied.try_set(true));

    let in_own_game = Memo::new(move |_| play.read().slot() != Slot::Link);
    let to_side_game = move || {
        let show = move || {
            focus_board();
            table.show_side_game(true);
        };
        (in_own_game.get() && Table::has_side_game())
            .then(|| icon_button(Icon::Forward, app.t(text::to_side_game), "", show))
    };
    let controls = vec![
        select("side", app.t(text::your_side), sides, chosen.into(), choose),
        icon_button(Icon::Flip, app.t(text::flip), "", move || {
            table.act(Action::Flip)
        }),
        action(Icon::Flag, app.t(text::resign), "", running, move || {
            table.ask(Question::Resign)
        }),
        action(Icon::Equal, app.t(text::draw), "", may_draw, move || {
            table.ask(Question::Draw)
        }),
        icon_button(Icon::Search, app.t(text::study), "", study),
        icon_button(Icon::Link, copy_label, "", copy),
        action(Icon::Download, app.t(save_pdn), "", has_moves, save),
    ];
    view! {
        <section class="card stack">
            <h2>{app.t(text::this_game)}</h2>
            <div class="game-options">{controls} {to_side_game}</div>
        </section>
    }
    .into_any()
}
