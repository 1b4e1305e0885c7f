use std::fs;

use dame_engine::{Engine, Limits, Untimed};
use dame_rules::{Game, Rules};
use fastrand::Rng;
use pollster::block_on;

use super::model::Model;
use super::samples::{self, Sample};

#[test]
fn the_engine_expects_what_the_model_was_taught() {
    for id in ["brazilian", "italian", "international", "turkish"] {
        let rules: Rules = id.parse().unwrap();
        let mut rng = Rng::with_seed(1);
        let start = rules.start();
        let moves = rules.legal_moves(&start);
        let chosen = moves[2];
        let sample = |&mv| {
            let target = if mv == chosen { 0.25 } else { 0.6 };
            Sample::new(&rules, &rules.play_unchecked(&start, mv), target)
        };
        let mut model = Model::random(&rules, &mut rng);
        model.fit(
            &mut Vec::from_iter(moves.iter().map(sample)),
            80,
            0.004,
            &mut rng,
        );
        let network = model.to_network();
        assert!(Model::from_network(&rules, &network).to_network() == network);

        let mut engine = Engine::new(&rules, &network.into(), 1 << 16);
        let report = block_on(engine.search(&Game::from(rules), Limits::depth(1), &Untimed));
        assert_eq!(report.best(), Some(chosen), "{id}");
        let expected = report.score().expectation();
        assert!((expected - 0.75).abs() < 0.04, "{id}: {expected}");
    }
}

#[test]
fn samples_go_on_after_a_write_that_was_cut_off() {
    let rules: Rules = "english".parse().unwrap();
    let sample = |target| Sample::new(&rules, &rules.start(), target);
    let path = std::env::temp_dir().join(format!("dame-{}.samples", std::process::id()));
    let written = [sample(0.25), sample(0.5)];
    fs::write(
        &path,
        &bytemuck::cast_slice(&written)[..size_of::<Sample>() + 5],
    )
    .unwrap();
    samples::append(&path, &[sample(0.75)]).unwrap();
    let read = samples::read(&path).unwrap();
    fs::remove_file(&path).unwrap();
    assert_eq!(
        Vec::from_iter(read.iter().map(|it| it.target)),
        [0.25, 0.75]
    );
}
