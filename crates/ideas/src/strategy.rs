//! What a move does for its side's position, or against it.

use dame_rules::{Board, Color, Move, Position, Rules, Square, Squares};

use crate::geometry::{
    advance, behind, distance, inset, is_central, is_past_the_middle, neighbours, safe_moves, wings,
};
use crate::{Idea, Sequel, Sighting};

/// Wings that differ by this many men are out of balance.
const LOPSIDED: usize = 2;
const FEWEST_FOR_WINGS: usize = 5;
/// An opponent with this many safe moves or fewer is short of them.
const FEW_MOVES: usize = 3;
/// In plies. A king that comes later is not what a move is for.
const LONGEST_RUN: usize = 8;

/// One move, with the positions on either side of it.
pub(crate) struct Change<'a> {
    rules: &'a Rules,
    board: &'a Board,
    side: Color,
    mv: Move,
    before: &'a Position,
    after: &'a Position,
}

type Feature<'a> = (Idea, fn(&Change<'a>) -> Option<Squares>);

impl Sequel {
    /// What the first move does for the mover's position, the most telling first. It takes an
    /// engine to say whether any of it matters.
    pub fn strategy(&self) -> Vec<Sighting> {
        let (side, now) = (self.mover(), self.now);
        if now == self.end() {
            return Vec::new();
        }
        let sight = |idea, marks: Option<Squares>| self.sight(idea, side, marks?, &[now]);
        let mut seen = Vec::from_iter(self.run(side).filter(|_| self.runs_at_once()));
        if !self.rests(now + 1) || self.captures(now) {
            seen.extend(self.trade());
            return seen;
        }
        let opponent = self.before(now + 1).pieces(!side);
        seen.extend(sight(
            Idea::Opposition,
            self.has_opposition(now).then_some(opponent),
        ));
        let features: [Feature; 12] = [
            (Idea::Crowning, Change::runs_free),
            (Idea::TrappedKing, Change::traps_king),
            (Idea::LongDiagonal, Change::takes_long_diagonal),
            (Idea::ActiveKing, Change::activates_king),
            (Idea::Restraint, Change::restrains),
            (Idea::Support, Change::supports),
            (Idea::Outpost, Change::crosses_the_middle),
            (Idea::Centre, Change::takes_centre),
            (Idea::EdgeFile, Change::goes_to_the_edge),
            (Idea::Chain, Change::forms_chain),
            (Idea::BothWings, Change::evens_wings),
            (Idea::Development, Change::develops),
        ];
        let change = self.change(now);
        let stays = (now + 1..self.end()).all(|ply| !self.mv(ply).victims.contains(change.mv.to));
        let unseen = features.into_iter().skip(usize::from(self.runs_at_once()));
        for (idea, test) in unseen {
            seen.extend(
                sight(idea, test(&change))
                    .filter(|_| stays || !matches!(idea, Idea::Outpost | Idea::Crowning)),
            );
        }
        seen.extend(sight(Idea::Threat, self.threatened(now)));
        seen
    }

    /// What the first move gives up. The pictures are of the position after it.
    pub fn neglect(&self) -> Vec<Sighting> {
        let (side, now) = (self.mover(), self.now);
        if now == self.end() {
            return Vec::new();
        }
        let features: [Feature; 5] = [
            (Idea::LongDiagonal, Change::leaves_long_diagonal),
            (Idea::BackRow, Change::opens_back_row),
            (Idea::Support, Change::isolates),
            (Idea::Centre, Change::goes_to_the_edge),
            (Idea::BothWings, Change::thins_wing),
        ];
        let change = self.change(now);
        // A trade opens the back row if the recapture comes from there.
        let recaptures = (now + 2..self.end())
            .step_by(2)
            .take_while(|&ply| self.captures(ply - 1) && self.captures(ply));
        let drawn_out = recaptures
            .filter_map(|ply| self.change(ply).opens_back_row())
            .take(1);
        (features.into_iter())
            .filter_map(|(idea, test)| Some((idea, test(&change)?)))
            .chain(drawn_out.map(|man| (Idea::BackRow, man)))
            .filter_map(|(idea, marks)| self.sight(idea, side, marks, &[now]))
            .collect()
    }

    /// What else it gives up, which is common and says less.
    pub fn concessions(&self) -> Vec<Sighting> {
        let (side, now) = (self.mover(), self.now);
        if now == self.end() || self.captures(now) {
            return Vec::new();
        }
        let features: [Feature; 2] = [
            (Idea::Restraint, Change::cramps_own_side),
            (Idea::Chain, Change::breaks_chain),
        ];
        let change = self.change(now);
        (features.into_iter())
            .filter_map(|(idea, test)| self.sight(idea, side, test(&change)?, &[now]))
            .collect()
    }

    /// The way of a man of `side` to the far row, where it stays a king to the end of the line.
    pub fn run(&self, side: Color) -> Option<Sighting> {
        let (first, crowning) = (self.first(side), self.crowning(side)?);
        let runner = self.trace(self.mv(crowning).from, crowning, first);
        let own = (first..=crowning).step_by(2);
        let plies: Vec<usize> =
            (own.filter(|&ply| self.trace(self.mv(ply).from, ply, first) == runner)).collect();
        self.sight(Idea::Crowning, side, runner.into(), &plies)
    }

    fn runs_at_once(&self) -> bool {
        self.crowning(self.mover()).is_some_and(|ply| {
            let runner = self.trace(self.mv(ply).from, ply, self.now);
            runner == self.mv(self.now).from && ply <= self.now + LONGEST_RUN
        })
    }

    /// What an even trade that begins with the first move is good for.
    fn trade(&self) -> Option<Sighting> {
        let (side, now) = (self.mover(), self.now);
        let end = (now + 1..=self.end()).find(|&ply| self.rests(ply))?;
        let (tally, before) = (self.tally(side, now, end), self.before(now));
        if tally.balance != 0 || tally.exchange.taken.pieces() == 0 {
            return None;
        }
        let own = (now..end).step_by(2);
        let victims = own.fold(Squares::NONE, |all, ply| all | self.victims(ply, side));
        let intrudes = |&man: &Square| is_past_the_middle(self.rules().board, !side, man);
        let intruders: Squares = (victims & before.men(!side)).filter(intrudes).collect();
        let plies: Vec<usize> = (now..end).take(3).collect();
        let is_ahead = before.pieces(side).len() > before.pieces(!side).len()
            && before.kings(side).len() >= before.kings(!side).len();
        if is_ahead {
            self.sight(Idea::TradeWhenAhead, side, victims, &plies)
        } else if !intruders.is_empty() {
            self.sight(Idea::TradeIntruder, side, intruders, &plies)
        } else {
            let last = self.mv(end - 1);
            let rows = |square| advance(self.rules().board, side, square);
            let goes_forward = self.before(end - 1).men(side).contains(last.from)
                && rows(last.to) > rows(last.from);
            self.sight(Idea::TradeForward, side, victims, &plies)
                .filter(|_| goes_forward)
        }
    }

    pub(crate) fn change(&self, ply: usize) -> Change<'_> {
        Change {
            rules: self.rules(),
            board: self.rules().board,
            side: self.before(ply).turn(),
            mv: self.mv(ply),
            before: self.before(ply),
            after: self.before(ply + 1),
        }
    }
}

fn some(squares: Squares) -> Option<Squares> {
    (!squares.is_empty()).then_some(squares)
}

/// Whether a side notices that it has fewer safe moves.
fn is_felt(before: usize, after: usize) -> bool {
    after + 2 <= before || (after < before && after <= FEW_MOVES)
}

impl Change<'_> {
    fn is_by_man(&self) -> bool {
        self.before.men(self.side).contains(self.mv.from)
    }

    /// The other men of the mover.
    fn friends(&self) -> Squares {
        self.before.men(self.side) & !Squares::from(self.mv.from)
    }

    fn advance(&self, square: Square) -> u8 {
        advance(self.board, self.side, square)
    }

    fn is_advanced(&self, square: Square) -> bool {
        self.advance(square) + 1 >= self.board.size() / 2
    }

    fn backers(&self, position: &Position, man: Square) -> Squares {
        behind(self.board, self.side, man) & position.men(self.side)
    }

    fn is_alone(&self, position: &Position, man: Square) -> bool {
        (neighbours(self.board, man.into()) & position.men(self.side)).is_empty()
    }

    /// Where the opponent's safe moves start, before and after.
    fn opponents_safe_moves(&self) -> Option<[Vec<Square>; 2]> {
        let waiting = self.before.passed();
        let starts = |at| {
            safe_moves(self.rules, at)
                .iter()
                .map(|mv| mv.from)
                .collect()
        };
        // With a capture in the air, moves are unsafe for another reason.
        let is_calm = |at| self.rules.capturers(at).is_empty();
        let again = self.after.passed();
        (is_calm(&waiting) && is_calm(&again)).then(|| [starts(&waiting), starts(self.after)])
    }

    pub fn traps_king(&self) -> Option<Squares> {
        let kings = some(self.after.kings(!self.side))?;
        let [before, after] = self.opponents_safe_moves()?;
        some(
            kings
                .filter(|king| before.contains(king) && !after.contains(king))
                .collect(),
        )
    }

    fn restrains(&self) -> Option<Squares> {
        let [before, after] = self.opponents_safe_moves()?;
        let held: Squares = before
            .iter()
            .filter(|it| !after.contains(it))
            .copied()
            .collect();
        some(held).filter(|_| is_felt(before.len(), after.len()))
    }

    /// The mover's pieces that have no safe move any more, if it has fewer such moves in all.
    fn cramps_own_side(&self) -> Option<Squares> {
        let again = self.after.passed();
        let is_calm = |at| self.rules.capturers(at).is_empty();
        (is_calm(self.after) && is_calm(&again)).then_some(())?;
        let [before, after] = [self.before, &again].map(|at| safe_moves(self.rules, at));
        let starts = |moves: &[Move]| moves.iter().map(|mv| mv.from).collect::<Squares>();
        let free = starts(&before) & !Squares::from(self.mv.from) | self.mv.to.into();
        some(free & !starts(&after)).filter(|_| is_felt(before.len(), after.len()))
    }

    fn holds_long_diagonal(&self, position: &Position) -> bool {
        !(position.kings(self.side) & self.board.long_diagonal()).is_empty()
    }

    pub fn takes_long_diagonal(&self) -> Option<Squares> {
        (!self.holds_long_diagonal(self.before) && self.holds_long_diagonal(self.after))
            .then(|| self.board.long_diagonal())
    }

    fn leaves_long_diagonal(&self) -> Option<Squares> {
        (self.holds_long_diagonal(self.before) && !self.holds_long_diagonal(self.after))
            .then(|| self.board.long_diagonal())
    }

    pub fn activates_king(&self) -> Option<Squares> {
        let (Move { from, to, .. }, board) = (self.mv, self.board);
        let prey = self.before.pieces(!self.side);
        let centralises = is_central(board, to) && !is_central(board, from);
        let closes_in =
            !self.rules.kings_fly() && distance(board, to, prey) < distance(board, from, prey);
        let leaves_far_row = !self.rules.kings_fly() && board.far_row(self.side).contains(from);
        (!self.is_by_man() && (centralises || closes_in || leaves_far_row)).then(|| from.into())
    }

    fn supports(&self) -> Option<Squares> {
        let gains_backing = |&man: &Square| {
            self.is_advanced(man)
                && self.backers(self.after, man).len() > self.backers(self.before, man).len()
        };
        let is_joined = |&man: &Square| {
            let is_in_front = self.advance(man) >= self.advance(self.mv.to).max(2);
            is_in_front && self.is_alone(self.before, man) && !self.is_alone(self.after, man)
        };
        some(
            self.friends()
                .filter(|man| gains_backing(man) || is_joined(man))
                .collect(),
        )
    }

    fn isolates(&self) -> Option<Squares> {
        let men = self.after.men(self.side);

        let is_cut_off = |&man: &Square| {
            let was = if man == self.mv.to { self.mv.from } else { man };
            self.is_advanced(man)
                && self.is_alone(self.after, man)
                && !self.is_alone(self.before, was)
        };
        some(men.filter(is_cut_off).collect())
    }

    /// A man goes on towards the far row, with no enemy left in the rows ahead that it can reach.
    fn runs_free(&self) -> Option<Squares> {
        let (to, board) = (self.mv.to, self.board);
        let can_meet = |enemy: Square| {
            let across = board.place(enemy).0.abs_diff(board.place(to).0);
            self.advance(enemy) >= self.advance(to) + across.saturating_sub(2).max(1)
        };
        let goes_on = self.is_by_man() && self.advance(to) > self.advance(self.mv.from);
        (goes_on
            && is_past_the_middle(board, self.side, to)
            && self.after.kings(!self.side).is_empty()
            && !self.after.men(!self.side).any(can_meet))
        .then(|| self.mv.from.into())
    }

    fn crosses_the_middle(&self) -> Option<Squares> {
        let is_past = |square| is_past_the_middle(self.board, self.side, square);
        (self.is_by_man() && is_past(self.mv.to) && !is_past(self.mv.from))
            .then(|| self.mv.to.into())
            .filter(|_| inset(self.board, self.mv.to) > 0)
    }

    fn takes_centre(&self) -> Option<Squares> {
        let (Move { from, to, .. }, board) = (self.mv, self.board);
        let enters = is_central(board, to) && !is_central(board, from);
        // On the large board, the file beside the edge is still far from the centre.
        let nears = inset(board, to) > inset(board, from).max(board.size() / 10)
            && (2..board.size() - 2).contains(&self.advance(to));
        (self.is_by_man() && !self.mv.crowns && (enters || nears)).then(|| to.into())
    }

    fn goes_to_the_edge(&self) -> Option<Squares> {
        (self.is_by_man() && !self.mv.crowns && inset(self.board, self.mv.to) == 0)
            .then(|| self.mv.to.into())
    }

    /// The men that stand in a line of three.
    fn chained(&self, position: &Position) -> Squares {
        let men = position.men(self.side);
        (self.board.man_steps(self.side).iter()).fold(Squares::NONE, |all, line| {
            let middles = men & line.step(men) & line.step_back(men);
            all | middles | line.step(middles) | line.step_back(middles)
        })
    }

    fn forms_chain(&self) -> Option<Squares> {
        let (men, here) = (self.after.men(self.side), Squares::from(self.mv.to));
        let grows = self.chained(self.after).len() > self.chained(self.before).len();
        let mut lines = self.board.man_steps(self.side).iter().flat_map(|line| {
            [line.step_back(here), here, line.step(here)]
                .map(|middle| line.step_back(middle) | middle | line.step(middle))
        });
        lines.find(|&three| grows && (three & men).len() == 3)
    }

    fn breaks_chain(&self) -> Option<Squares> {
        let (before, after) = (self.chained(self.before), self.chained(self.after));
        some(before & !after & self.friends()).filter(|_| after.len() < before.len())
    }

    /// By how many men the wings differ, and the men on the thinner one.
    fn imbalance(&self, position: &Position) -> (usize, Squares) {
        let [left, right] = wings(self.board).map(|wing| wing & position.men(self.side));
        let thin = if left.len() < right.len() {
            left
        } else {
            right
        };
        let has_wings = position.men(self.side).len() >= FEWEST_FOR_WINGS;
        (
            left.len().abs_diff(right.len()) * usize::from(has_wings),
            thin,
        )
    }

    fn evens_wings(&self) -> Option<Squares> {
        let ((before, thin), (after, _)) =
            (self.imbalance(self.before), self.imbalance(self.after));
        (before >= LOPSIDED && after < before && !self.mv.crowns).then_some(thin)
    }

    fn thins_wing(&self) -> Option<Squares> {
        let ((before, was), (after, thin)) =
            (self.imbalance(self.before), self.imbalance(self.after));
        (after > LOPSIDED && after > before && was.contains(self.mv.from)).then_some(thin)
    }

    fn develops(&self) -> Option<Squares> {
        let Move { from, to, .. } = self.mv;
        let is_ahead = |&man: &Square| self.advance(man) > self.advance(from);
        let ahead: Squares = self.friends().filter(is_ahead).collect();
        let is_rear = 2 * ahead.len() >= self.friends().len() && !self.is_advanced(from);
        some(neighbours(self.board, to.into()) & ahead)
            .filter(|_| self.is_by_man() && is_rear && self.advance(to) > self.advance(from))
    }

    fn opens_back_row(&self) -> Option<Squares> {
        let leaves = self.is_by_man() && self.advance(self.mv.from) == 0;
        let is_near = |man| is_past_the_middle(self.board, !self.side, man);
        (leaves && self.before.men(!self.side).any(is_near)).then(|| self.mv.from.into())
    }
}
