//! Which key holds what.
//!
//! On a cluster, one script can touch only keys with the same hash tag. So each record, index and
//! log belongs to one of the store's shards, whose number never changes, and shares that shard's tag with the key that
//! lists it. The layout is the same on a single server, so data can move between the two.

use std::{collections::BTreeMap, fmt};

use super::url::{RedisUrl, Topology};

/// Enough to spread over a dozen masters, and few enough that a listing can ask them all.
pub(super) const USUAL_SHARDS: u32 = 32;
/// A listing asks each within one deadline.
pub(super) const MOST_SHARDS: u32 = 4096;

/// Displays as its hash tag.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shard(pub u32);

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.0)
    }
}

#[derive(Clone)]
pub(super) struct Keys {
    prefix: String,
    db: u32,
    clustered: bool,
    pub shards: u32,
}

impl Keys {
    pub(super) fn new(url: &RedisUrl) -> Self {
        let prefix = url.options.prefix.clone().unwrap_or_else(|| "decant".to_owned());
        let shards = url.options.shards.unwrap_or(USUAL_SHARDS);
        Self { prefix, db: url.db, clustered: url.topology == Topology::Cluster, shards }
    }

    /// By 32-bit FNV-1a, which is part of the layout and so can never change.
    pub(super) fn shard(&self, name: &str) -> Shard {
        let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let hash = name.bytes().fold(0x811c_9dc5, step);
        Shard((hash ^ (hash >> 16)) % self.shards)
    }

    pub(super) fn all_shards(&self) -> impl Iterator<Item = Shard> + use<> {
        (0..self.shards).map(Shard)
    }

    /// Counts the shards that have been swept for expired records.
    pub(super) fn swept(&self) -> String {
        format!("{}:swept", self.prefix)
    }

    pub(super) fn layout(&self) -> String {
        format!("{}:layout", self.prefix)
    }

    pub(super) fn clock(&self) -> String {
        format!("{}:clock", self.prefix)
    }

    /// The rules of an ACL user who may do all that the store needs.
    pub(super) fn permissions(&self) -> String {
        format!("~{0}:* &{0}:* +@all -@dangerous +info", self.prefix)
    }

    /// The keys that list a shard's records, and when they expire.
    pub(super) fn record_listings(&self, shard: Shard) -> [String; 2] {
        [self.listing(shard, "records"), self.listing(shard, "expiry")]
    }

    pub(super) fn leases(&self) -> String {
        format!("{}:leases", self.prefix)
    }

    /// What each topic's channel starts with. Channels are shared by all of a server's databases.
    pub(super) fn channels(&self) -> String {
        format!("{}:notice:{}:", self.prefix, self.db)
    }

    /// A key that lists the shard's records, indexes or logs.
    pub(super) fn listing(&self, shard: Shard, what: &str) -> String {
        format!("{}:{shard}:{what}", self.prefix)
    }

    /// A key of one record, index or log.
    pub(super) fn item(&self, what: &str, name: &str) -> String {
        format!("{}:{}:{what}:{name}", self.prefix, self.shard(name))
    }

    /// The places in `names`, in as few groups as one script each can serve.
    pub(super) fn groups<'a>(&self, names: impl Iterator<Item = &'a str>) -> Vec<Vec<usize>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (place, name) in names.enumerate() {
            groups.entry(self.clustered.then(|| self.shard(name))).or_default().push(place);
        }
        groups.into_values().collect()
    }
}

/// How many bytes a token or a number takes at the start of a value.
pub(super) const FIELD: usize = 16;

/// A version or a fence as it is stored.
pub(super) fn hex(bits: u64) -> String {
    format!("{bits:0FIELD$x}")
}

/// Splits the leading field off a value.
pub(super) fn take_field(value: &mut &[u8], radix: u32) -> Option<u64> {
    u64::from_str_radix(str::from_utf8(value.split_off(..FIELD)?).ok()?, radix).ok()
}
