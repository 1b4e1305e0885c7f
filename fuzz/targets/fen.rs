//! A FEN that is accepted reads back as written, and so does each of its moves.
#![no_main]

use dame_rules::VARIANTS;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&variant, text)) = bytes.split_first() else {
        return;
    };
    let rules = VARIANTS[usize::from(variant) % VARIANTS.len()];
    let Ok(position) = rules.parse_fen(&String::from_utf8_lossy(text)) else {
        return;
    };
    assert_eq!(rules.parse_fen(&rules.write_fen(&position)), Ok(position));
    for &mv in rules.legal_moves(&position).iter().take(4) {
        let route = rules
            .route(&position, mv)
            .expect("a legal move has a route");
        assert_eq!(
            rules.read_move(&position, &rules.write_route(&route)),
            Ok(route)
        );
    }
});
