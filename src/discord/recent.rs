//! The interactions that came last.

use quick_cache::sync::{Cache, DefaultLifecycle, GuardResult};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, UnitWeighter};

/// Spots a second delivery, so that its answer cannot overtake the first's. The database knows older ones.
pub(super) struct Recent(Cache<u64, ()>);

impl Recent {
    /// Remembers at least the last `count` ids.
    pub(super) fn new(count: u32) -> anyhow::Result<Self> {
        // An id that is seen once stays in the cache's cold half, which must have room for them all.
        let options = OptionsBuilder::new()
            .shards(1)
            .hot_allocation(0.5)
            .estimated_items_capacity(2 * count as usize)
            .weight_capacity(2 * u64::from(count))
            .build()?;
        Ok(Self(Cache::with_options(options, UnitWeighter, DefaultHashBuilder::default(), DefaultLifecycle::default())))
    }

    pub(super) fn is_new(&self, id: u64) -> bool {
        let GuardResult::Guard(vacancy) = self.0.get_value_or_guard(&id, None) else { return false };
        vacancy.insert(()).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::Recent;

    #[test]
    fn the_last_ids_are_known_however_many_came_before() {
        let recent = Recent::new(100).unwrap();
        assert!((0..5000).all(|id| recent.is_new(id)));
        assert!((4900..5000).all(|id| !recent.is_new(id)));
    }
}
