//! Numbering the positions that have the same pieces.

use dame_rules::{Board, Color, Position, Rules, Squares};

/// The most pieces of one kind in a table.
const MOST_ALIKE: usize = 3;
pub(super) const CLASSES: usize = 1 << 8;

/// How many own men, own kings, enemy men and enemy kings there are, for the side to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Class([usize; 4]);

impl Class {
    /// Every class with both sides on the board, each after all that its moves can lead to.
    pub fn up_to(pieces: usize) -> Vec<Self> {
        let all = (0..CLASSES).map(|code| Self([6, 4, 2, 0].map(|shift| code >> shift & 3)));
        let mut classes: Vec<Self> = all
            .filter(|&Self([a, b, c, d])| a + b > 0 && c + d > 0 && a + b + c + d <= pieces)
            .collect();
        classes.sort_by_key(|class| (class.pieces(), class.pieces() - class.kings()));
        classes
    }

    pub fn code(self) -> usize {
        self.0.iter().fold(0, |code, count| code << 2 | count)
    }

    pub fn pieces(self) -> usize {
        self.0.iter().sum()
    }

    pub fn kings(self) -> usize {
        self.0[1] + self.0[3]
    }

    /// The class after a move that changes no piece.
    pub fn mirror(self) -> Self {
        let Self([a, b, c, d]) = self;
        Self([c, d, a, b])
    }
}

pub(super) struct Index {
    board: &'static Board,
    /// What each square adds to a set's rank as its first, second or third square.
    ranks: [[u32; 64]; MOST_ALIKE],
    /// The sets of each size, by rank.
    sets: [Vec<Squares>; MOST_ALIKE + 1],
}

impl Index {
    pub fn new(board: &'static Board) -> Self {
        let mut ranks = [[0; 64]; MOST_ALIKE];
        let mut sets = [vec![Squares::NONE], Vec::new(), Vec::new(), Vec::new()];
        for square in board.squares() {
            for size in (0..MOST_ALIKE).rev() {
                ranks[size][square.index()] = sets[size + 1].len() as u32;
                let larger: Vec<Squares> =
                    sets[size].iter().map(|&set| set | square.into()).collect();
                sets[size + 1].extend(larger);
            }
        }
        Self { board, ranks, sets }
    }

    pub fn size(&self, class: Class) -> usize {
        class
            .0
            .iter()
            .map(|&count| self.sets[count].len())
            .product()
    }

    /// Black's positions are turned round, and share White's entries.
    #[inline]
    pub fn locate(&self, position: &Position) -> (Class, usize) {
        let turn = position.turn();
        let seen = |set| turn.pick(set, self.board.turn_round(set));
        let (own, enemy) = (seen(position.pieces(turn)), seen(position.pieces(!turn)));
        let kings = seen(position.all_kings());
        let groups = [own & !kings, own & kings, enemy & !kings, enemy & kings];
        let place = groups.iter().fold(0, |place, &group| {
            let ranks = group
                .zip(&self.ranks)
                .map(|(square, ranks)| ranks[square.index()]);
            place * self.sets[group.len()].len() + ranks.sum::<u32>() as usize
        });
        (Class(groups.map(Squares::len)), place)
    }

    /// `None` where pieces would share a square, or a man would stand on its far row.
    #[inline]
    pub fn position(&self, rules: &Rules, class: Class, place: usize) -> Option<Position> {
        let mut groups = [Squares::NONE; 4];
        let mut rest = place as u32;
        for (group, &count) in groups.iter_mut().zip(&class.0).rev() {
            let sets = &self.sets[count];
            *group = sets[(rest % sets.len() as u32) as usize];
            rest /= sets.len() as u32;
        }
        let [own_men, own_kings, enemy_men, enemy_kings] = groups;
        let (own, enemy) = (own_men | own_kings, enemy_men | enemy_kings);
        let uncrowned = own_men & self.board.far_row(Color::White)
            | enemy_men & self.board.far_row(Color::Black);
        ((own | enemy).len() == class.pieces() && uncrowned.is_empty())
            .then(|| rules.position(Color::White, own, enemy, own_kings | enemy_kings))
    }
}
