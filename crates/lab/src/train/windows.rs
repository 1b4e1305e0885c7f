//! Where a new network looks for patterns.

use dame_engine::network::{self, Window};
use dame_rules::{Color, Rules};

const COLUMNS: u8 = 4;

/// Every block of eight playing squares that is four columns wide. Fewer, or larger ones, fit worse.
pub fn all(rules: &Rules) -> Vec<Window> {
    let (board, input) = (rules.board, network::inputs(rules));
    let rows = if board.is_orthogonal() { 2 } else { 4 };
    let places = |columns: u8, rows: u8| {
        (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)))
    };
    let window = |(left, top)| {
        let squares = places(COLUMNS, rows)
            .filter_map(|(column, row)| board.square_at(left + column, top + row))
            .map(|square| input(Color::White, 0, square) as u8);
        Window::try_from(Vec::from_iter(squares)).expect("a block has eight playing squares")
    };
    let corners = places(board.size() - COLUMNS + 1, board.size() - rows + 1);
    corners.map(window).collect()
}
