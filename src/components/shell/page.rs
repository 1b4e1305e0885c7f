//! The page's frame, and which view stands in it.

use leptos::prelude::*;
use leptos_meta::{Html, Title, provide_meta_context};
use wasm_bindgen::JsCast;

use super::{Part, extra, extras, menu};
use crate::browser::{address, tasks};
use crate::components::app::{App, Panel, live_region};
use crate::components::offline::{OfflineStatus, UpdateNotice};
use crate::components::staging::{mark_started, staged};
use crate::components::widgets::{Icon, button, focus, icon_button, notice, scroll_to_top};
use crate::components::{data, game::game_view, table::Table};
use crate::play::View;
use crate::text::game::shell as text;

/// Builds the app unseen, in stages, and then puts it in the static page's place.
pub fn mount() {
    data::install_panic_page();
    let (Some(shell), Ok(root)) = (
        document().get_element_by_id("shell"),
        document().create_element("div"),
    ) else {
        return;
    };
    leptos::mount::mount_to(root.clone().unchecked_into(), || staged(with_app)).forget();
    tasks::queue_last(Box::new(move || {
        _ = shell.replace_with_with_node_1(&root);
        tasks::queue(Box::new(mark_started));
        extras::load();
    }));
}

fn with_app() -> AnyView {
    provide_meta_context();
    let app = App::new();
    provide_context(app);
    staged(move || with_table(app))
}

fn with_table(app: App) -> AnyView {
    let table = Table::new(app);
    provide_context(table);
    staged(move || {
        table.follow_address();
        address::on_navigation(move || {
            app.close();
            app.set_view.set(address::current_view());
            table.follow_address();
        });
        staged(move || page(app))
    })
}

fn page(app: App) -> AnyView {
    let view = Memo::new(move |_| app.view.get());
    Effect::new(move |shown: Option<()>| {
        view.track();
        if shown.is_some() {
            scroll_to_top();
            focus("h1");
        }
    });
    let content = move |view| match view {
        View::Game => staged(|| game_view(|| extra(Part::GameOptions), || extra(Part::Guide))),
        View::Practice => extra(Part::Practice),
        View::Study => extra(Part::Study),
        View::Review => extra(Part::Review),
    };
    view! {
        <Html {..} lang=move || app.lang.get().code() />
        <Title text=move || text::title(app.lang.get(), view.get()) />
        <div class="page" data-theme=move || app.settings.read().theme.id()>
            <header>
                {staged(move || masthead(app, view))}
                <div class="banners">{banner(app)} {staged(data::storage_notices)}</div>
            </header>
            <main>
                <For each=move || Some(view.get()) key=|view| *view as usize children=content />
            </main>
            {staged(move || colophon(app))}
        </div>
    }
    .into_any()
}

fn colophon(app: App) -> AnyView {
    view! {
        <footer class="colophon">
            <OfflineStatus />
            <UpdateNotice />
            {menu::language_switch(app, "quiet")}
            {staged(move || menu::panels(app))}
            {live_region(app)}
        </footer>
    }
    .into_any()
}

fn masthead(app: App, view: Memo<View>) -> AnyView {
    let to_game = move || {
        let show = move || app.show(View::Game);
        (view.get() != View::Game)
            .then(|| icon_button(Icon::Back, app.t(text::to_game), "quiet", show))
    };
    view! {
        <div class="masthead">
            <h1 tabindex="-1">
                <span class="piece-icon"><span class="piece black king"></span></span>
                {move || text::view(app.lang.get(), view.get())}
            </h1>
            {to_game}
            {icon_button(Icon::Menu, app.t(text::menu), "quiet", move || app.open(Panel::Menu))}
        </div>
    }
    .into_any()
}

fn banner(app: App) -> impl IntoView {
    let dismiss = move || {
        app.dismiss();
        focus("h1");
    };
    move || {
        let sentence = app.banner.get()?;
        let close = button(app.t(text::close), "", dismiss);
        Some(notice(sentence, vec![close]))
    }
}
