//! The worker for browsers with SIMD.

fn main() {
    #[cfg(target_arch = "wasm32")]
    dame_worker::shell::start(dame_engine::network::Kernel::SIMD128);
}
