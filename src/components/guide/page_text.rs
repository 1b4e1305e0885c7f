//! The text below the board: rules, example, help and FAQ.

use dame_rules::{Game, Rules};
use leptos::prelude::*;

use super::{go_to_board, picture};
use crate::components::{Panel, use_app};
use crate::components::{staging::lagging, widgets::button};
use crate::play::View;
use crate::text::guide::{Block, Link, SECTIONS, Section, example_game};

#[component]
pub fn Guide(
    #[prop(into)] rules: Signal<Rules>,
    #[prop(into)] on_example: Callback<Game>,
) -> impl IntoView {
    let app = use_app();
    let follow = Callback::new(move |link| match link {
        Link::Example => {
            on_example.run(example_game());
            go_to_board();
        }
        Link::Practice => app.show(View::Practice),
        Link::Quiz => app.open(Panel::Quiz),
        Link::HouseRules => app.open(Panel::HouseRules),
    });
    // Other settings change often, and must not redraw the text.
    let subject = Memo::new(move |_| {
        let labelled = [rules.get(), Rules::default()].map(|rules| app.labelled(rules));
        (app.lang.get(), labelled)
    });
    let sections = SECTIONS.map(|write| {
        let subject = lagging(subject);
        move || {
            let (lang, [rules, default_rules]) = subject.get()?;
            let Section { id, title, blocks } = write(lang, &rules, &default_rules);
            let blocks = untrack(|| draw_all(blocks, follow));
            Some(view! { <section id=id><h2>{title}</h2>{blocks}</section> }.into_any())
        }
    });
    view! { <div class="guide">{Vec::from(sections)}</div> }.into_any()
}

fn draw_all(blocks: Vec<Block>, follow: Callback<Link>) -> Vec<AnyView> {
    blocks
        .into_iter()
        .map(|block| draw(block, follow))
        .collect()
}

fn draw(block: Block, follow: Callback<Link>) -> AnyView {
    match block {
        Block::Text(words) => text("p", words),
        Block::Heading(words) => text("h3", words.to_owned()),
        Block::List { numbered, items } => {
            element(if numbered { "ol" } else { "ul" }, None, texts("li", items))
        }
        Block::Group(class, blocks) => element("div", Some(class), draw_all(blocks, follow)),
        Block::Picture(sketch, names) => picture(sketch, names),
        Block::Table(caption, rows) => {
            let mut rows = rows.into_iter();
            let row = |tag, cells| element("tr", None, texts(tag, cells));
            let head = element(
                "thead",
                None,
                vec![row("th", rows.next().unwrap_or_default())],
            );
            let body = element("tbody", None, rows.map(|cells| row("td", cells)).collect());
            element(
                "table",
                None,
                vec![text("caption", caption.to_owned()), head, body],
            )
        }
        Block::Question(question, answer) => {
            let answer = draw(Block::Group("prose", answer), follow);
            element(
                "details",
                None,
                vec![text("summary", question.to_owned()), answer],
            )
        }
        Block::Button(link) => {
            let class = if link == Link::Example { "primary" } else { "" };
            button(use_app().t(link.label()), class, move || follow.run(link))
        }
    }
}

/// One view for every tag, since each `view!` tree adds to the page's size.
fn element(tag: &'static str, class: Option<&'static str>, children: Vec<AnyView>) -> AnyView {
    // Leptos keeps an element only if the tag is spelled as the DOM spells it. So an open answer stays open.
    leptos::html::custom(tag.to_ascii_uppercase())
        .class(class)
        .child(children)
        .into_any()
}

fn text(tag: &'static str, words: String) -> AnyView {
    element(tag, None, vec![words.into_any()])
}

fn texts(tag: &'static str, items: Vec<String>) -> Vec<AnyView> {
    items.into_iter().map(|words| text(tag, words)).collect()
}
