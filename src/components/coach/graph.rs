//! The course of the game. An unseen slider lies over it, for pointer, keys and screen reader.

use dame_rules::Color;
use dame_worker::Severity;
use leptos::prelude::*;

use super::review::Page;
use crate::coach::{Report, graph};
use crate::text::coach as text;

pub(super) fn course(page: Page, report: &Report) -> AnyView {
    let bottom = page.user.unwrap_or(Color::White);
    let (verdicts, shown) = (&report.verdicts, page.shown);
    let (last, height) = (verdicts.len() - 1, graph::HEIGHT);
    let dots = |severity| -> String {
        let mistakes = report.mistakes.iter().filter(|it| it.severity == severity);
        mistakes
            .map(|it| graph::dot(verdicts, it.ply + 1, bottom))
            .collect()
    };
    let layers = [
        ("share", graph::area(verdicts, bottom)),
        ("middle", format!("M0 {}H{last}", height / 2)),
        ("mistakes", dots(Severity::Mistake)),
        ("blunders", dots(Severity::Blunder)),
    ];
    let layer = |(class, path): (&'static str, String)| view! { <path class=class d=path /> };
    let slide = move |event| {
        if let Ok(plies) = event_target_value(&event).parse() {
            page.replay.go_quietly(plies);
        }
    };
    view! {
        <div class=bottom.pick("review-graph", "review-graph black-below")>
            <svg viewBox=format!("0 0 {last} {height}") preserveAspectRatio="none" aria-hidden="true">
                {layers.into_iter().map(layer).collect_view()}
                <path class="cursor" d=move || format!("M{} 0V{height}", shown.get()) />
            </svg>
            <input
                type="range"
                max=last.to_string()
                prop:value=move || shown.get().to_string()
                aria-label=page.app.t(text::course)
                aria-valuetext=page.comment
                on:input=slide
            />
        </div>
    }
    .into_any()
}
