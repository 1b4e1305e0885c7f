//! Commenting on the move shown, and moving or deleting its variation.

use leptos::prelude::*;

use super::desk::Desk;
use super::parts::{Lines, group, text_field, when};
use crate::components::widgets::{Icon, action, focus, icon_button, select};
use crate::study::{Action, outline::MARKS};
use crate::text::study as text;

pub fn card(desk: Desk) -> AnyView {
    let app = desk.app;
    let comment = Signal::derive(move || desk.with(|study| study.node().notes().after.clone()));
    let mark = Signal::derive(move || {
        desk.with(|study| {
            MARKS
                .into_iter()
                .find(|&mark| mark == study.node().notes().mark)
                .unwrap_or_default()
        })
    });
    let is_move = Signal::derive(move || desk.with(|study| study.node().route().is_some()));
    let marks = Signal::derive(move || {
        let mut marks = text::moves::marks(desk.lang());
        marks.truncate(if is_move.get() { marks.len() } else { 1 });
        marks
    });
    let in_variation = Signal::derive(move || desk.with(|study| study.branch().is_some()));
    let past_start = Signal::derive(move || desk.with(|study| study.node().parent().is_some()));
    let restore = move || {
        let mut study = desk.before_delete.write().take();
        desk.change(&mut |shelf| {
            study
                .take()
                .into_iter()
                .for_each(|study| shelf.in_hand = study)
        });
        app.announce(text::restored(app.lang.get_untracked()));
        focus(".study-delete");
    };
    let buttons = vec![
        action(
            Icon::Flip,
            app.t(text::promote),
            "",
            in_variation,
            move || desk.act(Action::Promote),
        ),
        action(
            Icon::Close,
            app.t(text::delete),
            "study-delete",
            past_start,
            move || desk.act(Action::Delete),
        ),
        when(
            Signal::derive(move || desk.before_delete.read().is_some()),
            Box::new(move || icon_button(Icon::Undo, app.t(text::restore), "", restore)),
        ),
    ];
    let children = vec![
        text_field(
            "comment",
            Lines::Several,
            app.t(text::comment),
            comment,
            Box::new(move |comment| desk.act(Action::Comment(comment))),
        ),
        select("mark", app.t(text::mark), marks, mark, move |mark| {
            desk.act(Action::Mark(mark.to_owned()))
        }),
        group("actions", buttons),
    ];
    group("card stack", children)
}
