//! Falling, sliding and refilling.

use matchfall_levels::Layer;

use super::play;

#[test]
fn tiles_fall_through_holes() {
    play(
        "",
        "",
        "
        board > board
        AB      ..
        C_      ._
        _.      _.
        ._      A_
        __      __
        ..      CB",
    );
}

#[test]
fn frosting_chocolate_and_locked_tiles_do_not_fall() {
    play(
        "",
        "",
        "
        board  locks > board
        A_B_C  .....   ._._.
        ._._.  .....   A_B_C
        1_%_D  ....x   1_%_D
        ._._.  .....   ._._.",
    );
}

#[test]
fn a_cell_under_a_blocker_fills_from_its_upper_left_or_else_its_upper_right() {
    play(
        "",
        "",
        "
        board > board
        A1B     .1B
        C.D     CAD",
    );
    play(
        "",
        "",
        "
        board > board
        .1B     .1.
        C.D     CBD",
    );
}

#[test]
fn a_tile_falls_straight_before_it_slides_and_slides_only_under_a_blocker() {
    play(
        "",
        "",
        "
        board > board
        A1_B.   .1_B.
        .._C.   A._C.",
    );
}

#[test]
fn new_tiles_enter_at_the_top_cell_of_each_column_and_slide_under_blockers() {
    let game = play(
        "refill = 'random'; colours = 8; weights = { A = 0, B = 0 }; goals = { score = 9999 }",
        "2,2-2,3",
        "
        board
        _F_3_
        C4_E_
        AABA_",
    );
    let rows = game.board().layer(Layer::Board).join("/");
    assert!(!rows.contains(['.', 'A']), "{rows}");
}
