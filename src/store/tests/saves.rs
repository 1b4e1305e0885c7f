use super::*;

#[test]
fn a_save_comes_back_with_its_revision_and_dates() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    save(&mut tab, game("a", &OPENING[..1]));
    save(&mut tab, game("a", &OPENING));
    let loaded = browser.tab().load(BRAZILIAN).unwrap();
    let expected = Document {
        revision: 2,
        started: 0,
        updated: 1,
        ..game("a", &OPENING)
    };
    assert_eq!(loaded, expected);
}

#[test]
fn every_named_variant_has_a_slot_that_a_backup_finds() {
    for rules in dame_rules::Rules::named() {
        let slot = Slot::Variant(rules.id);
        assert_eq!(Slot::from_key(&slot.key()), Some(slot));
    }
}

#[test]
fn opening_writes_nothing() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    assert_eq!(tab.load(BRAZILIAN), None);
    tab.settings();
    assert!(browser.keys().is_empty());
}

#[test]
fn a_tab_that_is_behind_cannot_undo_the_other() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.tab(), browser.tab());
    second.load(BRAZILIAN);
    save(&mut first, game("a", &OPENING));
    assert!(second.is_stale(BRAZILIAN) && !first.is_stale(BRAZILIAN));
    assert_eq!(
        try_save(&mut second, BRAZILIAN, game("b", &["21-17"])),
        Err(Conflict)
    );
    assert_eq!(moves(&mut second), OPENING);
    assert_eq!(
        try_save(&mut second, BRAZILIAN, game("b", &["21-17"])),
        Ok(())
    );
}

#[test]
fn the_first_result_stands_and_counts_once() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    save(&mut tab, resigned("a", Color::White));
    save(&mut browser.tab(), resigned("a", Color::White));
    save(&mut tab, game("a", &OPENING[..2]));
    save(&mut tab, resigned("a", Color::Black));
    assert_eq!(score(&mut browser.tab()), [0, 0, 1]);
    let [only] = &archived(&tab)[..] else {
        panic!("one archived game")
    };
    assert_eq!(only.winner(), Some(Some(Color::Black)));
}

#[test]
fn wins_with_help_are_told_apart() {
    let mut tab = Browser::default().tab();
    save(&mut tab, resigned("a", Color::Black));
    save(
        &mut tab,
        Document {
            helped: true,
            ..resigned("b", Color::Black)
        },
    );
    try_save(&mut tab, Slot::Link, game("c", &[])).unwrap();
    try_save(&mut tab, Slot::Link, resigned("c", Color::Black)).unwrap();
    let tally = tab.tallies(&Rules::default())[Opponent::Easy as usize];
    assert_eq!((tally.wins, tally.helped_wins), (3, 2));
    assert_eq!(
        tab.tallies(&"english".parse().unwrap()),
        [Tally::default(); Opponent::ALL.len()]
    );
    let recent = tab.recent_scores(&Rules::default(), Opponent::Easy);
    assert_eq!(recent, [(Score::Win, true), (Score::Win, false)]);
    assert_eq!(tab.recent_scores(&Rules::default(), Opponent::Hard), []);
}

#[test]
fn a_link_to_a_finished_game_counts_for_nothing() {
    let mut tab = Browser::default().tab();
    for _ in 0..2 {
        try_save(&mut tab, Slot::Link, resigned("a", Color::Black)).unwrap();
    }
    assert_eq!(score(&mut tab), [0, 0, 0]);
}

#[test]
fn a_new_link_archives_the_last_one_if_it_was_played() {
    let mut tab = Browser::default().tab();
    for (id, plies) in [("looked at", 1), ("played", 1), ("played", 2), ("new", 0)] {
        try_save(&mut tab, Slot::Link, game(id, &OPENING[..plies])).unwrap();
    }
    let ids: Vec<String> = archived(&tab).into_iter().map(|game| game.id).collect();
    assert_eq!(ids, ["played"]);
}

#[test]
fn a_reset_lasts_though_the_game_is_still_on_the_board() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    save(&mut tab, resigned("a", Color::White));
    tab.reset_record(&"english".parse().unwrap());
    assert_eq!(score(&mut tab), [0, 0, 1]);
    tab.reset_record(&Rules::default());
    save(&mut tab, resigned("a", Color::White));
    assert_eq!(score(&mut browser.tab()), [0, 0, 0]);
}

#[test]
fn two_tabs_keep_each_others_notes() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.tab(), browser.tab());
    first.set_note(Book::Lessons, "a", "1");
    second.set_note(Book::Lessons, "b", "2");
    first.set_note(Book::Lessons, "c", "3");
    second.set_note(Book::Lessons, "a", "");
    let expected = [("b", "2"), ("c", "3")].map(|(key, value)| (key.into(), value.into()));
    assert_eq!(first.notes(Book::Lessons), expected);
    assert_eq!(first.note(Book::Lessons, "a"), None);
}

#[test]
fn deleting_everything_spares_other_programs() {
    let browser = Browser::default();
    browser.put("damenmode", "theirs");
    let mut tab = browser.tab();
    save(&mut tab, resigned("a", Color::White));
    tab.delete_all();
    assert_eq!(browser.keys(), ["damenmode"]);
}

#[test]
fn results_stay_whole_and_in_order_when_the_clock_is_put_back() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    for (id, now) in [("first", 10), ("last", 30), ("between", 20), ("latest", 40)] {
        tab.now = now;
        save(&mut tab, resigned(id, Color::White));
    }
    let mut reloaded = browser.tab();
    let games: Vec<&str> = reloaded.results().map(|entry| entry.game).collect();
    assert_eq!(games, ["first", "between", "last", "latest"]);
}
