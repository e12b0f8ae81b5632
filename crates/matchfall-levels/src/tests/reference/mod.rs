//! The reference engine: the rules on a plain array, one cell at a time. It is slow and easy to check. It shares only
//! the random streams and the shuffle with the real engine.

mod clearing;
mod dealing;
mod falling;
pub mod game;
mod playing;
