//! The position of a member within its group.

use crate::chain::position::MIN_RUN;

/// Which member of its group an item is, counted from the left.
#[derive(Clone, Copy, PartialEq)]
pub enum Rank {
    First,
    Second,
    Third,
    /// No member can follow. This is a fourth member, or a third member that forms an unsplit pair with the second.
    Last,
}

impl Rank {
    /// The number of hand balls that complete a group whose final member has this rank.
    pub fn padding_balls(self) -> u8 {
        MIN_RUN.saturating_sub(self as usize + 1) as u8
    }
}
