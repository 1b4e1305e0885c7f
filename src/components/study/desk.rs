//! The study view's state, and the functions that change and save it.

use dame_rules::{Game, Record, Rules};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::export::{SAVED, tags_of};
use super::library::Library;
use crate::browser::storage;
use crate::components::table::use_table;
use crate::components::{App, use_app};
use crate::study::{Action, Draft, Full, Shelf, Study, check};
use crate::text::rules::{fen_error, read_as_kings};
use crate::text::{Lang, study as text};

#[derive(Clone, Copy)]
pub struct Desk {
    pub app: App,
    pub library: Library,
    pub shelf: RwSignal<Shelf>,
    /// Whether the stored study has been read. Nothing is shown or saved before.
    pub loaded: RwSignal<bool>,
    /// The position that is being set up, in place of the study.
    pub draft: RwSignal<Option<Draft>>,
    /// The study as it was before moves were deleted, until the next edit.
    pub before_delete: RwSignal<Option<Study>>,
    /// What this tab last read or wrote.
    stored: StoredValue<Option<String>>,
}

impl Desk {
    pub fn new() -> Self {
        let app = use_app();
        let desk = Self {
            app,
            library: Library::new(app),
            shelf: RwSignal::new(Shelf::new(use_table().rules.get_untracked())),
            loaded: RwSignal::new(false),
            draft: RwSignal::new(None),
            before_delete: RwSignal::new(None),
            stored: StoredValue::new(None),
        };
        Effect::new(move || {
            storage::study_replaced();
            desk.load();
        });
        Effect::new(move || {
            app.to_study.track();
            desk.library.arrived.track();
            if desk.loaded.get() {
                untrack(|| desk.take_arrivals());
            }
        });
        desk
    }

    pub fn lang(self) -> Lang {
        self.app.lang.get()
    }

    /// Looks at the study in hand, and follows it.
    pub fn with<T>(self, look: impl FnOnce(&Study) -> T) -> T {
        look(&self.shelf.read().in_hand)
    }

    /// The rules of what the board shows.
    pub fn rules(self) -> Rules {
        self.draft
            .get()
            .map_or_else(|| self.with(Study::rules), |draft| draft.rules)
    }

    /// The same with the square names that the user has chosen.
    pub fn named_rules(self) -> Rules {
        self.app.labelled(self.rules())
    }

    /// Takes up what is stored, if a restore or another tab has changed it.
    pub fn load(self) {
        let known = self.stored.get_value();
        spawn_local(async move {
            let text = storage::load_study().await;
            // The view may be gone by now, or have saved something newer.
            if self.stored.try_get_value() != Some(known.clone()) {
                return;
            }
            if let Some(text) = text.filter(|text| Some(text) != known.as_ref()) {
                match Shelf::read(&text) {
                    Some(shelf) => {
                        self.stored.set_value(Some(text));
                        self.before_delete.set(None);
                        self.shelf.set(shelf);
                    }
                    None => {
                        storage::set_study_aside(text);
                        self.change(&mut |_| ());
                    }
                }
            }
            self.loaded
                .maybe_update(|loaded| !std::mem::replace(loaded, true));
        });
    }

    /// Changes the shelf and saves it.
    pub fn change(self, change: &mut dyn FnMut(&mut Shelf)) {
        self.shelf.update(change);
        let text = self.shelf.read_untracked().write();
        self.stored.set_value(Some(text.clone()));
        storage::save_study(text);
    }

    /// Applies an action, saves, and speaks the move that the board then shows.
    pub fn act(self, action: Action) {
        let (app, lang) = (self.app, self.app.lang.get_untracked());
        let before = self.shelf.read_untracked().in_hand.at;
        match action {
            Action::Go(_) | Action::Step(_) | Action::Flip => {}
            Action::Delete => {
                self.before_delete
                    .set(Some(self.shelf.read_untracked().in_hand.clone()));
                app.announce(text::deleted(lang));
            }
            _ => self.before_delete.set(None),
        }
        let mut outcome = Ok(());
        self.change(&mut |shelf| outcome = shelf.in_hand.apply(action.clone()));
        match (outcome, action) {
            (Err(Full), _) => app.notify(text::full(lang)),
            (_, Action::Promote) => app.announce(text::promoted(lang)),
            _ if self.shelf.read_untracked().in_hand.at != before => self.speak(),
            _ => {}
        }
    }

    pub fn speak(self) {
        let sentence = untrack(|| {
            self.with(|study| text::moves::spoken(self.lang(), &self.named_rules(), study))
        });
        self.app.announce(sentence);
    }

    /// Takes another study in hand.
    pub fn open(self, study: Study) {
        let (mut study, mut kept) = (Some(study), false);
        self.change(&mut |shelf| kept = study.take().is_some_and(|study| shelf.take(study)));
        self.opened();
        if kept {
            self.app.announce(text::kept(self.app.lang.get_untracked()));
        }
    }

    /// Forgets what belonged to the last study.
    pub fn opened(self) {
        self.draft.set(None);
        self.before_delete.set(None);
        self.library.set_shown(None);
    }

    /// Opens a game at its last position.
    pub fn open_game(self, game: &Game) {
        let record = Record::from(game);
        self.open(Study {
            at: record.end_of(Record::ROOT),
            ..record.into()
        });
    }

    /// Opens a position, or puts it on the board that is being set up. Either way there may be
    /// something to say.
    pub fn open_fen(self, fen: &str) -> Result<Option<String>, String> {
        let (lang, rules) = untrack(|| (self.lang(), self.rules()));
        let (position, crowned) = rules
            .parse_fen_noting_crowned(fen)
            .map_err(|error| fen_error(lang, &error))?;
        if let Some(draft) = self.draft.get_untracked() {
            self.draft.set(Some(Draft { position, ..draft }));
        } else {
            check(&position).map_err(|why| text::impossible(lang, why))?;
            self.open_game(&Game::new(rules, position));
            self.speak();
        }
        Ok((!crowned.is_empty()).then(|| read_as_kings(lang, &rules, crowned)))
    }

    fn take_arrivals(self) {
        if let Some(game) = self.app.to_study.write_untracked().take() {
            match SAVED.take() {
                Some(saved) => {
                    let mut record = Record::from(&game);
                    record.tags = tags_of(self.lang(), &saved);
                    let seat = Some((saved.side, saved.opponent));
                    self.open(Study {
                        seat,
                        flipped: saved.flipped,
                        ..record.into()
                    });
                }
                None => self.open_game(&game),
            }
        }
        let arrived = self.library.arrived.write_untracked().take();
        if let Some((index, record)) =
            arrived.and_then(|(index, sheet)| Some((index, sheet.record()?)))
        {
            self.open(record.into());
            self.library.set_shown(Some(index));
            super::tree::show_game();
        }
    }
}
