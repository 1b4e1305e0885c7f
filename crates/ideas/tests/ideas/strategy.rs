use dame_ideas::Step;

use crate::{ids, line};

/// Variant, position, line, what its first move does, and what it gives up.
const EXAMPLES: &str = "
brazilian | W:W22,29:B1,4 | 22-18 | centre |
brazilian | W:W21,22,25,29,30:B1,4 | 22-18 | centre both-wings | support
brazilian | W:W24,27,32:B1,4 | 24-20 | | support centre
brazilian | W:W18,26:B1,4 | 26-23 | support centre development |
brazilian | W:W18,22:B1,4 | 18-14 4-8 | outpost | support
brazilian | W:W22,25,28,32:B1,4 | 32-27 | |
brazilian | W:W22,29,30:B1,4 | 30-25 | support chain development |
brazilian | W:W21,25,26,29:B1,4 | 26-23 | centre |
brazilian | W:W17,21,25,29:B1,4 | 25-22 | support centre development |
brazilian | W:W30,31:B1,17 | 31-27 | | back-row
brazilian | W:W30,31:B1,10 | 31-27 | |
brazilian | W:W9,32:B12,16 | 9-6 | crowning |
brazilian | W:WK30:BK1,12 | 30-25 | long-diagonal |
brazilian | W:WK25:BK1,12 | 25-30 | | long-diagonal
english | W:WK30:BK1 | 30-25 | active-king |
english | W:WK22:B13 | 22-18 | |
english | W:WK15:BK12 | 15-11 | opposition trapped-king active-king restraint |
english | W:WK18:BK29 | 18-22 | opposition trapped-king active-king restraint |
english | W:W22,25,29,32:B1,14 | 22-18 14x23 | | support
english | W:W22,27,31,32:B1,14 | 22-18 14x23 27x18 | trade-when-ahead |
english | W:W22,27,32:B1,2,14 | 22-18 14x23 27x18 | trade-forward |
english | W:W26,30,31:B1,2,17 | 26-22 17x26 31x22 | trade-intruder | back-row
international | W:W35:B1 | 35-30 | |
antidraughts | W:W32:B1 | 32-28 | |
turkish | W:Wb3:Bh7,b7 | b3-c3 | |
turkish | W:Wb3:Bh7,b7 | b3-a3 | edge-file |
turkish | W:Wa3:Bh7,b7 | a3-a4 | edge-file |
";

#[test]
fn a_move_is_credited_and_blamed_only_for_what_it_changes() {
    let mut wrong = Vec::new();
    for row in EXAMPLES.trim().lines() {
        let row: Vec<&str> = row.split('|').map(str::trim).collect();
        let line = line(row[0], row[1], row[2]);
        let seen = [ids(line.strategy()), ids(line.neglect())];
        if seen != row[3..] {
            wrong.push(format!("{row:?}: {seen:?}"));
        }
    }
    assert_eq!(wrong.join("\n"), "");
}

#[test]
fn a_plan_is_the_stages_of_a_line_that_wins() {
    let plan = |moves| line("english", "W:WK15:BK29", moves).plan().0;
    assert_eq!(plan("15-18 29-25 18-14 25-22"), []);
    let plan = line("english", "W:WK18:BK29", "18-22 29-25 22x29").plan();
    assert_eq!(plan.0, [Step::Confine, Step::Capture]);
    assert_eq!(ids(plan.1), "opposition");
}

#[test]
fn a_move_may_break_a_chain_or_cramp_its_own_side() {
    let conceded = |fen, moves| ids(line("english", fen, moves).concessions());
    assert_eq!(conceded("W:W22,25,29:B1,4", "22-17"), "chain");
    assert_eq!(conceded("W:W22,25,29,32:B1,4", "32-27"), "");
    assert_eq!(conceded("W:W29,30:B1,4", "30-25"), "restraint");
    assert_eq!(conceded("W:W29,30:B1,4", "30-26"), "");
}
