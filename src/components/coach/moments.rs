//! The review's findings in words.

use dame_worker::Severity;
use leptos::prelude::*;

use super::{reveal, review::Page};
use crate::coach::{Mistake, Report};
use crate::components::widgets::{Icon, aria, button, icon_button, notice};
use crate::play::View;
use crate::text::coach as text;

pub(super) fn glyph(severity: Severity) -> &'static str {
    match severity {
        Severity::Mistake => "?",
        Severity::Blunder => "??",
    }
}

pub(super) fn findings(page: Page, report: &Report) -> AnyView {
    let app = page.app;
    let mut cards: Vec<AnyView> = report.decisive().map(|it| card(page, it)).collect();
    let heading = if cards.is_empty() {
        text::findings
    } else {
        text::moments
    };
    if page.inquiry.made_puzzles.get_value() {
        let practise = button(app.t(text::to_practice), "", move || {
            app.show(View::Practice)
        });
        // Practice opens on the rules of the game on the board.
        let leads_there = page.table.rules.get() == *page.inquiry.setup.read_value().game.rules();
        let buttons = Vec::from_iter(leads_there.then_some(practise));
        cards.push(notice(
            text::became_puzzles(app.lang.get()).to_owned(),
            buttons,
        ));
    }
    view! {
        <section id="review-moments" class="stack">
            <h2>{app.t(heading)}</h2>
            <p class="muted">{page.voice().tally(report)}</p>
            {cards}
        </section>
    }
    .into_any()
}

/// One mistake: what is wrong with it, what is better, and another try.
pub(super) fn card(page: Page, mistake: &Mistake) -> AnyView {
    let voice = page.voice();
    let (title, harm, remedy) = (
        voice.moment(mistake),
        voice.harm(mistake),
        voice.remedy(mistake),
    );
    let sentences = [harm.as_str(), &remedy].join(" ");
    let plies = mistake.ply + 1;
    let show = move |_| {
        page.replay.go(plies);
        reveal(".stage-board");
    };
    let tried = mistake.clone();
    let retry = move || {
        let setup = page.inquiry.setup.read_value().retry(&tried);
        page.table.play_from(setup);
    };
    let mut buttons = vec![
        page.lines
            .button(text::show_better, &mistake.better, remedy),
        icon_button(Icon::Undo, page.app.t(text::retry), "", retry),
    ];
    if mistake.played.reply().is_some() {
        buttons.insert(0, page.lines.button(text::show_line, &mistake.played, harm));
    }
    view! {
        <div class="card stack moment" role="group" aria-label=title.clone()>
            <h3>
                <button
                    type="button"
                    class="quiet"
                    aria-current=move || aria(page.shown.get() == plies)
                    on:click=show
                >
                    <span class="glyph" aria-hidden="true">{glyph(mistake.severity)}</span>
                    {title.clone()}
                </button>
            </h3>
            <p>{sentences}</p>
            <div class="actions">{buttons}</div>
        </div>
    }
    .into_any()
}
