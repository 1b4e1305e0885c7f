//! The rules as the user meets them: the picker, the page's text, the quiz and house rules.

mod house_rules;
mod page_text;
mod quiz;
mod rule_picker;

use dame_rules::Rules;
use leptos::prelude::*;

pub use house_rules::HouseRulesEditor;
pub use page_text::Guide;
pub use quiz::Quiz;
pub use rule_picker::RulePicker;

use crate::components::board::Diagram;
use crate::components::staging::deferred;
use crate::components::widgets::{focus, scroll_to_top};
use crate::components::{App, use_app};
use crate::play::View;
use crate::practice::Sketch;
use crate::text::guide::describe;

/// The whole board with its squares' names, or else only the part that matters.
fn picture(sketch: Sketch, names: bool) -> AnyView {
    let [left, top, width] = sketch.detail().map(|squares| squares.to_string());
    let lang = use_app().lang.get();
    let draw = move || {
        let label = describe(lang, &sketch);
        let Sketch {
            rules,
            position,
            arrows,
        } = sketch;
        view! { <Diagram rules position label arrows names /> }.into_any()
    };
    // A detail's frame keeps its place, and there are many of them.
    let diagram = if names {
        draw()
    } else {
        deferred(Box::new(draw))
    };
    view! {
        <div class={(!names).then_some("detail")} style=("--left", left) style=("--top", top) style=("--width", width)>
            {diagram}
        </div>
    }
    .into_any()
}

/// Leaves a dialog for the game, to play by these rules.
fn play_by(app: App, on_choose: Callback<Rules>, rules: Rules) {
    on_choose.run(rules);
    app.show(View::Game);
    go_to_board();
}

/// Waits a frame, by which the board is drawn and a closed dialog has handed the focus back.
pub fn go_to_board() {
    request_animation_frame(|| {
        focus(".stage-board [tabindex='0']");
        scroll_to_top();
    });
}
