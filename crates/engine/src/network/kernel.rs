//! The network's arithmetic, with and without vector instructions. All kinds agree to the bit.

use super::{HIDDEN_ONE, Row, WIDTH};

/// One row of weights to add and one to take away.
#[derive(Clone, Copy, Default)]
pub(super) struct Swap {
    pub add: u16,
    pub remove: u16,
}

impl Swap {
    #[inline(always)]
    pub fn rows<T>(self, rows: &[T]) -> [&T; 2] {
        [
            &rows[usize::from(self.add)],
            &rows[usize::from(self.remove)],
        ]
    }
}

type Run = unsafe fn(&mut Row, &[Row], &[Swap], &Row) -> i32;

/// The instructions to compute with. Only the kind that a program asks for is linked into it.
#[derive(Clone, Copy)]
pub struct Kernel(Run);

impl Kernel {
    /// Runs anywhere.
    pub const SCALAR: Self = Self(scalar);

    /// A module that names this holds SIMD, and loads only in a browser that has it.
    #[cfg(target_arch = "wasm32")]
    pub const SIMD128: Self = Self(simd128);

    /// The fastest that this processor is seen to have.
    pub fn native() -> Self {
        Self::available().last().unwrap_or(Self::SCALAR)
    }

    /// All that this processor is seen to have, the slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kernels = [
            Some(Self::SCALAR),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(Self(avx2)),
            #[cfg(target_arch = "x86_64")]
            avx512_kernel(),
        ];
        kernels.into_iter().flatten()
    }

    /// Applies the swaps to the sums, and returns the clipped, squared sums times `output`.
    #[inline]
    pub(super) fn run(self, sums: &mut Row, rows: &[Row], swaps: &[Swap], output: &Row) -> i32 {
        // SAFETY: a kernel is made only where its instructions exist.
        unsafe { self.0(sums, rows, swaps, output) }
    }
}

fn scalar(Row(sums): &mut Row, rows: &[Row], swaps: &[Swap], output: &Row) -> i32 {
    for swap in swaps {
        let [Row(add), Row(remove)] = swap.rows(rows);
        for unit in 0..WIDTH {
            sums[unit] = sums[unit]
                .wrapping_add(add[unit])
                .wrapping_sub(remove[unit]);
        }
    }
    sums.iter()
        .zip(&output.0)
        .fold(0, |total, (&sum, &weight)| {
            let unit = sum.clamp(0, HIDDEN_ONE);
            total.wrapping_add(i32::from(unit.wrapping_mul(weight)) * i32::from(unit))
        })
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn avx2(sums: &mut Row, rows: &[Row], swaps: &[Swap], output: &Row) -> i32 {
    use std::arch::x86_64::*;
    type Vectors = [__m256i; WIDTH / 16];
    let sums: &mut Vectors = bytemuck::must_cast_mut(sums);
    let output: &Vectors = bytemuck::must_cast_ref(output);
    for swap in swaps {
        let [add, remove]: [&Vectors; 2] = swap.rows(rows).map(bytemuck::must_cast_ref);
        for (at, sum) in sums.iter_mut().enumerate() {
            *sum = _mm256_sub_epi16(_mm256_add_epi16(*sum, add[at]), remove[at]);
        }
    }
    let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(HIDDEN_ONE));
    let mut total = zero;
    for (&sum, &weight) in sums.iter().zip(output) {
        let unit = _mm256_min_epi16(_mm256_max_epi16(sum, zero), one);
        total = _mm256_add_epi32(
            total,
            _mm256_madd_epi16(_mm256_mullo_epi16(unit, weight), unit),
        );
    }
    let parts: [i32; 8] = bytemuck::must_cast(total);
    parts.into_iter().fold(0, i32::wrapping_add)
}

/// Older compilers do not know these instructions.
#[cfg(target_arch = "x86_64")]
#[rustversion::before(1.89)]
fn avx512_kernel() -> Option<Kernel> {
    None
}

#[cfg(target_arch = "x86_64")]
#[rustversion::since(1.89)]
fn avx512_kernel() -> Option<Kernel> {
    // The first processors with AVX-512 slow their clock for it. They have no VBMI2.
    let is_there = is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vbmi2");
    is_there.then_some(Kernel(avx512))
}

#[cfg(target_arch = "x86_64")]
#[rustversion::since(1.89)]
#[clippy::msrv = "1.89"]
#[target_feature(enable = "avx512bw")]
fn avx512(sums: &mut Row, rows: &[Row], swaps: &[Swap], output: &Row) -> i32 {
    use std::arch::x86_64::*;
    type Vectors = [__m512i; WIDTH / 32];
    // SAFETY: a row has the size and alignment of these vectors, and any bits are valid in both.
    let vectors = |row: &Row| unsafe { std::mem::transmute::<Row, Vectors>(*row) };
    let mut held = vectors(sums);
    for swap in swaps {
        let [add, remove] = swap.rows(rows).map(vectors);
        for (at, sum) in held.iter_mut().enumerate() {
            *sum = _mm512_sub_epi16(_mm512_add_epi16(*sum, add[at]), remove[at]);
        }
    }
    // SAFETY: as above.
    *sums = unsafe { std::mem::transmute::<Vectors, Row>(held) };
    let (zero, one) = (_mm512_setzero_si512(), _mm512_set1_epi16(HIDDEN_ONE));
    let mut total = zero;
    for (sum, weight) in held.into_iter().zip(vectors(output)) {
        let unit = _mm512_min_epi16(_mm512_max_epi16(sum, zero), one);
        total = _mm512_add_epi32(
            total,
            _mm512_madd_epi16(_mm512_mullo_epi16(unit, weight), unit),
        );
    }
    _mm512_reduce_add_epi32(total)
}

#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
fn simd128(sums: &mut Row, rows: &[Row], swaps: &[Swap], output: &Row) -> i32 {
    use std::arch::wasm32::*;
    // Eight vectors at a time is what the processor below can keep in its registers.
    type Parts = [[v128; 8]; WIDTH / 64];
    let sums: &mut Parts = bytemuck::must_cast_mut(sums);
    let output: &Parts = bytemuck::must_cast_ref(output);
    let (zero, one) = (i16x8_splat(0), i16x8_splat(HIDDEN_ONE));
    let mut total = zero;
    for (part, sums) in sums.iter_mut().enumerate() {
        let mut held = *sums;
        for swap in swaps {
            let [add, remove]: [&Parts; 2] = swap.rows(rows).map(bytemuck::must_cast_ref);
            for (at, sum) in held.iter_mut().enumerate() {
                *sum = i16x8_sub(i16x8_add(*sum, add[part][at]), remove[part][at]);
            }
        }
        *sums = held;
        for (&sum, &weight) in held.iter().zip(&output[part]) {
            let unit = i16x8_min(i16x8_max(sum, zero), one);
            total = i32x4_add(total, i32x4_dot_i16x8(i16x8_mul(unit, weight), unit));
        }
    }
    let parts: [i32; 4] = bytemuck::must_cast(total);
    parts.into_iter().fold(0, i32::wrapping_add)
}
