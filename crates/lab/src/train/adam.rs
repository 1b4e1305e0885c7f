//! The optimiser.

use dame_engine::network::LARGEST_WEIGHT;
use multiversion::multiversion;

const MOMENTUM: f32 = 0.9;
const SPREAD_MEMORY: f32 = 0.999;

/// How one kind of weight learns.
#[derive(Clone, Copy)]
pub struct Pace {
    /// Times the learning rate.
    pub speed: f32,
    pub decay: f32,
    /// A weight with gradients below this learns more slowly, so that rare inputs stay modest.
    pub caution: f32,
}

pub struct Adam {
    pub gradient: Vec<f32>,
    momentum: Vec<f32>,
    spread: Vec<f32>,
    steps: i32,
    pace: Pace,
}

impl Adam {
    pub fn new(weights: &[f32], pace: Pace) -> Self {
        let zeros = || vec![0.0; weights.len()];
        Self {
            gradient: zeros(),
            momentum: zeros(),
            spread: zeros(),
            steps: 0,
            pace,
        }
    }
}

/// Moves the weights by the gradient, and clears it.
#[multiversion(targets("x86_64+avx2+fma"))]
pub fn step(adam: &mut Adam, weights: &mut [f32], rate: f32) {
    let Pace {
        speed,
        decay,
        caution,
    } = adam.pace;
    let rate = rate * speed;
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
        let moved = *weight * (1.0 - rate * decay) - stride * *momentum / (spread.sqrt() + caution);
        *weight = moved.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
    }
}
