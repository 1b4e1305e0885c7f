//! A game with its tags, comments and variations.

use crate::{Game, Position, Route, Rules};
use std::fmt;
use std::ops::Index;

/// What is said about a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The comment that leads up to the move.
    pub before: String,
    /// A mark such as `!`, `?!` or `(?)`, or nothing.
    pub mark: String,
    /// Numbered glyphs, which PDN writes as `$14`.
    pub glyphs: Vec<u8>,
    /// The comment that follows the move.
    pub after: String,
}

/// A move's place in the count. It displays as `12.` or, for the second player, `12...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    /// The number that both sides' moves share.
    pub number: usize,
    /// Whether the move is by the side that moves second in these rules.
    pub second: bool,
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number.fmt(f)?;
        f.write_str(if self.second { "..." } else { "." })
    }
}

/// A position in a [`Record`], and the move that led to it.
#[derive(Clone, Debug)]
pub struct Node {
    parent: Option<usize>,
    children: Vec<usize>,
    route: Option<Route>,
    position: Position,
    next_number: usize,
    notes: Notes,
}

impl Node {
    /// The node before. The root has none.
    pub fn parent(&self) -> Option<usize> {
        self.parent
    }

    /// What follows: the line's own next move, then its alternatives.
    pub fn children(&self) -> &[usize] {
        &self.children
    }

    /// The move. The root has none, nor has a position that was set up in mid-game.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// The position after the move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What is said about the move, or at the root about the whole game.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }
}

/// One step through a [`Record`] in the order of print: a move, its alternatives, the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// The node with this id.
    Node(usize),
    /// A variation begins.
    Open,
    /// It ends.
    Close,
}

/// A tree of moves with tags and comments. Draws do not end its lines.
///
/// Nodes have ids, which last as long as the record. Index it with one to get the [`Node`]; every
/// method panics on an id that this record did not hand out.
///
/// ```
/// use dame_rules::{Record, Rules};
///
/// let rules = Rules::default();
/// let mut record = Record::new(rules, rules.start());
/// record.add(Record::ROOT, rules.read_move(&rules.start(), "22-18")?);
/// let other = record.add(Record::ROOT, rules.read_move(&rules.start(), "24-20")?);
/// record.promote(other);
/// assert_eq!(record.game_to(record.end_of(Record::ROOT)).written_moves(), ["24-20"]);
/// # Ok::<(), dame_rules::MoveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// Names and values, such as `White` and a player. A name may occur more than once.
    pub tags: Vec<(String, String)>,
    rules: Rules,
    nodes: Vec<Node>,
}

impl Record {
    /// The id of the start position.
    pub const ROOT: usize = 0;
    /// How deep the variations of a file may be nested.
    pub const DEEPEST: usize = 64;

    /// A record without moves.
    pub fn new(rules: Rules, start: Position) -> Self {
        Self::numbered_from(1, rules, start)
    }

    /// A record without moves, whose first will have this number.
    pub fn numbered_from(number: u16, rules: Rules, start: Position) -> Self {
        let mut record = Self {
            tags: Vec::new(),
            rules,
            nodes: Vec::new(),
        };
        record.push(None, None, start, number.into());
        record
    }

    /// The rules it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The value of the first tag with this name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(known, _)| known == name)?;
        Some(value)
    }

    /// Changes the first tag with this name, or adds one.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        match self.tags.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = value.to_owned(),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
    }

    /// What is said about a node's move, to be changed.
    pub fn notes_mut(&mut self, id: usize) -> &mut Notes {
        &mut self.nodes[id].notes
    }

    /// Adds a move, which must be legal after `parent`, as its last alternative.
    pub fn add(&mut self, parent: usize, route: Route) -> usize {
        let position = self.rules.play_unchecked(&self[parent].position, route.mv);
        let MoveNumber { number, second } = self.number_after(parent);
        self.push(
            Some(parent),
            Some(route),
            position,
            number + usize::from(second),
        )
    }

    /// Adds a position that no move leads to. The count of moves starts again.
    pub fn set_up(&mut self, parent: usize, position: Position) -> usize {
        self.push(Some(parent), None, position, 1)
    }

    /// Puts a node before its alternatives.
    pub fn promote(&mut self, id: usize) {
        if let Some(parent) = self.remove(id) {
            self.nodes[parent].children.insert(0, id);
        }
    }

    /// Takes a node and all that follows it out of the tree, and returns its parent. The root stays.
    pub fn remove(&mut self, id: usize) -> Option<usize> {
        let parent = self[id].parent?;
        self.nodes[parent].children.retain(|&child| child != id);
        Some(parent)
    }

    /// The number of a move made after this node.
    pub fn number_after(&self, id: usize) -> MoveNumber {
        MoveNumber {
            number: self[id].next_number,
            second: self[id].position.turn() != self.rules.starter,
        }
    }

    /// This node, and then the first child of each.
    pub fn line_from(&self, id: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(id), |&id| self[id].children.first().copied())
    }

    /// The last node of the line through this one.
    pub fn end_of(&self, id: usize) -> usize {
        self.line_from(id).last().unwrap_or(id)
    }

    /// The number of moves in the main line, by both sides together.
    pub fn plies(&self) -> usize {
        let line = self.line_from(Self::ROOT);
        line.filter(|&id| self[id].route.is_some()).count()
    }

    /// The game that leads to a node, from the start or else the last set-up.
    pub fn game_to(&self, mut id: usize) -> Game {
        let mut routes = Vec::new();
        while let (Some(route), Some(parent)) = (&self[id].route, self[id].parent) {
            routes.push(route);
            id = parent;
        }
        let mut game = Game::new(self.rules, self[id].position);
        for route in routes.into_iter().rev() {
            if game
                .play_text_past_draws(&self.rules.write_route(route))
                .is_err()
            {
                break;
            }
        }
        game
    }

    /// Everything but the root, in the order of print. A node comes after its parent.
    pub fn items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        // Each is an item to list, or a node whose children are still to be listed.
        let mut open = vec![Err(Self::ROOT)];
        while let Some(next) = open.pop() {
            match next {
                Ok(item) => items.push(item),
                Err(id) => {
                    let Some((&main, others)) = self[id].children.split_first() else {
                        continue;
                    };
                    open.push(Err(main));
                    for &other in others.iter().rev() {
                        let node = Item::Node(other);
                        open.extend([Ok(Item::Close), Err(other), Ok(node), Ok(Item::Open)]);
                    }
                    open.push(Ok(Item::Node(main)));
                }
            }
        }
        items
    }

    fn push(
        &mut self,
        parent: Option<usize>,
        route: Option<Route>,
        position: Position,
        next_number: usize,
    ) -> usize {
        let id = self.nodes.len();
        self.nodes.push(Node {
            parent,
            children: Vec::new(),
            route,
            position,
            next_number,
            notes: Notes::default(),
        });
        if let Some(parent) = parent {
            self.nodes[parent].children.push(id);
        }
        id
    }
}

impl Index<usize> for Record {
    type Output = Node;

    fn index(&self, id: usize) -> &Node {
        &self.nodes[id]
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut record = Self::new(*game.rules(), *game.start());
        let mut last = Self::ROOT;
        for route in game.routes() {
            last = record.add(last, route.clone());
        }
        record
    }
}
