//! The callback through which a job reports its work.

use crate::budget::Limit;

/// Charges work to the budget, in units of about one nanosecond. It returns an error when the job must stop.
pub type ChargeWork<'a> = &'a mut dyn FnMut(usize) -> Result<(), Limit>;
