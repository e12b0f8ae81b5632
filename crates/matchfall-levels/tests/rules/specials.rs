//! The specials that matches make, and what specials do alone and in pairs.

use super::{legal_moves, play, remaining_goals};

#[test]
fn five_tiles_in_a_cross_make_one_wrapped_tile() {
    let game = play(
        "",
        "2,0-3,0",
        "
        board > board power
        ABC     ...   ...
        ACB     .BC   ...
        BAA     ACB   +..
        ACD     BCD   ...",
    );
    assert_eq!(game.score(), 5 * 20 + 200);
}

#[test]
fn seven_tiles_with_five_in_line_make_one_colour_bomb() {
    let game = play(
        "",
        "2,2-3,2",
        "
        board > board power
        BCADB   .....  .....
        CBACD   BC.DB  .....
        AABAA   CB@CD  ..@..
        DCABC   DCBBC  .....",
    );
    assert_eq!(game.score(), 7 * 20 + 200);
}

#[test]
fn four_in_line_make_a_perpendicular_striped_tile_on_the_swapped_cell() {
    let game = play(
        "goals = { collect = { A = 9 } }",
        "0,2-1,2",
        "
        board > board power
        ..A.    ..B.  ....
        AABA    ..A.  ..|.",
    );
    assert_eq!((game.score(), remaining_goals(&game)), (4 * 20 + 120, vec![5]));
    play(
        "",
        "2,0-2,1",
        "
        board > board power
        A.      ..    ..
        A.      ..    ..
        BA      .B    ..
        AC      AC    -.",
    );
}

#[test]
fn a_match_makes_no_special_if_specials_are_off() {
    play(
        "specials = false",
        "0,2-1,2",
        "
        board > board power
        ..A.    ....  ....
        AABA    ..B.  ....",
    );
}

#[test]
fn without_a_swap_a_special_appears_at_the_crossing_or_in_the_middle() {
    play(
        "",
        "",
        "
        board  > board  power
        AAAA..   .A....  .|....",
    );
    play(
        "",
        "",
        "
        board > board
        AAAAA   ..@..",
    );
    play(
        "",
        "",
        "
        board > board power
        ..A     ...   ...
        ..A     ...   ...
        AAA     ..A   ..+",
    );
    play(
        "",
        "",
        "
        board locks > board power
        A     .       .     .
        A     .       .     .
        A     .       A     -
        A     x       A     .",
    );
}

#[test]
fn a_striped_tile_clears_its_line() {
    play(
        "",
        "2,2-2,3",
        "
        board    power   > board
        5555555  .......   5555555
        5555555  .......   4445555
        AABA555  -......   ....444
        5555555  .......   4445555",
    );
    play(
        "",
        "2,2-2,3",
        "
        board  power > board
        5555   ....    5455
        5555   ....    4445
        AABA   .|..    ...B
        5555   ....    4445
        5555   ....    5455",
    );
}

#[test]
fn a_wrapped_tile_goes_off_falls_and_goes_off_again() {
    let game = play(
        "",
        "1,3-1,4",
        "
        board  power > board
        55555  .....   44445
        5AABA  .+...   3...B
        5C555  .....   3.345
        55555  .....   44455",
    );
    assert_eq!(game.score(), 3 * 20 + 40);
}

#[test]
fn a_colour_bomb_clears_the_colour_that_it_is_swapped_with() {
    let game = play(
        "",
        "1,0-1,1",
        "
        board > board
        CAB.A   ..B..
        @AD2B   C.D2B",
    );
    assert_eq!(game.score(), 4 * 20);
}

#[test]
fn a_colour_bomb_in_a_blast_clears_the_first_of_the_most_common_colours() {
    play(
        "",
        "0,2-0,3",
        "
        board  power > board
        AABA@  -....   .....
        55555  .....   44455
        CDCDC  .....   .D...
        DEDEC  .....   DEDED",
    );
}

#[test]
fn a_wrapped_tile_between_its_blasts_does_not_count_towards_the_most_common_colour() {
    // The colour bomb falls into the second blast. A and B are then tied, unless the wrapped B is counted.
    play(
        "",
        "",
        "
        board  power > board
        @....  .....   .....
        B....  .....   .....
        B....  .....   .....
        B..AB  +....   ....B",
    );
}

#[test]
fn a_locked_crossing_passes_its_special_to_the_first_other_tile() {
    play(
        "",
        "",
        "
        board locks > board power
        ..A   ...     ...   ...
        ..A   ...     ...   ...
        AAA   ..x     A.A   +..",
    );
}

#[test]
fn colour_bombs_do_not_form_runs_and_two_specials_can_swap_without_a_run() {
    let game = play(
        "",
        "",
        "
        board   power  > board
        @@@1AB  ....-+   @@@1AB",
    );
    assert_eq!(legal_moves(&game), "0,0-0,1 0,1-0,2 0,4-0,5");
}

#[test]
fn two_striped_tiles_clear_the_row_and_the_column() {
    play(
        "",
        "1,1-1,2",
        "
        board  power > board
        55555  .....   55455
        5AB55  .--..   4..44
        55555  .....   55455
        55555  .....   55455",
    );
}

#[test]
fn a_striped_and_a_wrapped_tile_clear_three_rows_and_three_columns() {
    play(
        "",
        "2,1-2,2",
        "
        board   power  > board
        555555  ......   544455
        555555  ......   444444
        5AB555  .+|...   4..444
        555555  ......   444444
        555555  ......   544455",
    );
}

#[test]
fn two_wrapped_tiles_clear_five_by_five_twice() {
    play(
        "",
        "3,2-3,3",
        "
        board    power   > board
        5555555  .......   5555555
        5555555  .......   5333335
        5555555  .......   5333335
        55AB555  ..++...   53..335
        5555555  .......   5333335
        5555555  .......   5333335
        5555555  .......   5555555",
    );
}

#[test]
fn a_colour_bomb_turns_a_colour_into_the_special_that_it_is_swapped_with() {
    play(
        "",
        "1,0-1,1",
        "
        board   power  > board
        555555  ......   455545
        @A55A5  .|....   ..55.5
        555555  ......   455545",
    );
    play(
        "",
        "1,0-1,1",
        "
        board   power  > board
        555555  ......   335333
        @A55A5  .+....   ..53.3
        555555  ......   335333",
    );
}

#[test]
fn two_colour_bombs_clear_the_board_and_a_layer_of_every_blocker() {
    play(
        "",
        "1,0-1,1",
        "
        board  jelly  locks > board  jelly  locks
        A...C  2..1.  .....   .....  1....  .....
        @@3%D  ..1.1  ....x   ..2.D  ..1.1  .....",
    );
}

#[test]
fn a_colour_bomb_does_not_swap_with_an_ingredient() {
    let game = play(
        "",
        "",
        "
        board
        @*
        AB",
    );
    assert_eq!(super::illegal_reason(&game, "0,0-0,1"), "a colour bomb needs a tile to swap with");
}
