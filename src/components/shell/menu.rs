//! The one menu, and the panels behind it.

use leptos::prelude::*;

use super::{Part, extra};
use crate::components::widgets::{Dialog, Icon, icon_button};
use crate::components::{App, Panel};
use crate::play::View;
use crate::text::{Lang, game::shell as text};

const PANELS: [(Icon, Panel); 5] = [
    (Icon::Sliders, Panel::Settings),
    (Icon::Question, Panel::Quiz),
    (Icon::House, Panel::HouseRules),
    (Icon::Archive, Panel::Archive),
    (Icon::Download, Panel::Data),
];

impl Panel {
    fn title(self) -> fn(Lang) -> &'static str {
        match self {
            Self::Menu => text::menu,
            Self::Settings => text::settings,
            Self::Archive => text::archive,
            Self::Data => text::data,
            Self::Quiz => text::quiz,
            Self::HouseRules => text::house_rules,
        }
    }
}

pub fn panels(app: App) -> AnyView {
    let panel = Memo::new(move |_| app.panel.get());
    let title = move || panel.get().unwrap_or(Panel::Menu).title()(app.lang.get());
    // A keyed list of one builds each panel afresh, where a closure would patch the last one's nodes.
    view! {
        <Dialog
            open=Signal::derive(move || panel.get().is_some())
            title=Signal::derive(title)
            on_close=move |()| app.close()
        >
            <For each=move || panel.get() key=|panel| *panel as usize children=move |panel| extra(Part::Panel(panel)) />
        </Dialog>
    }
    .into_any()
}

pub fn menu(app: App) -> AnyView {
    let views = [(Icon::Book, View::Practice), (Icon::Search, View::Study)].map(|(icon, view)| {
        let label = Signal::derive(move || text::view(app.lang.get(), view));
        icon_button(icon, label, "", move || app.show(view))
    });
    let panels = PANELS
        .map(|(icon, panel)| icon_button(icon, app.t(panel.title()), "", move || app.open(panel)));
    view! {
        <div class="stack">
            <div class="menu">{Vec::from(views)}</div>
            <div class="menu">{Vec::from(panels)} {language_switch(app, "")}</div>
        </div>
    }
    .into_any()
}

/// A button named, in its own tongue, after the language it switches to.
pub fn language_switch(app: App, class: &'static str) -> AnyView {
    let other = move || app.lang.get().other();
    let switch = move || {
        let lang = app.lang.get_untracked().other();
        app.change_settings(|settings| settings.lang = Some(lang));
    };
    let label = Signal::derive(move || text::language_name(other()));
    let button = icon_button(Icon::Globe, label, class, switch);
    view! { <div class="language" lang=move || other().code()>{button}</div> }.into_any()
}
