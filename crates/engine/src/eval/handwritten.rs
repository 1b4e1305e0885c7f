//! Rules of thumb for where pieces stand.

use dame_rules::{Color, Goal, Position, Rules, Squares};

const HOME_ROW_GUARD: i32 = 8;
const SUPPORTED_MAN: i32 = 2;
const FREE_STEP: i32 = 2;
const GIVEAWAY_FREE_STEP: i32 = 12;
const NEAR_CROWNING: [i32; 3] = [40, 16, 6];

/// How much better the side to move has placed its pieces.
pub fn placement(rules: &Rules, position: &Position) -> i32 {
    of_side(rules, position, position.turn()) - of_side(rules, position, !position.turn())
}

fn of_side(rules: &Rules, position: &Position, side: Color) -> i32 {
    let board = rules.board;
    let count = |squares: Squares| squares.len() as i32;
    let men = position.men(side);
    let (mut steps, mut supported) = (0, 0);
    for line in board.man_steps(side) {
        steps += count(line.step(men) & !position.occupied());
        supported += count(line.step(men) & men);
    }
    for line in board.king_steps() {
        steps += count(line.step(position.kings(side)) & !position.occupied());
    }
    if rules.goal == Goal::Giveaway {
        // The side with spare moves chooses when the giving starts.
        return GIVEAWAY_FREE_STEP * steps;
    }
    let near_crowning: i32 = (1..)
        .zip(NEAR_CROWNING)
        .map(|(rows_left, bonus)| bonus * count(men & board.row(!side, rows_left)))
        .sum();
    let guards = if position.men(!side).is_empty() {
        0
    } else {
        count(men & board.row(side, rules.first_row))
    };
    FREE_STEP * steps + SUPPORTED_MAN * supported + HOME_ROW_GUARD * guards + near_crowning
}
