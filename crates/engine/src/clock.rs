//! The engine's only view of the outside world.

/// Tells the time, and when to rest or stop.
pub trait Clock {
    /// Milliseconds since any fixed moment.
    fn millis(&self) -> f64;

    /// Whether the work should yield now, to be polled again later.
    fn slice_is_over(&self) -> bool {
        false
    }

    /// Whether a search should end with what it has.
    fn must_stop(&self) -> bool {
        false
    }
}

/// A clock that stands still, for work bounded by depth or nodes.
pub struct Untimed;

impl Clock for Untimed {
    fn millis(&self) -> f64 {
        0.0
    }
}

/// The system's time, for native callers to hand to the engine.
#[cfg(not(target_arch = "wasm32"))]
#[derive(Clone, Copy)]
pub struct Stopwatch(std::time::Instant);

#[cfg(not(target_arch = "wasm32"))]
impl Stopwatch {
    pub fn start() -> Self {
        Self(std::time::Instant::now())
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Clock for Stopwatch {
    fn millis(&self) -> f64 {
        self.0.elapsed().as_secs_f64() * 1e3
    }
}

pub(crate) async fn rest_if_due(clock: &dyn Clock) {
    if clock.slice_is_over() {
        futures_lite::future::yield_now().await;
    }
}
