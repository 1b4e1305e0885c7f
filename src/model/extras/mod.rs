//! The parts that a first move does not need. They arrive with the second half of the program.

pub mod analysis;
pub mod archive;
pub mod coaching;
pub mod collections;
pub mod data;
pub mod files;
pub mod list;
mod migration;
pub mod players;
pub mod practice;
pub mod printing;
pub mod progress;
pub mod review;
mod review_job;
pub mod set_up;
mod solving;
pub mod study;

use std::any::Any;

use dame_rules::{HouseRules, Rules};

use super::command::Focus;
use super::context::{Context, Dialog};
use super::game::Playing;
use super::history::Bookmark;
use super::play::Play;
use super::practice::quiz::Answers;
use super::practice::{Mode, unit_of};
use super::reply::Reply;
use super::screen::{Board, Screen};
use crate::choices::View;
use crate::store::{Document, Slot};

#[derive(Clone, Debug)]
pub enum Event {
    Archive(archive::Event),
    Collections(collections::Event),
    Data(data::Event),
    Files(files::Event),
    Players(players::Event),
    Practice(practice::Event),
    Printing(printing::Event),
    Review(review::Event),
    Study(study::Event),
    /// An answer to the quiz, "I don't know", or a step back.
    Answer(Option<usize>),
    PreviousQuestion,
    EditHouseRules(HouseRules),
    /// Leaves a dialog for the game, to play by these rules.
    PlayBy(Rules),
    /// Takes the game on the board to the study or the review.
    TakeGameTo(View),
    /// Opens the lesson on the idea with this id, under these rules.
    Learn(Rules, String),
    ExportGame,
    /// Takes the reviewed game to the study, and writes the review into it.
    WriteReview,
    ShowLine(Box<coaching::Line>),
}

/// How the first half of the program reaches [`Extras`] without linking it in.
pub trait Lazy: Any {
    fn handle(&mut self, event: Event, game: &mut Playing, cx: &mut Context);
    fn hear(&mut self, reply: &Reply, game: &mut Playing, cx: &mut Context);
    fn follow(&mut self, game: &mut Playing, cx: &mut Context);
    fn screen(&self, board: Board, cx: &Context) -> Option<&dyn Screen>;
    fn screen_mut(&mut self, board: Board, cx: &Context) -> Option<&mut dyn Screen>;
}

pub struct Extras {
    pub analysis: analysis::Analysis,
    pub archive: archive::Archive,
    pub coaching: coaching::Coaching,
    pub collections: collections::Collections,
    pub data: data::Data,
    pub files: files::Files,
    /// The games by message that are not over, or whose end is yet to be sent.
    pub message_games: Vec<Play>,
    pub players: players::Players,
    pub printing: printing::Printing,
    pub progress: progress::Progress,
    pub practice: Option<practice::Practising>,
    pub review: Option<review::Reviewing>,
    pub study: study::Studying,
    pub quiz: Answers,
    /// The house rules in the editor, once they differ from the settings.
    pub house_rules: Option<HouseRules>,
    /// The slot on the board when the games by message were listed.
    listed_for: Option<Slot>,
}

impl Extras {
    pub fn boxed(game: &Playing, cx: &mut Context) -> Box<dyn Lazy> {
        cx.has_outside_change |= cx.store.reclaim();
        Box::new(Self {
            analysis: Default::default(),
            archive: Default::default(),
            coaching: Default::default(),
            collections: Default::default(),
            data: Default::default(),
            files: Default::default(),
            message_games: Vec::new(),
            players: Default::default(),
            printing: Default::default(),
            progress: Default::default(),
            listed_for: None,
            practice: None,
            review: None,
            study: study::Studying::new(game.rules()),
            quiz: Answers::default(),
            house_rules: None,
        })
    }
}

/// A game of the user's own with its players, date and result as tags, ready to be handed on.
fn with_tags(mut game: Document, cx: &Context) -> Document {
    // A game has no date until it is first saved.
    let day = (cx.day)(if game.started == 0 {
        cx.now()
    } else {
        game.started
    });
    game.annotations.tags = crate::text::study::tags_of_saved(cx.lang, &game, day);
    game
}

fn other_message_games(on_board: Slot, cx: &Context) -> Vec<Play> {
    let is_open = |game: &Document| {
        (!game.moves.is_empty() || game.sent) && (game.result.is_none() || !game.sent)
    };
    let games = cx
        .store
        .message_games()
        .into_iter()
        .filter(|(id, game)| Slot::Message(*id) != on_board && is_open(game));
    games
        .filter_map(|(id, game)| Play::from_saved(Slot::Message(id), game))
        .collect()
}

impl Lazy for Extras {
    fn handle(&mut self, event: Event, game: &mut Playing, cx: &mut Context) {
        match event {
            Event::Archive(event) => self.archive.handle(event, game, &mut self.files, cx),
            Event::Data(event) => self.data.handle(event, cx),
            Event::Collections(event) => {
                self.collections
                    .handle(event, &self.files, &mut self.study, cx)
            }
            Event::Files(event) => {
                if matches!(event, files::Event::Cancel) {
                    self.collections.cancel();
                }
                self.printing.sheet = None;
                self.files.handle(event, &mut self.study, cx);
            }
            Event::Printing(event) => {
                self.printing
                    .handle(event, &self.study.study, &self.collections, cx)
            }
            Event::WriteReview => {
                self.handle(Event::Review(review::Event::Study), game, cx);
                self.study.annotating.begin();
            }
            Event::Players(event) => self.players.handle(event, game, cx),
            Event::Practice(event) => self.practice.iter_mut().for_each(|it| it.handle(event, cx)),
            Event::Review(event) => self
                .review
                .iter_mut()
                .for_each(|it| it.handle(event, game, cx)),
            Event::Study(event) => {
                if let study::Event::Delete(key) = &event {
                    self.files.forget_study(key);
                }
                self.study.handle(event, game, cx);
            }
            Event::Answer(answer) if self.quiz.next_question().is_some() => {
                self.quiz.0.push(answer)
            }
            Event::Answer(_) => {}
            Event::PreviousQuestion => _ = self.quiz.0.pop(),
            Event::EditHouseRules(house) => self.house_rules = Some(house),
            Event::PlayBy(rules) => {
                cx.show(View::Game, Bookmark::default());
                game.choose_rules(rules, cx);
                cx.focus(Focus::Board);
            }
            Event::TakeGameTo(view) => {
                let shown = if view == View::Review {
                    usize::MAX
                } else {
                    game.play.shown()
                };
                cx.show(
                    view,
                    Document {
                        shown,
                        ..with_tags(game.play.to_saved(), cx)
                    }
                    .into(),
                );
            }
            Event::Learn(rules, idea) => {
                if rules != game.rules() {
                    game.choose_rules(rules, cx);
                }
                let task = [Mode::Lessons.id(), &unit_of(&idea)].join(" ");
                cx.show(
                    View::Practice,
                    Bookmark {
                        task,
                        ..Bookmark::default()
                    },
                );
            }
            Event::ShowLine(line) => {
                self.coaching.line = Some(*line);
                cx.open(Dialog::Line);
            }
            Event::ExportGame => self
                .files
                .export(&[with_tags(game.play.to_saved(), cx)], cx),
        }
    }

    fn hear(&mut self, reply: &Reply, game: &mut Playing, cx: &mut Context) {
        self.analysis.hear(reply);
        self.coaching.hear(reply, game, cx);
        self.archive.hear(reply, &mut self.files, cx);
        self.data.hear(reply, cx);
        self.players.hear(reply, cx);
        self.progress.hear(reply);
        self.files.hear(reply, &mut self.study, cx);
        self.practice.iter_mut().for_each(|it| it.hear(reply, cx));
        self.review.iter_mut().for_each(|it| it.hear(reply, cx));
        self.study.hear(reply, cx);
        self.collections
            .hear(reply, &mut self.files, &mut self.study, cx);
        self.printing.hear(reply, &mut self.collections.own, cx);
    }

    fn follow(&mut self, game: &mut Playing, cx: &mut Context) {
        self.archive.follow(cx);
        self.coaching.follow(game, cx);
        self.data.follow(cx);
        self.progress.follow(&game.play, cx);
        let slot = game.play.slot();
        if self.listed_for.replace(slot) != Some(slot) || cx.has_data_changed {
            self.message_games = other_message_games(slot, cx);
        }
        practice::follow(&mut self.practice, game.rules(), cx);
        review::follow(
            &mut self.review,
            &|cx| with_tags(game.play.to_saved(), cx),
            cx,
        );
        self.study.follow(game.rules(), cx);
        self.files.follow(&self.study, cx);
        self.collections.follow(&self.study, cx);
        self.printing
            .follow(&self.study, &mut self.collections.own, cx);
        self.analysis.follow(&self.study, cx);
        if cx.dialog != Some(Dialog::Quiz) {
            self.quiz.0.clear();
        }
        self.house_rules
            .take_if(|_| cx.dialog != Some(Dialog::HouseRules));
    }

    fn screen(&self, board: Board, cx: &Context) -> Option<&dyn Screen> {
        Some(match (board, cx.view()) {
            (Board::Dialog, _) if cx.dialog == Some(Dialog::Line) => self.coaching.line.as_ref()?,
            (Board::Dialog, _) => self.archive.replay.as_ref()?,
            (_, View::Practice) => self.practice.as_ref()?,
            (_, View::Review) => self.review.as_ref()?,
            _ => &self.study,
        })
    }

    fn screen_mut(&mut self, board: Board, cx: &Context) -> Option<&mut dyn Screen> {
        Some(match (board, cx.view()) {
            (Board::Dialog, _) if cx.dialog == Some(Dialog::Line) => self.coaching.line.as_mut()?,
            (Board::Dialog, _) => self.archive.replay.as_mut()?,
            (_, View::Practice) => self.practice.as_mut()?,
            (_, View::Review) => self.review.as_mut()?,
            _ => &mut self.study,
        })
    }
}
