//! One study, and the one function that changes it.

use dame_files::MOST_SHOWN_MOVES;
use dame_rules::{Color, Game, Item, Node, Outcome, Record, Route, Rules};

use crate::choices::Opponent;
use crate::play::{Ply, Scene, Setup};

#[derive(Clone, Debug)]
pub struct Study {
    pub record: Record,
    /// The node that the board shows.
    pub at: usize,
    pub flipped: bool,
    /// Whether it holds work of the user's that exists nowhere else.
    pub edited: bool,
    /// The user's side and opponent, if it is one of their own games.
    pub seat: Option<(Color, Opponent)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
    /// To the alternative above or below the nearest move that has any.
    Up,
    Down,
}

#[derive(Clone, Debug)]
pub enum Action {
    Go(usize),
    Step(Step),
    Flip,
    /// Follows a move, and adds it if it is new.
    Play(Route),
    /// Puts the variation that the board is in before its alternatives.
    Promote,
    /// Removes the move shown, and all that follows.
    Delete,
    Comment(String),
    Mark(String),
    Tag(&'static str, String),
}

/// The study would grow past what a file may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

impl From<Record> for Study {
    fn from(record: Record) -> Self {
        Self {
            record,
            at: Record::ROOT,
            flipped: false,
            edited: false,
            seat: None,
        }
    }
}

impl Study {
    pub fn rules(&self) -> Rules {
        *self.record.rules()
    }

    pub fn node(&self) -> &Node {
        &self.record[self.at]
    }

    pub fn apply(&mut self, action: Action) -> Result<(), Full> {
        match action {
            Action::Go(id) => self.at = id,
            Action::Step(step) => self.at = self.target(step),
            Action::Flip => self.flipped = !self.flipped,
            Action::Play(route) => match self.child_with(&route) {
                Some(known) => self.at = known,
                None => {
                    let mut record = self.record.clone();
                    let id = record.add(self.at, route);
                    self.adopt(record)?;
                    self.at = id;
                }
            },
            Action::Promote => {
                if let Some(first) = self.branch() {
                    let mut record = self.record.clone();
                    record.promote(first);
                    self.adopt(record)?;
                }
            }
            Action::Delete => {
                let at = self.at;
                self.at = self.edit().remove(at).unwrap_or(at);
            }
            Action::Comment(comment) => self.edit_notes().after = comment,
            Action::Mark(mark) => self.edit_notes().mark = mark,
            Action::Tag(name, value) => self.edit().set_tag(name, &value),
        }
        Ok(())
    }

    /// Where a step leads. It is the node shown if there is nowhere to go.
    pub fn target(&self, step: Step) -> usize {
        let sideways = |offset| {
            let id = self.way_back().find(|&id| self.siblings(id).len() > 1)?;
            let place = self.siblings(id).iter().position(|&other| other == id)?;
            self.siblings(id)
                .get(place.checked_add_signed(offset)?)
                .copied()
        };
        let target = match step {
            Step::First => Some(Record::ROOT),
            Step::Back => self.node().parent(),
            Step::Forward => self.node().children().first().copied(),
            Step::Last => Some(self.record.end_of(self.at)),
            Step::Up => sideways(-1),
            Step::Down => sideways(1),
        };
        target.unwrap_or(self.at)
    }

    /// The first move of the variation that the board is in, unless it is in the main line.
    pub fn branch(&self) -> Option<usize> {
        self.way_back()
            .find(|&id| self.siblings(id).first().is_some_and(|&first| first != id))
    }

    /// A move and its alternatives.
    pub fn siblings(&self, id: usize) -> &[usize] {
        self.record[id]
            .parent()
            .map_or(&[], |parent| self.record[parent].children())
    }

    pub fn scene(&self) -> Scene {
        let node = self.node();
        let last = node.route().zip(node.parent()).map(|(route, parent)| Ply {
            before: *self.record[parent].position(),
            route: route.clone(),
        });
        Scene {
            last,
            flipped: self.flipped,
            ..Scene::new(self.rules(), *node.position())
        }
    }

    /// The game up to the position shown.
    pub fn game(&self) -> Game {
        self.record.game_to(self.at)
    }

    /// The same, to be played on. What lies past a draw that nobody claimed starts afresh.
    pub fn game_to_play(&self) -> Game {
        let game = self.game();
        let drawn = |plies| matches!(game.up_to(plies).outcome(), Some(Outcome::Draw(_)));
        if (0..=game.plies()).any(drawn) {
            Game::new(self.rules(), *game.position())
        } else {
            game
        }
    }

    /// What becomes of it under other rules: a bare position stays if it fits the board.
    pub fn under(&self, rules: Rules) -> Game {
        let (root, old) = (&self.record[Record::ROOT], self.rules());
        let is_bare = root.children().is_empty() && *root.position() != old.start();
        Game::new(
            rules,
            if is_bare && rules.board == old.board {
                *root.position()
            } else {
                rules.start()
            },
        )
    }

    /// The whole line that the board is in.
    pub fn line(&self) -> Game {
        self.record.game_to(self.target(Step::Last))
    }

    /// The main line. It counts as the user's own only while it is as they played it.
    pub fn to_review(&self) -> Setup {
        let seat = self.seat.filter(|_| !self.edited);
        Setup {
            game: self.record.game_to(self.record.end_of(Record::ROOT)),
            opponent: seat.map(|(_, opponent)| opponent),
            side: seat.and_then(|(side, opponent)| opponent.is_computer().then_some(side)),
        }
    }

    fn way_back(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.at), |&id| self.record[id].parent())
    }

    fn child_with(&self, route: &Route) -> Option<usize> {
        let same = |&id: &usize| self.record[id].route().map(Route::mv) == Some(route.mv());
        self.node().children().iter().copied().find(same)
    }

    fn edit(&mut self) -> &mut Record {
        self.edited = true;
        &mut self.record
    }

    fn edit_notes(&mut self) -> &mut dame_rules::Notes {
        let at = self.at;
        self.edit().notes_mut(at)
    }

    fn adopt(&mut self, record: Record) -> Result<(), Full> {
        let (mut depth, mut moves) = (0, 0);
        for item in record.items() {
            match item {
                Item::Open => depth += 1,
                Item::Close => depth -= 1,
                Item::Node(_) => moves += 1,
            }
            if depth > Record::DEEPEST || moves > MOST_SHOWN_MOVES {
                return Err(Full);
            }
        }
        *self.edit() = record;
        Ok(())
    }
}
