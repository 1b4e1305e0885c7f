//! The archive's list, newest first.

use dame_rules::{HouseRules, VARIANTS};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::parts::{date, focus_soon, group, paragraph, redrawn, status_line};
use super::replay::replay;
use crate::browser::storage::archive as stored;
use crate::components::widgets::{Icon, action, focus, icon_button, select};
use crate::components::{App, study, use_app};
use crate::store::{Item, archive};
use crate::text::data::archive as text;
use crate::text::rules::{name_of, picker};
use crate::text::study::files::{range, save_all};

const PAGE: usize = 10;

#[derive(Clone, Copy)]
struct Shelf {
    app: App,
    /// All keys, oldest first, once they are read.
    keys: RwSignal<Option<Vec<String>>>,
    /// A variant's id, or empty for all.
    variant: RwSignal<&'static str>,
    /// How many games come before the page shown.
    skipped: RwSignal<usize>,
    page: RwSignal<Vec<Item>>,
    /// The place on the page of the game that is open.
    opened: RwSignal<Option<usize>>,
}

pub fn archive_panel() -> AnyView {
    let shelf = Shelf {
        app: use_app(),
        keys: RwSignal::new(None),
        variant: RwSignal::new(""),
        skipped: RwSignal::new(0),
        page: RwSignal::new(Vec::new()),
        opened: RwSignal::new(None),
    };
    spawn_local(shelf.read_keys());
    Effect::new(move || {
        let chosen = shelf.chosen().into_iter().rev();
        let keys: Vec<String> = chosen.skip(shelf.skipped.get()).take(PAGE).collect();
        spawn_local(async move { _ = shelf.page.try_set(stored::games(&keys).await) });
    });
    let content = redrawn(move || match shelf.opened.get() {
        Some(place) => untrack(|| shelf.game(place)),
        None => shelf.list(),
    });
    group("archive stack", vec![content])
}

impl Shelf {
    async fn read_keys(self) {
        self.keys.try_set(Some(stored::keys().await));
    }

    /// The keys of the chosen variant's games.
    fn chosen(self) -> Vec<String> {
        let (mut keys, variant) = (self.keys.get().unwrap_or_default(), self.variant.get());
        keys.retain(|key| variant.is_empty() || archive::variant_of(key) == Some(variant));
        keys
    }

    fn list(self) -> Vec<AnyView> {
        let (app, lang) = (self.app, self.app.lang.get());
        let limit = paragraph("muted", text::limit(lang));
        match self.keys.with(|keys| keys.as_ref().map(Vec::len)) {
            None => return Vec::new(),
            Some(0) => return vec![paragraph("", text::empty(lang)), limit],
            Some(_) => {}
        }
        let entries = redrawn(move || {
            let entry = |(place, item): (usize, &Item)| self.entry(place, &item.1);
            self.page.read().iter().enumerate().map(entry).collect()
        });
        let export = icon_button(Icon::Download, app.t(save_all), "", move || {
            let keys = untrack(|| self.chosen());
            spawn_local(async move {
                let items = stored::games(&keys).await;
                let games = items.iter().filter_map(|item| archive::skim(&item.1));
                study::export(app, &games.collect::<Vec<_>>());
            });
        });
        vec![
            self.filter(),
            group("archive-games", vec![entries]),
            self.pager(),
            group("row", vec![export]),
            limit,
        ]
    }

    fn filter(self) -> AnyView {
        let lang = self.app.lang.get();
        let ids = || {
            VARIANTS
                .iter()
                .map(|rules| rules.id)
                .chain([HouseRules::ID])
        };
        let keys = self.keys.read();
        let present: Vec<&str> = keys
            .iter()
            .flatten()
            .filter_map(|key| archive::variant_of(key))
            .collect();
        let mut options = vec![("", text::all_rules(lang))];
        options.extend(
            ids()
                .filter(|id| present.contains(id))
                .map(|id| (id, name_of(lang, id))),
        );
        let choose = move |chosen: &str| {
            self.variant
                .set(ids().find(|id| *id == chosen).unwrap_or(""));
            self.skipped.set(0);
        };
        let label = self.app.t(picker::label);
        select(
            "archived",
            label,
            options.into(),
            self.variant.into(),
            choose,
        )
    }

    fn pager(self) -> AnyView {
        let (app, skipped) = (self.app, self.skipped);
        let count = Memo::new(move |_| self.chosen().len());
        let has_newer = Signal::derive(move || skipped.get() > 0);
        let has_older = Signal::derive(move || skipped.get() + PAGE < count.get());
        let range = Signal::derive(move || {
            let (skipped, count) = (skipped.get(), count.get());
            range(
                app.lang.get(),
                skipped + 1,
                count.min(skipped + PAGE),
                count,
            )
        });
        let turn = move |by| skipped.set(skipped.get_untracked().saturating_add_signed(by));
        let step = PAGE as isize;
        let newer = action(Icon::Back, app.t(text::newer), "", has_newer, move || {
            turn(-step)
        });
        let older = action(
            Icon::Forward,
            app.t(text::older),
            "",
            has_older,
            move || turn(step),
        );
        group("archive-pager", vec![newer, status_line(range), older])
    }

    fn entry(self, place: usize, stored: &str) -> AnyView {
        let lang = self.app.lang.get();
        let (headline, details) = match archive::skim(stored) {
            Some(game) => {
                let details = text::details(lang, &game, &date(lang, game.updated));
                (text::headline(lang, &game), details)
            }
            None => (text::unreadable(lang).into(), String::new()),
        };
        let open = move |_| {
            self.opened.set(Some(place));
            focus_soon(".archive h3".into());
        };
        view! {
            <button type="button" on:click=open>
                <strong>{headline}</strong>
                <span class="muted">{details}</span>
            </button>
        }
        .into_any()
    }

    fn game(self, place: usize) -> Vec<AnyView> {
        let to_list = move || {
            self.opened.set(None);
            focus_soon(format!(".archive-games > :nth-child({})", place + 1));
        };
        let mut parts = vec![group(
            "row",
            vec![icon_button(
                Icon::Back,
                self.app.t(text::to_list),
                "quiet",
                to_list,
            )],
        )];
        if let Some((key, game)) = self.page.get().get(place).cloned() {
            let keys = [key.clone()];
            let delete = move || spawn_local(self.delete(keys.clone()));
            parts.push(replay(key, game, Box::new(delete)));
        }
        parts
    }

    async fn delete(self, key: [String; 1]) {
        stored::remove(&key).await;
        self.read_keys().await;
        if self.page.try_with_untracked(Vec::len) == Some(1) {
            self.variant.set("");
            self.skipped.set(0);
        }
        self.opened.try_set(None);
        focus("dialog[open] h2");
    }
}
