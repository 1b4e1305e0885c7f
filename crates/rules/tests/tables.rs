//! Legal moves and perft counts from the tables in `data/`.

use dame_rules::{Position, Rules};

fn rows(table: &'static str) -> impl Iterator<Item = (Rules, Position, Vec<&'static str>)> {
    table.lines().skip(1).map(|line| {
        let cells: Vec<&str> = line.split('\t').collect();
        let rules: Rules = cells[0].parse().unwrap();
        (rules, rules.parse_fen(cells[1]).unwrap(), cells)
    })
}

#[test]
fn edge_positions_have_exactly_their_moves() {
    for (rules, position, row) in rows(include_str!("data/moves.tsv")) {
        assert_eq!(
            rules.write_moves(&rules.legal_moves(&position)),
            row[2],
            "{row:?}"
        );
        for text in row[2].split(' ').filter(|&text| text != "none") {
            let route = rules.read_move(&position, text).unwrap();
            assert_eq!(rules.write_move(route.mv()), text, "{row:?}");
        }
    }
}

#[test]
fn perft_counts_hold() {
    for (rules, position, row) in rows(include_str!("data/perft.tsv")) {
        assert_eq!(
            rules.perft(&position, row[2].parse().unwrap()).to_string(),
            row[3],
            "{row:?}"
        );
    }
}

#[test]
fn thousands_of_routes_merge_into_few_moves() {
    let rules: Rules = "turkish".parse().unwrap();
    let fen = "W:WKh8:BKa6,Kb6,Kc3,Kc7,Kc8,Kd2,Kd6,Ke6,Kf1,Kf2,Kf5,Kf8,Kg4,Kg7,Kh3,Kh6";
    assert_eq!(rules.legal_moves(&rules.parse_fen(fen).unwrap()).len(), 62);
}
