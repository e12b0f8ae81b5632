//! A place where a level keeps something that was computed from it.

use std::any::Any;
use std::fmt;
use std::panic::{AssertUnwindSafe, RefUnwindSafe, UnwindSafe};
use std::sync::OnceLock;

/// It is not part of the level's value: all caches are equal, and a clone is empty. The content has no static type,
/// because the engine that computes it depends on this module.
#[derive(Default)]
pub struct Cache(OnceLock<AssertUnwindSafe<Box<dyn Any + Send + Sync>>>);

impl Cache {
    /// Returns `None` if the cache already has a value of another type.
    pub fn get_or_make<T: Any + Send + Sync + UnwindSafe + RefUnwindSafe>(
        &self,
        make: impl FnOnce() -> T,
    ) -> Option<&T> {
        self.0.get_or_init(|| AssertUnwindSafe(Box::new(make()))).0.downcast_ref()
    }
}

impl Clone for Cache {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Cache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Cache {}

impl fmt::Debug for Cache {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("..")
    }
}
