//! The parts of the page that a first move does not need. Only [`super::extra`] builds them.

use dame_rules::Game;
use leptos::prelude::*;

use super::settings::settings_panel;
use crate::components::guide::{Guide, HouseRulesEditor, Quiz};
use crate::components::{Panel, game::options_card, table::use_table};
use crate::components::{coach, data, practice::Practice, study, use_app};

#[derive(Clone, Copy)]
pub enum Part {
    Guide,
    GameOptions,
    Practice,
    Study,
    Review,
    Panel(Panel),
}

pub fn build(part: Part) -> AnyView {
    let table = use_table();
    let rules = table.rules;
    let on_choose = Callback::new(move |rules| table.choose_rules(rules));
    match part {
        Part::Guide => {
            let on_example = Callback::new(move |game: Game| table.play_from(game.into()));
            view! { <Guide rules on_example /> }.into_any()
        }
        Part::GameOptions => options_card(table),
        Part::Practice => view! { <Practice rules on_choose /> }.into_any(),
        Part::Study => study::study_view(),
        Part::Review => coach::review_view(),
        Part::Panel(Panel::Menu) => super::menu::menu(use_app()),
        Part::Panel(Panel::Settings) => settings_panel(use_app()),
        Part::Panel(Panel::Archive) => data::archive_panel(),
        Part::Panel(Panel::Data) => data::data_panel(),
        Part::Panel(Panel::Quiz) => view! { <Quiz on_choose /> }.into_any(),
        Part::Panel(Panel::HouseRules) => view! { <HouseRulesEditor on_choose /> }.into_any(),
    }
}
