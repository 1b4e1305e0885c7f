//! Which game is on the board: a variant's own, or the side game from a link or a study.

use dame_rules::{Color, Game, HouseRules, Rules};
use leptos::prelude::*;

use super::Table;
use crate::browser::storage;
use crate::choices::{Opponent, Settings};
use crate::play::{Action, Play, Setup, View};
use crate::store::{SavedGame, Slot};
use crate::text::game::controls as text;

fn stored(slot: Slot) -> Option<Play> {
    Play::from_saved(slot, storage::with(|store| store.load(slot))?)
}

fn fresh(slot: Slot, game: Game, side: Color, opponent: Opponent) -> Play {
    Play::new(slot, storage::new_id(), game, side, opponent)
}

/// The game that the settings point to.
pub(super) fn resume(settings: &Settings) -> Play {
    let side_game = settings.in_link_slot.then(|| stored(Slot::Link)).flatten();
    side_game.unwrap_or_else(|| {
        let rules = settings.rules();
        let slot = Slot::Variant(rules.id);
        stored(slot).unwrap_or_else(|| fresh(slot, rules.into(), rules.starter, settings.opponent))
    })
}

impl Table {
    /// Goes to a variant's own game. House rules are kept for the next one if a game is under way.
    pub fn choose_rules(self, rules: Rules) {
        self.switch(&|settings| {
            settings.in_link_slot = false;
            settings.variant = rules.id.to_owned();
            if let Some(house) = rules.house_rules() {
                settings.house_rules = house.code();
            }
        });
        if self.rules.get_untracked() == rules {
            return;
        }
        if self.play.read_untracked().is_under_way() {
            self.app
                .notify(text::house_rules_wait(self.app.lang.get_untracked()));
        } else {
            self.new_game();
        }
    }

    /// Plays on from a position in a slot of its own, so that it never costs the user a game.
    pub fn play_from(self, setup: Setup) {
        let Setup {
            game,
            opponent,
            side,
        } = setup;
        let opponent = opponent.unwrap_or(self.play.read_untracked().opponent());
        let side = side.unwrap_or(game.position().turn());
        // A slot must be read before it is written.
        storage::with(|store| store.load(Slot::Link));
        self.app
            .change_settings(|settings| settings.in_link_slot = true);
        self.app.show(View::Game);
        self.act(Action::Begin(Box::new(fresh(
            Slot::Link,
            game,
            side,
            opponent,
        ))));
    }

    pub fn choose_opponent(self, opponent: Opponent) {
        self.app
            .change_settings(|settings| settings.opponent = opponent);
        self.act(Action::ChooseOpponent(opponent));
    }

    pub fn choose_side(self, side: Color) {
        if self.play.read_untracked().is_over() {
            self.begin(Some(side));
        } else {
            self.act(Action::ChooseSide(side));
        }
    }

    pub fn new_game(self) {
        self.begin(None);
    }

    pub fn show_side_game(self, wanted: bool) {
        self.switch(&|settings| settings.in_link_slot = wanted);
    }

    pub fn has_side_game() -> bool {
        stored(Slot::Link).is_some_and(|play| !play.is_over())
    }

    /// The game on the board with its dates, unless it is a fresh one that nothing has happened to.
    pub fn stored_game(self) -> Option<SavedGame> {
        self.catch_up();
        let slot = self.play.read_untracked().slot();
        storage::with(|store| store.load(slot))
    }

    /// Takes over what another tab or a restore has put in the slot, and says whether there was any.
    pub(super) fn catch_up(self) -> bool {
        let slot = self.play.read_untracked().slot();
        let is_stale = storage::with(|store| store.is_stale(slot));
        if is_stale {
            self.switch(&|_| {});
        }
        is_stale
    }

    fn switch(self, choose: &dyn Fn(&mut Settings)) {
        self.app.change_settings(choose);
        let play = resume(&self.app.settings.read_untracked());
        self.act(Action::Load(Box::new(play)));
    }

    /// A new game in the same slot, against the same opponent.
    fn begin(self, side: Option<Color>) {
        let play = self.play.with_untracked(|play| {
            let old = *play.game().rules();
            let rules = match play.slot() {
                Slot::Variant(HouseRules::ID) => self.app.settings.read_untracked().house().rules(),
                _ => old,
            };
            // Whoever moved first goes on doing so, even if new house rules change the colour.
            let kept = if play.side() == old.starter {
                rules.starter
            } else {
                !rules.starter
            };
            fresh(
                play.slot(),
                rules.into(),
                side.unwrap_or(kept),
                play.opponent(),
            )
        });
        self.act(Action::Begin(Box::new(play)));
    }
}
