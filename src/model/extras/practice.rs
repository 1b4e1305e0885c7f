//! Practising: a session joined to the clock, the engine, the puzzle file and storage.

use dame_ideas::Idea;
use dame_rules::{Piece, Route, Rules};
use dame_worker::{Answer, Job};

use super::solving::Solving;
use crate::choices::View;
use crate::model::coach::Picture;
use crate::model::command::Command;
use crate::model::context::Context;
use crate::model::game::{Status, pause};
use crate::model::history::Bookmark;
use crate::model::input::Input;
use crate::model::play::{Scene, Trouble};
use crate::model::practice::{
    Exercise, Gap, Help, Mode, Progress, Puzzle, Session, Stage, Task, Theme,
};
use crate::model::reply::{Outcome, Reply, Request};
use crate::model::screen::{Screen, Step};
use crate::text::coach::Voice;
use crate::text::game::{board::all_pieces, trouble};
use crate::text::practice as text;
use crate::text::rules::spoken_move;

const REFUTATION: Job = Job::Analyse {
    lines: 1,
    max_nodes: 400_000,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Mode(Mode),
    /// Opens the course's unit at this place.
    Lesson(usize),
    /// Keeps to the puzzles of one theme, or to none.
    Train(Option<Idea>),
    /// Plays an example out.
    Demonstrate,
    FreshPosition,
    Next,
    Hint,
    Retry,
}

pub struct Practising {
    pub session: Session,
    pub progress: Progress,
    pub themes: Vec<Theme>,
    player: String,
    /// Why the engine did not answer the last wrong try.
    trouble: Option<Trouble>,
    fetching_puzzles: Option<Request>,
    fetching_course: Option<Request>,
    /// The tables that a drill's moves are judged by.
    solving: Solving,
    refuting: Option<Request>,
    pause: Option<Request>,
}

pub(super) fn follow(slot: &mut Option<Practising>, rules: Rules, cx: &mut Context) {
    let arrival = cx.history.take_arrival(View::Practice);
    if cx.view() != View::Practice {
        return *slot = None;
    }
    let mode = slot
        .as_ref()
        .map(|it| it.session.mode)
        .filter(|_| arrival.is_none());
    if let Some(practising) = slot.as_mut().filter(|it| {
        arrival.is_none() && it.session.rules == rules && it.player == cx.store.player()
    }) {
        if cx.has_data_changed {
            practising.reread(cx);
        }
        return;
    }
    let progress = read_progress(&rules, cx);
    let resumed = arrival.and_then(|bookmark| Session::resume(rules, &bookmark.task, &progress));
    let mode = mode.unwrap_or_else(|| Mode::suited_to(&rules, &progress));
    let session = resumed.unwrap_or_else(|| Session::new(rules, mode, &progress));
    let practising = Practising {
        session,
        progress,
        player: cx.store.player().into(),
        trouble: None,
        themes: Vec::new(),
        fetching_puzzles: None,
        fetching_course: None,
        solving: Solving::default(),
        refuting: None,
        pause: None,
    };
    slot.insert(practising).set_task(&|_, _| {}, cx);
}

fn read_progress(rules: &Rules, cx: &mut Context) -> Progress {
    Progress::read(&mut cx.store, rules.id).on((cx.day)(cx.now()))
}

impl Practising {
    pub fn status(&self, input: &Input, cx: &Context) -> Status {
        let exercise = self.session.exercise();
        let mood = match exercise.map(Exercise::stage) {
            Some(Stage::Solved) => "ended",
            _ if self.is_checking() => "thinking",
            Some(Stage::Missed | Stage::Refuted(_)) => "refused",
            _ => "",
        };
        let emblem = exercise.map(|exercise| Piece {
            color: exercise.solver(),
            king: false,
        });
        Status::or_refusal(
            input.refusal(cx),
            Status {
                line: self.line(cx),
                mood,
                emblem,
                reason: None,
            },
        )
    }

    /// An example's idea, a lesson's target, or the hint.
    pub fn picture(&self) -> Picture {
        let Ok((task, exercise)) = &self.session.current else {
            return Picture::default();
        };
        match (exercise.hint(), task) {
            (Some((help, route)), _) => Picture {
                marks: route.mv().from.into(),
                arrows: Vec::from_iter((help == Help::Move).then(|| route.squares().to_vec())),
            },
            (_, Task::Step { picture, .. })
                if self.session.is_example() && exercise.played().is_empty() =>
            {
                picture.clone()
            }
            _ => Picture {
                marks: self
                    .session
                    .lesson()
                    .and_then(|it| it.target)
                    .into_iter()
                    .collect(),
                arrows: Vec::new(),
            },
        }
    }

    /// Says so if the position that is set is played by other rules than the user's.
    pub fn borrowed_rules(&self, cx: &Context) -> String {
        let source = self.session.scene().rules;
        let is_borrowed = self.session.unit().is_some() && source.id != self.session.rules.id;
        if is_borrowed {
            text::borrowed(cx.lang, &source)
        } else {
            String::new()
        }
    }

    pub(super) fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Mode(mode) => {
                self.set_task(&|session, progress| session.switch_to(mode, progress), cx)
            }
            Event::Lesson(at) => {
                self.set_task(&|session, progress| session.set_unit(at, progress), cx)
            }
            Event::Train(theme) => {
                self.set_task(&|session, progress| session.train(theme, progress), cx)
            }
            Event::FreshPosition => {
                if let Some(&Task::Step { unit, .. }) = self.session.task() {
                    self.handle(Event::Lesson(unit), cx);
                }
            }
            Event::Demonstrate if self.session.is_example() => {
                self.work(&Exercise::demonstrate, cx)
            }
            Event::Demonstrate => {}
            Event::Next => self.set_task(&Session::next, cx),
            Event::Hint => self.work(&Exercise::ask_for_help, cx),
            Event::Retry => self.work(&Exercise::retry, cx),
        }
    }

    pub(super) fn hear(&mut self, reply: &Reply, cx: &mut Context) {
        if let Some(outcome) = reply.to(&mut self.fetching_puzzles) {
            self.set_task(
                &|session, progress| session.receive_puzzles(outcome.text(), progress),
                cx,
            );
        }
        if let Some(outcome) = reply.to(&mut self.fetching_course)
            && self.session.receive_course(outcome.text(), &self.progress)
        {
            self.present(cx);
        }
        if self.solving.ends_with(reply) {
            self.consult(cx);
        }
        if reply.to(&mut self.pause).is_some() {
            self.work(&|exercise| _ = exercise.advance(), cx);
        }
        match reply
            .to(&mut self.refuting)
            .filter(|it| !matches!(it, Outcome::Progress(_)))
            .map(Outcome::answer)
        {
            None => {}
            Some(Ok(Answer::Analysis { lines, .. })) if !lines.is_empty() => {
                self.work(&|exercise| exercise.hear(&lines[0]), cx);
            }
            Some(other) => {
                self.trouble = Some(other.err().unwrap_or(Outcome::NONSENSE));
                cx.say(self.line(cx));
            }
        }
    }

    fn reread(&mut self, cx: &mut Context) {
        self.progress = read_progress(&self.session.rules, cx);
        self.themes = Theme::all(&self.session.puzzles, &self.progress);
    }

    fn is_checking(&self) -> bool {
        let is_needed = self.session.exercise().is_some_and(Exercise::needs_engine);
        self.refuting.is_some() || is_needed && self.solving.is_running()
    }

    fn line(&self, cx: &Context) -> String {
        let is_drill = self.session.exercise().is_some_and(Exercise::is_drill);
        match self.trouble {
            Some(why) if is_drill => crate::text::coach::unchecked(cx.lang, why),
            Some(why) => [text::not_the_solution(cx.lang), trouble(cx.lang, why)].join(" "),
            None if self.is_checking() && self.solving.is_running() => {
                text::solving(cx.lang, self.solving.percent.unwrap_or(0))
            }
            None => text::status(
                cx.lang,
                &cx.labelled(self.session.scene().rules),
                &self.session,
                &self.progress,
            ),
        }
    }

    /// Lets `change` set another task.
    fn set_task(&mut self, change: &dyn Fn(&mut Session, &Progress), cx: &mut Context) {
        // A day may have passed since the last task.
        self.progress = read_progress(&self.session.rules, cx);
        change(&mut self.session, &self.progress);
        self.themes = Theme::all(&self.session.puzzles, &self.progress);
        self.present(cx);
        if self.session.course.file != Some(Ok(())) && self.fetching_course.is_none() {
            let path = self.session.course.path();
            self.fetching_course = cx.request(|id| Command::Fetch(id, path));
        }
    }

    /// Reads the task out with its position, and asks for what it needs.
    fn present(&mut self, cx: &mut Context) {
        (self.trouble, self.refuting, self.pause) = (None, None, None);
        (self.fetching_puzzles, self.solving) = (None, Solving::default());
        cx.history.remember(&Bookmark {
            task: self.session.bookmark(),
            ..Bookmark::default()
        });
        if self.session.unit().is_some() {
            let (title, teaching) = text::about(cx.lang, &self.session, &self.progress);
            if self.session.lesson().is_none() {
                cx.say(text::spoken_title(cx.lang, &title));
            }
            cx.say(teaching);
        }
        cx.say(self.line(cx));
        match &self.session.current {
            Ok((_, exercise)) => {
                let rules = cx.labelled(exercise.rules);
                cx.say(all_pieces(
                    cx.lang,
                    &Scene {
                        rules,
                        ..exercise.scene()
                    },
                ));
                if exercise.is_drill() {
                    self.solving = Solving::start(&exercise.game(), cx);
                }
            }
            Err(Gap::Loading) if self.session.mode != Mode::Lessons => {
                self.fetching_puzzles = Puzzle::path(&self.session.rules)
                    .and_then(|path| cx.request(|id| Command::Fetch(id, path)));
            }
            Err(_) => {}
        }
    }

    /// Asks the engine if the exercise needs it, once a drill's tables are there.
    fn consult(&mut self, cx: &mut Context) {
        let is_ready = !self.solving.is_running() && self.session.lesson().is_none();
        if let Some(exercise) = self
            .session
            .exercise()
            .filter(|it| is_ready && it.needs_engine())
        {
            self.refuting = cx.ask_engine(&exercise.game(), REFUTATION);
        }
    }

    /// Lets `action` work on the exercise, says what came of it, and starts whatever is due next.
    fn work(&mut self, action: &dyn Fn(&mut Exercise), cx: &mut Context) {
        let Some(before) = self
            .session
            .exercise()
            .map(|exercise| exercise.played().len())
        else {
            return;
        };
        let (line_before, theme_before) = (self.line(cx), self.session.revealed_theme());
        (self.trouble, self.refuting, self.pause) = (None, None, None);
        self.session.work(&mut cx.store, action);
        // The words for a success need the new progress at once. `follow` reads any other change.
        if self.session.exercise().map(Exercise::stage) == Some(Stage::Solved) {
            self.reread(cx);
        }
        let Some(exercise) = self.session.exercise() else {
            return;
        };
        let made = exercise.played().get(before);
        if let Some(ply) = made {
            cx.say(spoken_move(
                cx.lang,
                &cx.labelled(exercise.rules),
                &ply.before,
                &ply.route,
            ));
        }
        if made.is_none() || self.line(cx) != line_before {
            cx.say(self.line(cx));
        }
        if let Some(idea) = self
            .session
            .revealed_theme()
            .filter(|_| theme_before.is_none())
        {
            cx.say(Voice::new(cx.lang, exercise.rules, None).idea(idea.id()));
        }
        if exercise.is_waiting() {
            self.pause = pause(cx);
        } else {
            self.consult(cx);
        }
    }

    /// A lesson has no refutation to show, so its board is ready for the next try at once.
    fn retried_lesson(&self) -> Option<Exercise> {
        let missed = self
            .session
            .exercise()
            .filter(|it| it.stage() == Stage::Missed);
        let mut exercise = self.session.lesson().and(missed)?.clone();
        exercise.retry();
        Some(exercise)
    }
}

impl Screen for Practising {
    fn scene(&self) -> Scene {
        self.retried_lesson()
            .map_or_else(|| self.session.scene(), |exercise| exercise.scene())
    }

    fn play(&mut self, route: Route, cx: &mut Context) {
        if self.retried_lesson().is_some() {
            self.session.work(&mut cx.store, &Exercise::retry);
        }
        self.work(&|exercise| exercise.play(route.clone()), cx);
    }

    fn target(&self, _: Step) -> Option<usize> {
        None
    }

    fn go(&mut self, _: usize, _: &mut Context) {}
}
