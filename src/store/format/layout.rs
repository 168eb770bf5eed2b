//! How a version says what it stores.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A live type as one version stores it.
pub trait Layout: Serialize + DeserializeOwned {
    type Live;

    /// None if this version cannot hold the value.
    fn from_live(live: &Self::Live) -> Option<Self>;

    /// None if it makes no sense, as only a forged file would have it.
    fn into_live(self) -> Option<Self::Live>;
}

impl<L: Layout> Layout for Vec<L> {
    type Live = Vec<L::Live>;

    fn from_live(live: &Self::Live) -> Option<Self> {
        live.iter().map(L::from_live).collect()
    }

    fn into_live(self) -> Option<Self::Live> {
        self.into_iter().map(L::into_live).collect()
    }
}

impl<L: Layout> Layout for Option<L> {
    type Live = Option<L::Live>;

    fn from_live(live: &Self::Live) -> Option<Self> {
        live.as_ref().map_or(Some(None), |live| L::from_live(live).map(Some))
    }

    fn into_live(self) -> Option<Self::Live> {
        self.map_or(Some(None), |stored| stored.into_live().map(Some))
    }
}

macro_rules! stored_as_is {
    ($($plain:ty),+) => {$(
        impl Layout for $plain {
            type Live = $plain;

            fn from_live(live: &$plain) -> Option<$plain> {
                Some(*live)
            }

            fn into_live(self) -> Option<$plain> {
                Some(self)
            }
        }
    )+};
}

stored_as_is!(bool, u8, u16, u32, u64, i64);

/// Declares the layout of a struct whose stored fields have the names of its live ones. It stops compiling when the
/// live struct gains a field, loses one or changes a type.
macro_rules! plain_layout {
    ($name:ident for $live:path { $($field:ident: $stored:ty),+ $(,)? }) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name { $($field: $stored),+ }

        impl Layout for $name {
            type Live = $live;

            fn from_live(live: &$live) -> Option<$name> {
                Some($name { $($field: Layout::from_live(&live.$field)?),+ })
            }

            fn into_live(self) -> Option<$live> {
                Some(Self::Live { $($field: self.$field.into_live()?),+ })
            }
        }
    };
}

pub(super) use plain_layout;
