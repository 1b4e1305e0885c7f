//! The network in floating point, and fitting it to samples with Adam.

use dame_engine::Score;
use dame_engine::network::{
    self, BUCKETS, HIDDEN_ONE, LARGEST_WEIGHT, Network, OUTPUT_ONE, PIECE_KINDS, WIDTH,
};
use dame_rules::{Color, Rules};
use fastrand::Rng;
use multiversion::multiversion;

use super::samples::Sample;

pub const BATCH: usize = 2048;
const MOMENTUM: f32 = 0.9;
const SPREAD_MEMORY: f32 = 0.999;
const WEIGHT_DECAY: f32 = 0.01;
/// This many floats fill half the vector registers.
const LANES: usize = 64;
const PARTS: usize = WIDTH / LANES;

/// Weights in the order of [`Network::new`].
#[derive(Clone)]
pub struct Model {
    squares: usize,
    inputs: [[usize; 64]; PIECE_KINDS],
    weights: Vec<f32>,
}

impl Model {
    pub fn random(rules: &Rules, rng: &mut Rng) -> Self {
        let mut model = Self::empty(rules);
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
        let mut model = Self::empty(rules);
        let weights = network.weights().enumerate();
        model.weights = weights
            .map(|(at, weight)| f32::from(weight) / model.one(at))
            .collect();
        model
    }

    pub fn to_network(&self) -> Network {
        let weights = self.weights.iter().enumerate();
        let whole: Vec<i16> = weights
            .map(|(at, weight)| (weight * self.one(at)).round() as i16)
            .collect();
        Network::new(self.squares, &whole).expect("the layouts are the same")
    }

    /// Trains with a rate that falls to zero, and returns the last epoch's mean squared error.
    pub fn fit(&mut self, samples: &mut [Sample], epochs: usize, rate: f32, rng: &mut Rng) -> f32 {
        let mut adam = Adam::new(self);
        let steps = epochs * samples.len().div_ceil(BATCH);
        let mut error = 0.0;
        for _ in 0..epochs {
            rng.shuffle(samples);
            error = 0.0;
            for batch in samples.chunks(BATCH) {
                let done = adam.steps as f32 / steps as f32;
                let rate = rate * (1.0 - done) * (done * 50.0).min(1.0);
                error += f64::from(self.learn(batch, &mut adam, rate));
            }
        }
        (error / samples.len() as f64) as f32
    }

    /// One step. Returns the batch's summed squared error.
    pub fn learn(&mut self, batch: &[Sample], adam: &mut Adam, rate: f32) -> f32 {
        let error = add_gradient(self, batch, &mut adam.gradient);
        step(adam, &mut self.weights, rate);
        error
    }

    /// Moves every weight this share of the way to the other's.
    pub fn approach(&mut self, other: &Self, share: f32) {
        for (weight, goal) in self.weights.iter_mut().zip(&other.weights) {
            *weight += (goal - *weight) * share;
        }
    }

    fn empty(rules: &Rules) -> Self {
        let squares = rules.board.squares().len();
        let mut inputs = [[0; 64]; PIECE_KINDS];
        for (kind, inputs) in inputs.iter_mut().enumerate() {
            for square in rules.board.squares() {
                inputs[square.index()] = network::inputs(rules)(Color::White, kind, square);
            }
        }
        let weights = vec![0.0; (PIECE_KINDS * squares + 1 + BUCKETS) * WIDTH + BUCKETS];
        Self {
            squares,
            inputs,
            weights,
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
fn add_gradient(model: &Model, batch: &[Sample], gradient: &mut [f32]) -> f32 {
    let (weights, output_bias) = model.weights.as_chunks::<LANES>();
    let (gradient, bias_gradient) = gradient.as_chunks_mut::<LANES>();
    let mut units = [[0.0; LANES]; PARTS];
    let mut rows = Vec::new();
    let mut error = 0.0;
    for sample in batch {
        rows.clear();
        rows.push(model.bias_row() * PARTS);
        for (inputs, pieces) in model.inputs.iter().zip(sample.pieces_by_kind()) {
            rows.extend(pieces.map(|square| inputs[square.index()] * PARTS));
        }
        let bucket = usize::from(sample.bucket);
        let output = (model.bias_row() + 1 + bucket) * PARTS;
        let mut products = [0.0; LANES];
        for (part, units) in units.iter_mut().enumerate() {
            let mut sums = [0.0_f32; LANES];
            for row in &rows {
                add(&mut sums, &weights[row + part]);
            }
            let output = &weights[output + part];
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
            + f32::from(sample.material) / Score::PER_LOGIT;
        let expected = 1.0 / (1.0 + (-logit).exp());
        let miss = expected - sample.target;
        error += miss * miss;
        // The floor keeps a little pull on positions that are wrongly thought decided.
        let slope = miss * (expected * (1.0 - expected) + 0.02);
        bias_gradient[bucket] += slope;
        for (part, units) in units.iter().enumerate() {
            let (weights, output_gradient) =
                (&weights[output + part], &mut gradient[output + part]);
            let mut back = [0.0; LANES];
            for lane in 0..LANES {
                output_gradient[lane] += slope * units[lane] * units[lane];
                let unclipped = if units[lane] < 1.0 { units[lane] } else { 0.0 };
                back[lane] = 2.0 * slope * unclipped * weights[lane];
            }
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

pub struct Adam {
    gradient: Vec<f32>,
    momentum: Vec<f32>,
    spread: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new(model: &Model) -> Self {
        let zeros = || vec![0.0; model.weights.len()];
        Self {
            gradient: zeros(),
            momentum: zeros(),
            spread: zeros(),
            steps: 0,
        }
    }
}

#[multiversion(targets("x86_64+avx2+fma"))]
fn step(adam: &mut Adam, weights: &mut [f32], rate: f32) {
    adam.steps += 1;
    let stride = rate * (1.0 - SPREAD_MEMORY.powi(adam.steps)).sqrt();
    let moments = adam.momentum.iter_mut().zip(&mut adam.spread);
    for ((weight, gradient), (momentum, spread)) in
        weights.iter_mut().zip(&mut adam.gradient).zip(moments)
    {
        // The offset keeps unused weights' moments from becoming subnormal, which is very slow.
        let pull = std::mem::take(gradient) + 1e-15;
        *momentum = MOMENTUM * *momentum + (1.0 - MOMENTUM) * pull;
        *spread = SPREAD_MEMORY * *spread + (1.0 - SPREAD_MEMORY) * pull * pull;
        let moved =
            *weight * (1.0 - rate * WEIGHT_DECAY) - stride * *momentum / (spread.sqrt() + 1e-5);
        *weight = moved.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
    }
}
