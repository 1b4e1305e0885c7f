//! Rules that surprise people who learned another variant.

use crate::{Position, Route, Rules, Square};

/// Something in a legal move that other rules forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surprise {
    /// A man captured backwards.
    BackwardCapture,
    /// A king moved or captured from afar.
    FlyingKing,
    /// A man touched the far row during a capture and stayed a man.
    PassedFarRow,
    /// A man was crowned during a capture and went on as a king.
    CrownedInPassing,
    /// A piece that moves diagonally captured along a rank or file.
    StraightCapture,
}

impl Rules {
    /// The surprises in a move from `position`.
    pub fn surprises(&self, position: &Position, route: &Route) -> Vec<Surprise> {
        let side = position.turn();
        let on_far_row = |square: Square| self.board.far_row(side).contains(square);
        let mut king = position.all_kings().contains(route.mv.from);
        let mut found = Vec::new();
        for hop in route.squares.windows(2) {
            let ((from_column, from_row), (to_column, to_row)) =
                (self.board.place(hop[0]), self.board.place(hop[1]));
            let (across, along) = (from_column.abs_diff(to_column), from_row.abs_diff(to_row));
            let straight = across != along && !self.board.is_orthogonal();
            let steps = across.max(along) / if straight { 2 } else { 1 };
            let passing = !king && on_far_row(hop[0]);
            let crowned = passing && self.crowns_in_passing;
            king |= crowned;
            let seen = [
                (Surprise::PassedFarRow, passing && !route.mv.crowns),
                (Surprise::CrownedInPassing, crowned),
                (
                    Surprise::BackwardCapture,
                    !king && side.pick(to_row > from_row, to_row < from_row),
                ),
                (
                    Surprise::FlyingKing,
                    steps > if route.mv.is_capture() { 2 } else { 1 },
                ),
                (Surprise::StraightCapture, straight),
            ];
            for (surprise, happened) in seen {
                if happened && !found.contains(&surprise) {
                    found.push(surprise);
                }
            }
        }
        found
    }
}
