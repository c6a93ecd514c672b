//! Random tokens that a writer picks before it writes, so that it knows its own write on a retry.
//!
//! They are random rather than counted so that none comes round again after a record is deleted
//! and made anew, or after Redis comes back with less than it acknowledged.

macro_rules! token {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(u64);

        impl $name {
            /// A fresh one from the operating system's randomness.
            pub fn random() -> Self {
                Self(getrandom::u64().expect("the operating system supplies random bytes"))
            }

            /// One from the caller's own randomness, as in a seeded simulation.
            pub const fn from_bits(bits: u64) -> Self {
                Self(bits)
            }

            /// The number that [`Self::from_bits`] takes.
            pub const fn bits(self) -> u64 {
                self.0
            }
        }
    };
}

token! {
    /// Names one write of a record.
    Version
}

token! {
    /// Names one owner's tenure of a log.
    Fence
}
