//! The number type for the prices of balls and the costs of plans.

/// A price or a sum of prices. Sums saturate at [`INFINITE_COST`]. The type is signed because SSE2 has no
/// instruction for the minimum of unsigned 16-bit lanes.
pub type Cost = i16;

/// The cost of something impossible, such as a ball of a colour that is not in the hand.
pub const INFINITE_COST: Cost = Cost::MAX;

/// The largest allowance. It is below [`INFINITE_COST`], so a saturated cost never fits an allowance.
pub const MAX_ALLOWANCE: usize = 30_000;
