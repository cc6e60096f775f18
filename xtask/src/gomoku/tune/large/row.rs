//! A row of the network in floating point. All is inlined, so that it takes the caller's vector instructions.

use std::ops::{Add, AddAssign, Mul};

use beepcade::gomoku::LargeProbe;

pub(super) const LANES: usize = LargeProbe::LANES;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [f32; LANES]);

impl Row {
    pub(super) const ZERO: Self = Self([0.0; LANES]);

    #[inline(always)]
    pub(super) fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    /// Between 0 and `most`.
    #[inline(always)]
    pub(super) fn activated(self, most: f32) -> Self {
        self.max(Self::ZERO).zip(Self([most; LANES]), |a, b| if a < b { a } else { b })
    }

    /// This gradient, in the lanes where `value` was not cut off by its activation.
    #[inline(always)]
    pub(super) fn through(self, value: Self, most: f32) -> Self {
        self.zip(value, |gradient, value| if (value > 0.0) & (value < most) { gradient } else { 0.0 })
    }

    /// By halves, which a vector unit can do.
    #[inline(always)]
    pub(super) fn sum(mut self) -> f32 {
        for half in [16, 8, 4, 2, 1] {
            for lane in 0..half {
                self.0[lane] += self.0[lane + half];
            }
        }
        self.0[0]
    }
}

impl Add for Row {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl AddAssign for Row {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Row {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, |a, b| a * b)
    }
}

impl Mul<f32> for Row {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self * Self([factor; LANES])
    }
}
