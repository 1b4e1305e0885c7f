//! Opening a file, and the list of its games.

use dame_files::{Listing, ROWS, Row};
use leptos::prelude::*;

use super::desk::Desk;
use super::parts::{self, Lines, details, group, line, text_field, when};
use super::{input, library};
use crate::components::widgets::{Icon, action, aria, button, focus, icon_button, select};
use crate::text::study::files as text;
use crate::text::{Lang, game::shell, rules};

pub fn card(desk: Desk) -> AnyView {
    let app = desk.app;
    let listing = Memo::new(move |_| desk.library.file.read().listing.clone());
    let pasted = RwSignal::new(String::new());
    let paste = vec![
        text_field(
            "paste",
            Lines::Several,
            app.t(text::paste),
            pasted.into(),
            Box::new(move |text| pasted.set(text)),
        ),
        group(
            "row",
            vec![button(app.t(text::open_text), "", move || {
                input::open_text(desk, &pasted.get_untracked())
            })],
        ),
    ];
    let children = vec![
        when(
            Signal::derive(move || listing.read().is_some()),
            Box::new(move || games(desk, listing)),
        ),
        line(
            "muted",
            Signal::derive(move || text::about(desk.lang()).to_owned()),
        ),
        group("stack", paste),
    ];
    parts::card("study-file", app.t(text::heading), children)
}

/// Derives a value from the listing.
fn from<T: Default + Send + Sync + 'static>(
    listing: Memo<Option<Listing>>,
    look: impl Fn(&Listing) -> T + Send + Sync + 'static,
) -> Signal<T> {
    Signal::derive(move || listing.read().as_ref().map(&look).unwrap_or_default())
}

fn games(desk: Desk, listing: Memo<Option<Listing>>) -> AnyView {
    let (app, library) = (desk.app, desk.library);
    let heading = from(listing, move |listing| {
        text::contents(desk.lang(), &library.file.read().name, listing)
    });
    let tie = move || {
        let options = from(listing, move |listing| {
            listing
                .candidates
                .iter()
                .map(|fits| (fits.id, rules::name(desk.lang(), fits)))
                .collect()
        });
        let chosen = from(listing, |listing| {
            listing
                .candidates
                .get(listing.chosen)
                .map_or("", |fits| fits.id)
        });
        select(
            "file-variant",
            app.t(text::tie),
            options,
            chosen,
            move |id| {
                id.parse()
                    .into_iter()
                    .for_each(|rules| library.choose(rules))
            },
        )
    };
    let faults = move || {
        let more = from(listing, move |listing| {
            match listing.faulty - listing.faults.len() {
                0 => String::new(),
                more => text::more_faults(desk.lang(), more),
            }
        });
        details(
            app.t(text::faults),
            vec![
                rows(
                    desk,
                    text::faults,
                    from(listing, |listing| listing.faults.clone()),
                ),
                line("muted", more),
            ],
        )
    };
    let query = Signal::derive(move || library.file.read().query.clone());
    let page_button = |icon, label: fn(Lang) -> &'static str, offset: isize| {
        let skip = from(listing, move |listing| {
            listing
                .skipped
                .checked_add_signed(offset)
                .filter(|&skip| skip < listing.found)
        });
        let turn = move || library.search(query.get_untracked(), skip.get_untracked().unwrap_or(0));
        action(
            icon,
            app.t(label),
            "icon-only",
            Signal::derive(move || skip.get().is_some()),
            turn,
        )
    };
    let pager = vec![
        page_button(Icon::Back, text::previous_page, -(ROWS as isize)),
        line(
            "study-page",
            from(listing, move |listing| text::page(desk.lang(), listing)),
        ),
        page_button(Icon::Forward, text::next_page, ROWS as isize),
        icon_button(Icon::Download, app.t(text::save_all), "", move || {
            library.save_all()
        }),
    ];
    let children = vec![
        view! { <h3 tabindex="-1">{heading}</h3> }.into_any(),
        when(
            from(listing, |listing| listing.candidates.len() > 1),
            Box::new(tie),
        ),
        when(
            from(listing, |listing| listing.faulty > 0),
            Box::new(faults),
        ),
        text_field(
            "search",
            Lines::One,
            app.t(text::search),
            query,
            Box::new(move |query| library.search(query, 0)),
        ),
        rows(
            desk,
            text::games,
            from(listing, |listing| listing.rows.clone()),
        ),
        group("row", pager),
    ];
    group("stack study-games", children)
}

fn rows(desk: Desk, label: fn(Lang) -> &'static str, rows: Signal<Vec<Row>>) -> AnyView {
    let library = desk.library;
    let draw = move |row: Row| {
        let (lang, index) = (desk.lang(), row.index);
        view! {
            <li>
                <button type="button" aria-current=move || aria(library.file.read().shown == Some(index)) on:click=move |_| library.fetch(index)>
                    <span>{text::title(lang, &row)}</span>
                    " "
                    <span class="muted">{text::subtitle(&row)}</span>
                    " "
                    <span class="fault">{text::fault(lang, &row)}</span>
                </button>
            </li>
        }
    };
    view! { <ul class="study-list" aria-label=desk.app.t(label)>{move || rows.get().into_iter().map(draw).collect_view()}</ul> }.into_any()
}

/// Floats over the page, since a file can be dropped anywhere.
pub fn progress(desk: Desk) -> AnyView {
    let (app, file) = (desk.app, desk.library.file);
    let bar = move || {
        let cancel = || {
            library::close();
            focus("h1");
        };
        view! {
            <div class="card study-progress">
                <label>
                    {app.t(text::working)}
                    <progress max="100" value=move || file.read().progress.unwrap_or(0).to_string()></progress>
                </label>
                {button(app.t(shell::cancel), "", cancel)}
            </div>
        }
        .into_any()
    };
    when(
        Signal::derive(move || file.read().progress.is_some()),
        Box::new(bar),
    )
}
