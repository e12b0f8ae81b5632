//! The page's generated files must match the theme. `scripts/generate` rewrites them.

use expect_test::expect_file;
use matchfall_view::theme::export;

#[test]
fn the_pages_theme_is_up_to_date() {
    expect_file!["../../../web/src/generated/theme.css"].assert_eq(&export::css());
    expect_file!["../../../web/src/generated/theme.js"].assert_eq(&export::javascript());
}
