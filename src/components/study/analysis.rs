//! The computer's best lines for the position shown.

use dame_rules::{Color, Route, Square};
use dame_worker::{Answer, Job, Line, Verdict};
use leptos::prelude::*;

use super::desk::Desk;
use super::parts::{group, line, when};
use crate::browser::engine::{Engine, Reply};
use crate::coach::graph;
use crate::components::widgets::{aria, checkbox};
use crate::play::Trouble;
use crate::study::{Action, Study};
use crate::text::game::trouble;
use crate::text::study::{self as text, moves};

const LINES: u8 = 3;
/// The search ends here, so that a page that is left alone comes to rest.
const MOST_NODES: u32 = 60_000_000;

#[derive(Clone, Default)]
struct Findings {
    depth: u8,
    lines: Vec<Line>,
    done: bool,
    trouble: Option<Trouble>,
}

#[derive(Clone, Copy)]
pub struct Analysis {
    desk: Desk,
    findings: RwSignal<Findings>,
    /// Whether the tab can be seen.
    pub visible: RwSignal<bool>,
}

impl Analysis {
    pub fn new(desk: Desk) -> Self {
        let (findings, visible) = (
            RwSignal::<Findings>::default(),
            RwSignal::new(!document().hidden()),
        );
        let engine = Engine::new();
        let game = Memo::new(move |_| {
            (desk.shelf.read().engine && desk.draft.read().is_none())
                .then(|| desk.with(Study::game))
        });
        Effect::new(move |last: Option<_>| {
            let game = game.get();
            if last.as_ref() != Some(&game) {
                findings.set(Findings::default());
            }
            match game
                .as_ref()
                .filter(|_| visible.get() && !findings.read_untracked().done)
            {
                Some(game) => {
                    let job = Job::Analyse {
                        lines: LINES,
                        max_nodes: MOST_NODES,
                    };
                    engine.ask(game, job, move |reply| {
                        findings.update(|findings| findings.hear(reply))
                    });
                }
                None => engine.stop(),
            }
            game
        });
        on_cleanup(move || engine.stop());
        Self {
            desk,
            findings,
            visible,
        }
    }

    pub fn arrow(self) -> Signal<Vec<Vec<Square>>> {
        let best = Memo::new(move |_| {
            self.first_move(0)
                .iter()
                .map(|route| route.squares().to_vec())
                .collect()
        });
        best.into()
    }

    /// The verdict and the best line, for those who listen.
    pub fn spoken(self) -> String {
        [&self.headline(), ". ", &self.line_text(0)].concat()
    }

    pub fn card(self) -> AnyView {
        let (desk, findings) = (self.desk, self.findings);
        let on = Signal::derive(move || desk.shelf.read().engine);
        let switch = checkbox(desk.app.t(text::engine), on, move |on| {
            desk.change(&mut |shelf| shelf.engine = on)
        });
        let depth = Signal::derive(move || match findings.read().depth {
            0 => String::new(),
            depth => moves::depth(desk.lang(), depth),
        });
        let white_share = move || {
            let verdict = self.verdict(0).unwrap_or(Verdict::Draw);
            format!(
                "{}%",
                (graph::HEIGHT - graph::depth(verdict, Color::White)) * 100 / graph::HEIGHT
            )
        };
        let results = move || {
            let lines = (0..LINES.into())
                .map(|index| self.line_button(index))
                .collect_view();
            view! {
                <div class="study-verdict">
                    <p id="study-verdict">{Signal::derive(move || self.headline())}</p>
                    <div class="study-bar" aria-hidden="true" style=("--white", white_share)></div>
                </div>
                <div class="study-lines" role="group" aria-label=desk.app.t(text::best_lines)>{lines}</div>
            }
            .into_any()
        };
        group(
            "card study-engine",
            vec![
                group("row", vec![switch, line("muted", depth)]),
                when(on, Box::new(results)),
            ],
        )
    }

    /// Each line keeps its button while the search deepens, so the focus stays.
    fn line_button(self, index: usize) -> AnyView {
        let desk = self.desk;
        let verdict = Signal::derive(move || {
            let verdict = self
                .verdict(index)
                .filter(|_| self.first_move(index).is_some());
            verdict.map_or("–".to_owned(), |verdict| {
                moves::short_verdict(desk.lang(), verdict)
            })
        });
        let play = move |_| {
            if let Some(route) = untrack(|| self.first_move(index)) {
                desk.act(Action::Play(route));
            }
        };
        view! {
            <button type="button" class="quiet" aria-disabled=move || aria(self.first_move(index).is_none()) on:click=play>
                <b>{verdict}</b>
                " "
                <span>{Signal::derive(move || self.line_text(index))}</span>
            </button>
        }
        .into_any()
    }

    fn headline(self) -> String {
        let lang = self.desk.lang();
        match (self.findings.read().trouble, self.verdict(0)) {
            (Some(cause), _) => trouble(lang, cause).to_owned(),
            (_, Some(verdict)) => moves::evaluation(lang, verdict),
            _ if self.desk.shelf.read().engine => text::thinking(lang).to_owned(),
            _ => text::engine_off(lang).to_owned(),
        }
    }

    fn verdict(self, index: usize) -> Option<Verdict> {
        Some(self.findings.read().lines.get(index)?.verdict)
    }

    fn first_move(self, index: usize) -> Option<Route> {
        let findings = self.findings.read();
        let written = findings.lines.get(index)?.moves.first()?;
        self.desk.with(|study| {
            study
                .rules()
                .read_move(study.node().position(), written)
                .ok()
        })
    }

    fn line_text(self, index: usize) -> String {
        let describe = |line| {
            self.desk
                .with(|study| moves::line(&self.desk.named_rules(), study, line))
        };
        self.findings
            .read()
            .lines
            .get(index)
            .map(describe)
            .unwrap_or_default()
    }
}

impl Findings {
    fn hear(&mut self, reply: Reply) {
        self.done = matches!(reply, Reply::Done(_));
        self.trouble = None;
        match reply {
            // A search that resumes after a rest starts from the top.
            Reply::Progress(Answer::Analysis { depth, .. }) if depth < self.depth => {}
            Reply::Progress(Answer::Analysis { depth, lines, .. })
            | Reply::Done(Answer::Analysis { depth, lines, .. }) => {
                (self.depth, self.lines) = (depth, lines);
            }
            Reply::Failed(trouble) => self.trouble = Some(trouble),
            _ => {}
        }
    }
}
