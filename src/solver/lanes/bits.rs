//! Columns as vector lanes, and the bit tricks on them.
//!
//! Everything that touches a vector is `inline(always)`, so that it is compiled for the instructions of its caller.

use fearless_simd::prelude::*;
use fearless_simd::{SimdInt, SimdIntElement};

/// An integer with a bit for each row of a column. The narrower it is, the more positions fit in a vector.
pub trait Word: SimdIntElement + From<u16> + Into<u32> + Send {
    type Lanes<S: Simd>: SimdInt<S, Element = Self>;

    /// The low bits of `rows`.
    fn truncate(rows: u64) -> Self;

    /// `counts` must fill the vector.
    #[inline(always)]
    fn to_floats<S: Simd>(simd: S, counts: &[Self]) -> S::f32s {
        let mut wide = S::i32s::splat(simd, 0);
        for (to, &from) in wide.as_mut_slice().iter_mut().zip(counts) {
            *to = Into::<u32>::into(from).cast_signed();
        }
        wide.to_float()
    }
}

impl Word for u16 {
    type Lanes<S: Simd> = S::u16s;

    fn truncate(rows: u64) -> u16 {
        rows as u16
    }
}

impl Word for u32 {
    type Lanes<S: Simd> = S::u32s;

    fn truncate(rows: u64) -> u32 {
        rows as u32
    }
}

/// The same column, or the same number, of several positions.
pub trait Bits<S: Simd>: SimdInt<S, Element: Word> {
    #[inline(always)]
    fn all(simd: S, value: u16) -> Self {
        Self::splat(simd, value.into())
    }

    #[inline(always)]
    fn zero(self) -> Self {
        Self::all(self.token(), 0)
    }

    #[inline(always)]
    fn one(self) -> Self {
        Self::all(self.token(), 1)
    }

    #[inline(always)]
    fn is_zero(self) -> Self::Mask {
        self.simd_eq(self.zero())
    }

    /// Whether any lane has any bit.
    #[inline(always)]
    fn any(self) -> bool {
        self.is_zero().any_false()
    }

    /// 1 in the lanes that have any bit.
    #[inline(always)]
    fn flag(self) -> Self {
        self.min(self.one())
    }

    /// Itself where `other` is empty, and nothing elsewhere.
    #[inline(always)]
    fn unless(self, other: Self) -> Self {
        other.is_zero().select(self, self.zero())
    }

    #[inline(always)]
    fn up(self) -> Self {
        self + self
    }

    #[inline(always)]
    fn down(self) -> Self {
        self >> 1
    }

    /// The rows just above and just below.
    #[inline(always)]
    fn around(self) -> Self {
        self.up() | self.down()
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & (self.zero() - self)
    }

    /// The rows under the lowest bit: all of them, with no bit.
    #[inline(always)]
    fn under_lowest(self) -> Self {
        (self - self.one()) & !self
    }

    /// The highest bit and all rows under it.
    #[inline(always)]
    fn smeared_down(self) -> Self {
        let mut rows = self | self >> 1;
        rows |= rows >> 2;
        rows |= rows >> 4;
        rows |= rows >> 8;
        if size_of::<Self::Element>() > 2 { rows | rows >> 16 } else { rows }
    }

    /// The rows between the lowest and the highest bit that have none.
    #[inline(always)]
    fn holes(self) -> Self {
        self.smeared_down() & !self & !self.under_lowest()
    }

    /// Grows along `links`, whose bits each join a row to the one above.
    #[inline(always)]
    fn filled(self, mut links: Self) -> Self {
        // A carry runs up through the links in one addition; down has to go by doubling.
        let mut rows = self | (((self & links) + links) ^ links);
        for step in [1, 2, 4, 8, 16] {
            if step < 8 * size_of::<Self::Element>() as u32 {
                rows |= rows >> step & links;
                links &= links >> step;
            }
        }
        rows
    }

    /// Takes the lowest of these rows out, so that those above it fall, and returns the rows that stay put.
    #[inline(always)]
    fn take_lowest(&mut self) -> Self {
        let steady = self.under_lowest();
        *self = (*self & (*self - self.one())).down();
        steady
    }

    /// This hash with `word` added to it. Empty words leave an empty hash as it is.
    #[inline(always)]
    fn hashed(self, word: Self) -> Self {
        let product = self * Self::all(self.token(), 0x9e37);
        (product ^ product >> 7) + word
    }

    /// After the row above `steady` has been taken out.
    #[inline(always)]
    fn fallen(self, steady: Self) -> Self {
        self & steady | self.down() & !steady
    }
}

impl<S: Simd, V: SimdInt<S, Element: Word>> Bits<S> for V {}
