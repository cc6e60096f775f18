//! The network's arithmetic, written once for every instruction set. All of it wraps or saturates.
//!
//! Whatever takes a [`Simd`] is `#[inline(always)]` and no closure: only then is it compiled for that set.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::layout::{DENSE_BITS, LANES, Row};

pub(super) type Vector<S> = i16x32<S>;

/// A vector at rest in the workspace.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Lanes([i16; LANES]);

impl Lanes {
    #[inline(always)]
    pub(super) fn get<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector::from_slice(simd, &self.0)
    }

    #[inline(always)]
    pub(super) fn set<S: Simd>(&mut self, vector: Vector<S>) {
        vector.store_slice(&mut self.0);
    }
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, row: &Row) -> Vector<S> {
    let vector = Vector::from_slice(simd, &bytemuck::cast::<_, [i16; LANES]>(*row));
    if cfg!(target_endian = "big") { vector.swap_bytes() } else { vector }
}

/// Rounds away the low `bits`, and keeps the result between 0 and `most`.
#[inline(always)]
pub(super) fn activate<S: Simd>(sum: Vector<S>, bits: u32, most: i16) -> Vector<S> {
    (sum.saturating_add(1 << (bits - 1)) >> bits).max(0).min(most)
}

/// A layer before its activation. The `weights` have a row for each lane of the `inputs`.
#[inline(always)]
pub(super) fn dense<S: Simd>(simd: S, inputs: &[Vector<S>], weights: &[Row], bias: &Row) -> Vector<S> {
    let (mut low, mut high) = (i32x16::splat(simd, 0), i32x16::splat(simd, 0));
    for (input, weights) in inputs.iter().zip(weights.as_chunks::<LANES>().0) {
        let pairs: [i32; LANES / 2] = input.bitcast::<i32x16<S>>().into();
        for (pair, [for_low, for_high]) in pairs.into_iter().zip(weights.as_chunks().0) {
            let pair: Vector<S> = i32x16::splat(simd, pair).bitcast();
            low += pair.pairwise_dot_product(load(simd, for_low));
            high += pair.pairwise_dot_product(load(simd, for_high));
        }
    }
    (low >> DENSE_BITS).saturating_narrow(high >> DENSE_BITS).saturating_add(load(simd, bias))
}
