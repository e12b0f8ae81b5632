//! Moves, runs, rounds, the score and the end of a game.

use matchfall_levels::{Loss, Status};

use super::{illegal_reason, legal_moves, play, remaining_goals};

#[test]
fn a_run_in_the_bottom_row_is_cleared() {
    let game = play(
        "",
        "1,2-2,2",
        "
        board > board
        BCD     ...
        CDA     BCD
        AAB     CDB",
    );
    assert_eq!((game.score(), game.loss()), (60, Some(Loss::Stuck)));
}

#[test]
fn two_runs_are_cleared_in_the_same_round() {
    let game = play(
        "",
        "0,2-1,2",
        "
        board > board
        AAB     ...
        BBA     ...",
    );
    assert_eq!((game.score(), game.status(), legal_moves(&game)), (6 * 20, Status::Won, String::new()));
    assert_eq!(illegal_reason(&game, "0,0-0,1"), "the game is already won");
}

#[test]
fn a_tile_scores_more_in_a_later_round() {
    let game = play(
        "",
        "1,2-1,3",
        "
        board > board
        .BB.    ....
        AABA    ....",
    );
    assert_eq!((game.score(), remaining_goals(&game)), (3 * 20 + 3 * 40, vec![0]));
}

#[test]
fn a_hole_breaks_a_run() {
    let game = play(
        "",
        "",
        "
        board  > board
        AA_AAB   AA_AAB
        BC_CDA   BC_CDA",
    );
    assert_eq!(legal_moves(&game), "0,5-1,5");
}

#[test]
fn a_matching_swap_needs_a_run_and_two_free_pieces() {
    let game = play(
        "",
        "",
        "
        board   locks
        AAB.%   .....
        CDAE1   .x...
        FG_EH   .....",
    );
    assert_eq!(legal_moves(&game), "0,2-1,2");
    for (step, reason) in [
        ("0,0-1,0", "it makes no run"),
        ("0,2-0,3", "0,3 is empty"),
        ("1,0-1,1", "the tile at 1,1 is locked"),
        ("1,3-1,4", "1,4 is frosting, which stands still"),
        ("0,4-1,4", "0,4 is chocolate, which stands still"),
        ("1,2-2,2", "2,2 is a hole"),
        ("2,4-2,5", "2,5 is off the board"),
        ("255,254-255,255", "255,254 is off the board"),
    ] {
        assert_eq!(illegal_reason(&game, step), reason);
    }
}

#[test]
fn a_sideways_swap_needs_no_run() {
    let game = play(
        "swaps = 'sideways'",
        "1,0-1,1",
        "
        board > board
        C...    C...
        AB..    BA..",
    );
    assert_eq!(legal_moves(&game), "0,0-0,1 1,0-1,1 1,1-1,2");
    assert_eq!(illegal_reason(&game, "0,0-1,0"), "this level's swaps are sideways only");
    assert_eq!(illegal_reason(&game, "1,2-1,3"), "1,2 is empty");
}

#[test]
fn a_tile_that_moves_into_an_empty_cell_falls_before_runs_are_found() {
    play(
        "swaps = 'sideways'",
        "1,1-1,2",
        "
        board > board
        .B...   .....
        .A.AA   .B.AA
        CD.EF   CDAEF",
    );
    play(
        "swaps = 'sideways'",
        "0,1-0,2",
        "
        board > board
        ..AB    ...B
        A.AC    ...C
        DEFG    DEFG",
    );
}

#[test]
fn every_goal_must_be_met_before_the_moves_run_out() {
    let drawing = "
        board
        AABCCD
        EFAGHC";
    let goals = "goals = { collect = { A = 2, C = 3 }, score = 100 }";
    let game = play(goals, "0,2-1,2", drawing);
    assert_eq!((remaining_goals(&game), game.status()), (vec![0, 3, 40], Status::Playing));
    assert_eq!(play(&format!("moves = 1; {goals}"), "0,2-1,2", drawing).loss(), Some(Loss::OutOfMoves));
    assert_eq!(play(&format!("moves = 2; {goals}"), "0,2-1,2 0,5-1,5", drawing).status(), Status::Won);
}

#[test]
fn an_endless_cascade_loses_the_game() {
    let game = play(
        "refill = 'random'; colours = 1; goals = { collect = { H = 1 } }",
        "0,2-1,2",
        "
        board
        BBC
        DEB",
    );
    assert_eq!(game.loss(), Some(Loss::Endless));
}
