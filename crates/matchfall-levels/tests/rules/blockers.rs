//! Jelly, frosting, chocolate, locks and ingredients.

use matchfall_levels::{Layer, Status};

use super::{legal_moves, play, read_drawing, remaining_goals};

#[test]
fn jelly_loses_a_layer_when_its_tile_is_cleared() {
    let game = play(
        "goals = { jelly = true }",
        "0,2-0,3",
        "
        board jelly > jelly
        AABA  12.1    .1.1",
    );
    assert_eq!((game.score(), remaining_goals(&game)), (3 * 20 + 2 * 1_000, vec![2]));
}

#[test]
fn the_frosting_under_the_end_of_a_run_breaks() {
    play(
        "",
        "1,2-2,2",
        "
        board > board
        CDEF    ...F
        DEAC    .DEC
        AABD    CEBD
        1CDE    DCDE",
    );
}

#[test]
fn frosting_loses_at_most_one_layer_a_round() {
    play(
        "specials = false",
        "0,1-1,1",
        "
        board > board
        5A5     4.4
        ABA     ...
        3A3     2.2
        5A5     4B4",
    );
}

#[test]
fn a_match_next_to_chocolate_removes_it_and_stops_it_spreading() {
    play(
        "",
        "1,2-1,3",
        "
        board  > board
        %....%   .....%
        AABA5C   ...B5C",
    );
}

#[test]
fn chocolate_replaces_an_unlocked_tile_after_a_move_that_removes_no_chocolate() {
    let game = play(
        "",
        "0,2-0,3",
        "
        board    locks   > board
        AABAC%D  ......x   ...B%%D",
    );
    assert_eq!((game.score(), remaining_goals(&game)), (60, vec![2]));
}

#[test]
fn chocolate_can_replace_a_colour_bomb_without_triggering_it() {
    let game = play(
        "swaps = 'sideways'",
        "0,0-0,1",
        "
        board > board
        AB@%    BA%%",
    );
    assert_eq!(game.score(), 0);
}

#[test]
fn a_match_removes_the_lock_and_leaves_the_tile() {
    let game = play(
        "",
        "0,2-0,3",
        "
        board jelly locks > board jelly locks
        AABA  11..  x...    A..B  1...  ....",
    );
    assert_eq!(game.score(), 2 * 20 + 1_000);
}

#[test]
fn a_blast_removes_a_lock_and_does_not_set_off_the_locked_special() {
    play(
        "",
        "0,2-0,3",
        "
        board  power  locks > board  power  locks
        AABAC  -...|  ....x   ....C  ....|  .....
        55555  .....  .....   44455  .....  .....",
    );
}

#[test]
fn an_ingredient_can_be_swapped_survives_a_blast_and_is_collected_at_the_bottom() {
    let game = play(
        "goals = { ingredients = 2 }",
        "0,2-0,3",
        "
        board power > board
        AA*A  -...    ...*
        BCD5  ....    BCD5
        FGH5  ....    FGH5",
    );
    assert_eq!((remaining_goals(&game), legal_moves(&game)), (vec![2], String::new()));
    let game = play(
        "goals = { ingredients = 1 }",
        "1,2-1,3",
        "
        board > board
        *...    ....
        AABA    ...B
        _CDE    _CDE",
    );
    assert_eq!((game.score(), game.status()), (60 + 10_000, Status::Won));
}

#[test]
fn another_ingredient_enters_only_while_the_goal_needs_more() {
    for (goal, entered) in [(1, 0), (2, 1)] {
        let (level, _) = read_drawing(
            &format!("refill = 'random'; colours = 8; goals = {{ ingredients = {goal} }}"),
            "
            board
            *EFG
            AABA",
        );
        let mut game = level.start(0).unwrap();
        game.play("1,2-1,3".parse().unwrap()).unwrap();
        assert_eq!(game.board().layer(Layer::Board).concat().matches('*').count(), entered);
    }
}
