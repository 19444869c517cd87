//! One definition for the sets of digits, cells and houses.

pub(super) static COUNTS: [u8; 512] = {
    let mut counts = [0; 512];
    let mut bits = 0;
    while bits < 512 {
        counts[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    counts
};

/// Each bit alone. Shifting 128 bits takes several instructions, and an index of one byte needs no bounds check here.
pub(super) static WIDE_BITS: [u128; 256] = {
    let mut bits = [0; 256];
    let mut index = 0;
    while index < 128 {
        bits[index] = 1 << index;
        index += 1;
    }
    bits
};

/// Defines `$set`, a `Copy` set of `$item` held in one `$bits`, and its iterator `$iter`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident, $iter:ident, $item:ident, $bits:ty, $count:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        #[allow(dead_code, reason = "no one set uses every operation")]
        impl $set {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $count) - 1);

            /// Bit `i` stands for the item of index `i`; higher bits are ignored.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            #[inline]
            pub const fn of(item: $item) -> Self {
                Self(if $count > 64 { super::bit_set::WIDE_BITS[item.index()] as $bits } else { 1 << item.index() })
            }

            #[inline]
            pub const fn len(self) -> usize {
                // Plain x86-64 has no instruction for this, and a table is quicker for a small set.
                if $count == 9 { super::bit_set::COUNTS[self.0 as usize % 512] as usize } else { self.0.count_ones() as usize }
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether there are two items or more. Cheaper than counting.
            #[inline]
            pub const fn has_several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 & Self::of(item).0 != 0
            }

            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            #[must_use]
            pub const fn with(self, item: $item) -> Self {
                Self(self.0 | Self::of(item).0)
            }

            #[inline]
            #[must_use]
            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !Self::of(item).0)
            }

            #[inline]
            pub fn insert(&mut self, item: $item) {
                *self = self.with(item);
            }

            #[inline]
            pub fn remove(&mut self, item: $item) {
                *self = self.without(item);
            }

            #[inline]
            pub const fn first(self) -> Option<$item> {
                if self.0 == 0 { None } else { Some($item::at(self.0.trailing_zeros() as usize)) }
            }

            #[inline]
            pub fn pop_first(&mut self) -> Option<$item> {
                let first = self.first()?;
                self.0 &= self.0 - 1;
                Some(first)
            }

            /// The item, if there is exactly one.
            #[inline]
            pub const fn single(self) -> Option<$item> {
                if self.has_several() { None } else { self.first() }
            }

            /// The items in order, if there are exactly two.
            #[inline]
            pub fn pair(self) -> Option<[$item; 2]> {
                let second = Self(self.0 & self.0.wrapping_sub(1)).single()?;
                Some([self.first()?, second])
            }

            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }

            /// Every non-empty subset, each after all of its own subsets.
            pub fn subsets(self) -> impl Iterator<Item = Self> {
                let mut subset: $bits = 0;
                std::iter::from_fn(move || {
                    subset = subset.wrapping_sub(self.0) & self.0;
                    (subset != 0).then_some(Self(subset))
                })
            }
        }

        /// The items of a set, in ascending order.
        #[derive(Clone)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                self.0.pop_first()
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl FromIterator<$set> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, |union, set| union | set)
            }
        }

        impl From<$item> for $set {
            #[inline]
            fn from(item: $item) -> Self {
                Self::of(item)
            }
        }

        impl std::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::from_bits(!self.0)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        $crate::engine::grid::set_operators!($set, |a, b| Self(a.0 | b.0), Self(a.0 & b.0), Self(a.0 & !b.0));
    };
}

/// Implements `|`, `&`, `-` and their assigning forms from three expressions in `$a` and `$b`.
macro_rules! set_operators {
    ($set:ident, |$a:ident, $b:ident| $union:expr, $intersection:expr, $difference:expr) => {
        $crate::engine::grid::set_operators!(@one $set, $a, $b, BitOr bitor BitOrAssign bitor_assign, $union);
        $crate::engine::grid::set_operators!(@one $set, $a, $b, BitAnd bitand BitAndAssign bitand_assign, $intersection);
        $crate::engine::grid::set_operators!(@one $set, $a, $b, Sub sub SubAssign sub_assign, $difference);
    };
    (@one $set:ident, $a:ident, $b:ident, $op:ident $method:ident $assign_op:ident $assign:ident, $value:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            #[allow(clippy::suspicious_arithmetic_impl, reason = "difference is `& !`")]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $value
            }
        }

        impl std::ops::$assign_op for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

/// Lets `[T; $count]` be indexed by `$item`.
macro_rules! indexes_arrays {
    ($item:ident, $count:expr) => {
        impl<T> std::ops::Index<$item> for [T; $count] {
            type Output = T;

            #[inline]
            fn index(&self, item: $item) -> &T {
                &self[item.index()]
            }
        }

        impl<T> std::ops::IndexMut<$item> for [T; $count] {
            #[inline]
            fn index_mut(&mut self, item: $item) -> &mut T {
                &mut self[item.index()]
            }
        }
    };
}

pub(crate) use set_operators;
pub(super) use {bit_set, indexes_arrays};
