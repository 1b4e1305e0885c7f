//! The spellings of a FEN that are read, and the fault named in those that are not.

use dame_rules::{Color, FenError, Rules, SquareName};

#[test]
fn loose_spellings_are_read() {
    let rules = Rules::default();
    for text in [
        "W:W21,22,K23:B1,K2",
        "W:BK2,1:WK23,22,21",
        "w:w21-22,k23:b1,k2",
        " W : W 21 – 22 , K 23 : B 1 , K2 . ",
        "W:Wa3,c3,Ke3:Bb8,Kd8",
        "W:W21,22,K23,:B01,K02:H0:F2",
        "?:W21,22,K23:B1,K2",
        "\u{feff}W:W21,22,K23:B1,K2\r\n",
        "FEN: „W:W21,22,K23:B1,K2“",
        "[FEN \"W:W21,22,K23:B1,K2\"]",
    ] {
        let read = rules
            .parse_fen(text)
            .map(|position| rules.write_fen(&position));
        assert_eq!(read.as_deref(), Ok("W:W21,22,K23:B1,K2"), "{text}");
    }
    assert_eq!(rules.parse_fen("Start"), rules.parse_fen("W:W21-32:B1-12"));
    assert_eq!(rules.write_fen(&rules.parse_fen("B:W:B").unwrap()), "B:W:B");
}

#[test]
fn each_fault_is_named() {
    use FenError::*;
    let name = |text| SquareName::parse(text).unwrap();
    let part = |text: &str| Unreadable(text.to_owned());
    for (text, fault, words) in [
        ("", SideToMove, "side to move"),
        ("W21:B1", SideToMove, "side to move"),
        ("rnbqkbnr/pppppppp/8/8 w", SideToMove, "side to move"),
        ("W", MissingList(Color::White), "white"),
        ("W:W21", MissingList(Color::Black), "black"),
        ("W:W21:W22:B1", RepeatedList(Color::White), "white"),
        ("W:W21:B1:B2", RepeatedList(Color::Black), "black"),
        ("W:W21:X1", part("X1"), "X1"),
        ("W:W21:Ä1", part("Ä1"), "Ä1"),
        ("W:WK:B1", part("K"), "\"K\""),
        ("W:W21 22:B1", part("21 22"), "21 22"),
        ("W:W32-21:B1", part("32-21"), "32-21"),
        ("W:W21-:B1", part("21-"), "21-"),
        ("W:Wa1-c3:B1", part("a1-c3"), "a1-c3"),
        ("W:W21:B1\"]", part("1\"]"), "1\"]"),
        ("W:W\"21\":B1", part("\"21\""), "21"),
        ("W:W256:B1", part("256"), "256"),
        ("W:W0:B1", UnknownSquare(name("0")), "0"),
        ("W:W21-255:B1", UnknownSquare(name("33")), "33"),
        ("W:Wa2:B1", UnknownSquare(name("a2")), "a2"),
        ("W:Wa9:B1", UnknownSquare(name("a9")), "a9"),
        ("W:Wb0:B1", UnknownSquare(name("b0")), "b0"),
        ("W:W21,K21:B1", RepeatedSquare(name("21")), "21"),
        ("W:W12-32:B1-12", RepeatedSquare(name("12")), "12"),
        ("W:W29,a1:B1", RepeatedSquare(name("a1")), "a1"),
    ] {
        assert!(fault.to_string().contains(words), "{fault}");
        assert_eq!(Rules::default().parse_fen(text), Err(fault), "{text}");
    }
}

#[test]
fn a_quoted_fault_is_short_and_on_one_line() {
    let text = format!("W:W{}:B1", "ü\n".repeat(1000));
    let fault = FenError::Unreadable("ü".repeat(20));
    assert_eq!(Rules::default().parse_fen(&text), Err(fault));
}

#[test]
fn a_damaged_fen_is_refused_or_gives_a_sound_position() {
    let signs: Vec<char> = "WBKHFah0159:,-. \"–ü".chars().collect();
    let mut rng = fastrand::Rng::with_seed(4);
    for rules in dame_rules::VARIANTS {
        let sound: Vec<char> = rules.write_fen(&rules.start()).chars().collect();
        for _ in 0..500 {
            let mut text = sound.clone();
            let at = rng.usize(..text.len());
            let damage: Vec<char> = (0..rng.usize(..=2))
                .map(|_| signs[rng.usize(..signs.len())])
                .collect();
            text.splice(at..rng.usize(at..=text.len().min(at + 3)), damage);
            let text = String::from_iter(text);
            if let Ok(position) = rules.parse_fen(&text) {
                assert_eq!(
                    rules.parse_fen(&rules.write_fen(&position)),
                    Ok(position),
                    "{text}"
                );
            }
        }
    }
}
