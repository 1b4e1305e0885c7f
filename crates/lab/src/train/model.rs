//! The network in floating point, and fitting it to samples.

use dame_engine::Score;
use dame_engine::network::{
    self, BUCKETS, Details, HIDDEN_ONE, Indices, Network, OUTPUT_ONE, PATTERN_ONE, PATTERNS,
    PIECE_KINDS, SHADES, WIDTH, Window,
};
use dame_rules::{Color, Rules};
use fastrand::Rng;
use multiversion::multiversion;

use super::adam::{self, Adam, Pace};
use super::samples::Sample;
use super::windows;

pub const BATCH: usize = 2048;
const LAYER_PACE: Pace = Pace {
    speed: 1.0,
    decay: 0.01,
    caution: 1e-5,
};
const SHADE_PACE: Pace = Pace {
    speed: 0.5,
    decay: 0.1,
    caution: 1e-5,
};
const PATTERN_PACE: Pace = Pace {
    speed: 1.5,
    decay: 0.1,
    caution: 3e-3,
};
/// Details fit better with less decay, but only the small board's file has the room for that.
const SMALL_BOARD_DECAY: f32 = 0.03;
const SHADE_ONE: f32 = OUTPUT_ONE as f32;
const PATTERN_LOGIT: f32 = PATTERN_ONE as f32 * Score::PER_LOGIT;
/// This many floats fill half the vector registers.
const LANES: usize = 64;
const PARTS: usize = WIDTH / LANES;

#[derive(Clone)]
pub struct Model {
    squares: usize,
    inputs: [[usize; 64]; PIECE_KINDS],
    windows: Vec<Window>,
    indices: Vec<Indices>,
    /// In the order of [`Network::new`].
    weights: Vec<f32>,
    shades: Vec<f32>,
    patterns: Vec<f32>,
}

pub struct Optimiser {
    weights: Adam,
    shades: Adam,
    patterns: Adam,
}

impl Optimiser {
    pub fn new(model: &Model) -> Self {
        let of_details = |pace| match model.squares {
            32 => Pace {
                decay: SMALL_BOARD_DECAY,
                ..pace
            },
            _ => pace,
        };
        Self {
            weights: Adam::new(&model.weights, LAYER_PACE),
            shades: Adam::new(&model.shades, of_details(SHADE_PACE)),
            patterns: Adam::new(&model.patterns, of_details(PATTERN_PACE)),
        }
    }
}

impl Model {
    pub fn random(rules: &Rules, rng: &mut Rng) -> Self {
        let mut model = Self::empty(rules, windows::all(rules));
        let (hidden, output) = (model.bias_row() * WIDTH, model.output_start());
        model.weights[..hidden].fill_with(|| (rng.f32() - 0.5) * 0.3);
        model.weights[hidden..output].fill(0.2);
        // The buckets start alike, so that they want the same from each unit.
        let shared: Vec<f32> = (0..WIDTH).map(|_| (rng.f32() - 0.5) * 0.2).collect();
        for row in model.weights[output..].chunks_exact_mut(WIDTH) {
            row.copy_from_slice(&shared);
        }
        model
    }

    pub fn from_network(rules: &Rules, network: &Network) -> Self {
        let details = network.details();
        let windows = details.map_or_else(|| windows::all(rules), |it| it.windows.to_vec());
        let mut model = Self::empty(rules, windows);
        let weights = network.weights().enumerate();
        model.weights = weights
            .map(|(at, weight)| f32::from(weight) / model.one(at))
            .collect();
        if let Some(details) = details {
            let real = |whole: &[i8], one| whole.iter().map(|&it| f32::from(it) / one).collect();
            model.shades = real(details.shades, SHADE_ONE);
            model.patterns = real(details.patterns, PATTERN_LOGIT);
        }
        model
    }

    pub fn to_network(&self) -> Network {
        let weights = self.weights.iter().enumerate();
        // The layer's last bit is noise, and without it the file is 7 KB smaller.
        let step = |at| if at < self.output_start() { 2.0 } else { 1.0 };
        let whole: Vec<i16> = weights
            .map(|(at, weight)| ((weight * self.one(at) / step(at)).round() * step(at)) as i16)
            .collect();
        let bytes =
            |real: &[f32], one: f32| Vec::from_iter(real.iter().map(|it| (it * one).round() as i8));
        let details = Details {
            shades: &bytes(&self.shades, SHADE_ONE),
            windows: &self.windows,
            patterns: &bytes(&self.patterns, PATTERN_LOGIT),
        };
        Network::new(self.squares, &whole)
            .and_then(|network| network.with_details(details))
            .expect("the layouts are the same")
    }

    /// Trains with a rate that falls to zero, and returns the last epoch's mean squared error.
    pub fn fit(&mut self, samples: &mut [Sample], epochs: usize, rate: f32, rng: &mut Rng) -> f32 {
        let mut optimiser = Optimiser::new(self);
        let steps = epochs * samples.len().div_ceil(BATCH);
        let (mut error, mut taken) = (0.0, 0);
        for _ in 0..epochs {
            rng.shuffle(samples);
            error = 0.0;
            for batch in samples.chunks(BATCH) {
                let done = taken as f32 / steps as f32;
                taken += 1;
                let rate = rate * (1.0 - done) * (done * 50.0).min(1.0);
                error += f64::from(self.learn(batch, &mut optimiser, rate));
            }
        }
        (error / samples.len() as f64) as f32
    }

    /// One step. Returns the batch's summed squared error.
    pub fn learn(&mut self, batch: &[Sample], optimiser: &mut Optimiser, rate: f32) -> f32 {
        let error = add_gradient(self, batch, optimiser);
        adam::step(&mut optimiser.weights, &mut self.weights, rate);
        adam::step(&mut optimiser.shades, &mut self.shades, rate);
        adam::step(&mut optimiser.patterns, &mut self.patterns, rate);
        error
    }

    /// Moves every weight this share of the way to the other's.
    pub fn approach(&mut self, other: &Self, share: f32) {
        for (weights, goals) in [
            (&mut self.weights, &other.weights),
            (&mut self.shades, &other.shades),
            (&mut self.patterns, &other.patterns),
        ] {
            for (weight, goal) in weights.iter_mut().zip(goals) {
                *weight += (goal - *weight) * share;
            }
        }
    }

    fn empty(rules: &Rules, windows: Vec<Window>) -> Self {
        let squares = rules.board.squares().len();
        let mut inputs = [[0; 64]; PIECE_KINDS];
        for (kind, inputs) in inputs.iter_mut().enumerate() {
            for square in rules.board.squares() {
                inputs[square.index()] = network::inputs(rules)(Color::White, kind, square);
            }
        }
        Self {
            squares,
            inputs,
            indices: Indices::of_inputs(squares, &windows),
            weights: vec![0.0; Network::weight_count(squares)],
            shades: vec![0.0; SHADES * WIDTH],
            patterns: vec![0.0; windows.len() * PATTERNS],
            windows,
        }
    }

    fn bias_row(&self) -> usize {
        PIECE_KINDS * self.squares
    }

    fn output_start(&self) -> usize {
        (self.bias_row() + 1) * WIDTH
    }

    /// The integer that stands for 1 at a place among the weights.
    fn one(&self, at: usize) -> f32 {
        if at < self.output_start() {
            HIDDEN_ONE.into()
        } else if at < self.weights.len() - BUCKETS {
            OUTPUT_ONE.into()
        } else {
            Score::PER_LOGIT
        }
    }
}

/// Returns the batch's summed squared error.
#[multiversion(targets("x86_64+avx2+fma"))]
fn add_gradient(model: &Model, batch: &[Sample], optimiser: &mut Optimiser) -> f32 {
    let (weights, output_bias) = model.weights.as_chunks::<LANES>();
    let (gradient, bias_gradient) = optimiser.weights.gradient.as_chunks_mut::<LANES>();
    let shades = model.shades.as_chunks::<LANES>().0;
    let shade_gradient = optimiser.shades.gradient.as_chunks_mut::<LANES>().0;
    let mut outputs = [[0.0; LANES]; PARTS];
    let mut units = [[0.0; LANES]; PARTS];
    let mut rows = Vec::new();
    let mut error = 0.0;
    for sample in batch {
        rows.clear();
        rows.push(model.bias_row() * PARTS);
        let mut indices = Indices::EMPTY_BOARD;
        for (inputs, pieces) in model.inputs.iter().zip(sample.pieces_by_kind()) {
            for input in pieces.map(|square| inputs[square.index()]) {
                rows.push(input * PARTS);
                indices.swap(&model.indices[input], &Indices::EMPTY_BOARD);
            }
        }
        let tables = (0..model.patterns.len())
            .step_by(PATTERNS)
            .zip(indices.each());
        let patterns = tables.map(|(table, &index)| table + usize::from(index));
        let shade = usize::from(sample.shade) * PARTS;
        let bucket = usize::from(sample.bucket);
        let output = (model.bias_row() + 1 + bucket) * PARTS;
        let mut products = [0.0; LANES];
        for (part, units) in units.iter_mut().enumerate() {
            let mut sums = [0.0_f32; LANES];
            for row in &rows {
                add(&mut sums, &weights[row + part]);
            }
            outputs[part] = weights[output + part];
            let output = &mut outputs[part];
            add(output, &shades[shade + part]);
            for lane in 0..LANES {
                units[lane] = sums[lane].clamp(0.0, 1.0);
                products[lane] += units[lane] * units[lane] * output[lane];
            }
        }
        let mut folded = [0.0; 8];
        products
            .as_chunks()
            .0
            .iter()
            .for_each(|eight| add(&mut folded, eight));
        let logit = folded.iter().sum::<f32>()
            + output_bias[bucket]
            + patterns.clone().map(|at| model.patterns[at]).sum::<f32>()
            + f32::from(sample.material) / Score::PER_LOGIT;
        let expected = 1.0 / (1.0 + (-logit).exp());
        let miss = expected - sample.target;
        error += miss * miss;
        // The floor keeps a little pull on positions that are wrongly thought decided.
        let slope = miss * (expected * (1.0 - expected) + 0.02);
        bias_gradient[bucket] += slope;
        patterns.for_each(|at| optimiser.patterns.gradient[at] += slope);
        for (part, units) in units.iter().enumerate() {
            let (mut pull, mut back) = ([0.0; LANES], [0.0; LANES]);
            for lane in 0..LANES {
                pull[lane] = slope * units[lane] * units[lane];
                let unclipped = if units[lane] < 1.0 { units[lane] } else { 0.0 };
                back[lane] = 2.0 * slope * unclipped * outputs[part][lane];
            }
            add(&mut gradient[output + part], &pull);
            add(&mut shade_gradient[shade + part], &pull);
            for row in &rows {
                add(&mut gradient[row + part], &back);
            }
        }
    }
    error
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N]) {
    let mut held = *sums;
    for lane in 0..N {
        held[lane] += terms[lane];
    }
    *sums = held;
}
