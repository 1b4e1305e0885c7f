//! The review view: the game on a board, its course, and the moments that decided it.

use dame_rules::{Color, Game};
use leptos::prelude::*;

use super::{Lines, graph, inquiry::Inquiry, moments, replay::Replay, voice};
use crate::components::board::Board;
use crate::components::table::{Table, use_table};
use crate::components::widgets::{Icon, MoveList, MoveRow, icon_button, notice};
use crate::components::{App, use_app};
use crate::play::{Ply, Setup};
use crate::text::coach::{self as text, Voice};
use crate::text::game::{board, controls};
use crate::text::rules::spoken_move;

/// What the parts of the view share.
#[derive(Clone, Copy)]
pub(super) struct Page {
    pub app: App,
    pub table: Table,
    pub inquiry: Inquiry,
    pub replay: Replay,
    pub lines: Lines,
    pub user: Option<Color>,
    /// How many plies the board shows.
    pub shown: RwSignal<usize>,
    pub comment: Signal<String>,
    game: StoredValue<Game>,
}

pub fn review_view() -> AnyView {
    let (app, table) = (use_app(), use_table());
    // A reload forgets which game was asked for; most often it is the one on the board.
    let on_the_board = move || table.play.read_untracked().setup();
    (move || {
        let setup = app.to_review.get().unwrap_or_else(on_the_board);
        if setup.game.plies() == 0 {
            return notice(
                text::nothing_to_review(app.lang.get()).to_owned(),
                Vec::new(),
            );
        }
        untrack(|| Page::new(app, table, setup).view())
    })
    .into_any()
}

impl Page {
    fn new(app: App, table: Table, setup: Setup) -> Self {
        let (rules, user) = (*setup.game.rules(), setup.side);
        let shown = RwSignal::new(setup.game.plies());
        let game = StoredValue::new(setup.game.clone());
        let inquiry = Inquiry::start(setup);
        let comment = Signal::derive(move || {
            let report = inquiry.report.read();
            voice(app, rules, user).comment(&game.read_value(), report.as_ref(), shown.get())
        });
        let speech = Callback::new(move |plies| {
            let voice = voice(app, rules, user);
            let spoken = |ply: Ply| spoken_move(voice.lang, &voice.rules, &ply.before, &ply.route);
            let mut sentences = vec![comment.get()];
            if let Some(mistake) = inquiry
                .report
                .read()
                .as_ref()
                .and_then(|it| it.leading_to(plies))
            {
                sentences.push(voice.remedy(mistake));
            }
            // The notation in the comment leaves out victims and crowning.
            let tells_more = |ply: &Ply| ply.route.mv().is_capture() || ply.route.mv().crowns;
            let last = Ply::leading_to(&game.read_value(), plies);
            sentences.extend(last.filter(tells_more).map(spoken));
            sentences.join(" ")
        });
        let flipped = user == Some(Color::Black);
        Self {
            app,
            table,
            inquiry,
            replay: Replay::new(game, shown, flipped, speech),
            lines: Lines::new(flipped.into()),
            user,
            shown,
            comment,
            game,
        }
    }

    pub fn voice(self) -> Voice {
        voice(self.app, *self.game.read_value().rules(), self.user)
    }

    fn view(self) -> AnyView {
        let Self { replay, shown, .. } = self;
        let report = self.inquiry.report;
        replay.listen(":root:not(:has(dialog[open]))");
        Effect::new(move || {
            report.track();
            untrack(|| self.present());
        });
        let arrows = Signal::derive(move || {
            let report = report.read();
            let mistake = report.as_ref().and_then(|it| it.leading_to(shown.get()));
            Vec::from_iter(mistake.and_then(|it| Some(it.punishment()?.squares().to_vec())))
        });
        let top = move || match &*report.read() {
            Some(report) => graph::course(self, report),
            None => self.inquiry.progress(),
        };
        let lesser_mistake = move || {
            let report = report.read();
            let report = report.as_ref()?;
            let mistake = report.leading_to(shown.get())?;
            (!report.is_decisive(mistake)).then(|| moments::card(self, mistake))
        };
        let findings = move || Some(moments::findings(self, report.read().as_ref()?));
        let side = vec![
            replay.controls("review-status", self.comment),
            findings.into_any(),
            self.moves(lesser_mistake.into_any()),
            self.lines.dialog(),
        ];
        view! {
            <div class="stage review">
                <div class="stage-top">{top}</div>
                <div class="stage-board">
                    <Board state=replay.board id="review-board" arrows />
                </div>
                <div class="stage-side">{side}</div>
            </div>
        }
        .into_any()
    }

    /// Says what was found, and goes to the first moment unless the user is looking around.
    fn present(self) {
        let Some(report) = self.inquiry.report.get() else {
            return;
        };
        let voice = self.voice();
        self.app
            .announce([text::finished(voice.lang), &voice.tally(&report)].join(" "));
        let is_at_end = self.shown.get() == self.game.read_value().plies();
        if let Some(moment) = report.first_moment(self.user).filter(|_| is_at_end) {
            self.replay.go(moment.ply + 1);
        }
    }

    fn moves(self, lesser_mistake: AnyView) -> AnyView {
        let (app, game) = (self.app, self.game);
        let rows = Memo::new(move |_| {
            let voice = self.voice();
            let mut rows = MoveRow::all(&voice.rules, game.read_value().routes());
            for mistake in self
                .inquiry
                .report
                .read()
                .iter()
                .flat_map(|it| &it.mistakes)
            {
                rows[mistake.ply].mark = moments::glyph(mistake.severity);
                rows[mistake.ply].spoken = text::severity(voice.lang, mistake.severity).to_owned();
            }
            rows
        });
        let second_starts = game.with_value(|game| game.start().turn() != game.rules().starter);
        let study = move || app.study(game.get_value());
        view! {
            <section class="stack">
                <div class="card review-moves">
                    <div class="row">
                        <h2>{app.t(board::moves)}</h2>
                        {icon_button(Icon::Search, app.t(controls::study), "quiet", study)}
                    </div>
                    <MoveList id="review-moves" rows second_starts current=self.shown on_pick=move |plies| self.replay.go(plies) />
                </div>
                {lesser_mistake}
            </section>
        }
        .into_any()
    }
}
