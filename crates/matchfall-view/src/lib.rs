//! Draws results for people: as terminal text, SVG slides, HTML pages, GIF animations and CSV.
//!
//! Every view takes its colours and signs from [`theme`], and so do the web page and the Python package. This crate
//! is not a public API. It writes no files: a view returns a string, or writes to the writer that it is given.
#![doc(hidden)]

pub mod balance;
pub mod csv;
#[cfg(feature = "gif")]
pub mod gif;
#[cfg(feature = "text")]
pub mod grades;
pub mod html;
pub mod level_report;
pub mod player_data;
pub mod slides;
#[cfg(feature = "text")]
pub mod text;
pub mod theme;
pub mod words;
