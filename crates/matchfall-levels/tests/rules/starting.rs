//! The opening, the deal and shuffles.

use matchfall_levels::{Board, Content, Event, Layer, Level, Loss, StartError, Status};

use super::{play, read_drawing, remaining_goals};

/// Settings for a level with refill whose goal is too high to reach.
const UNWINNABLE: &str = "refill = 'random'; goals = { score = 1_000_000_000 }";

/// A level in which every cell is an undealt tile.
fn undealt_level(settings: &str, rows: usize, columns: usize) -> Level {
    read_drawing(
        &format!("{UNWINNABLE}; {settings}"),
        &format!("board{}", format!("\n{}", "?".repeat(columns)).repeat(rows)),
    )
    .0
}

fn has_run(board: &Board) -> bool {
    let rows: Vec<Vec<char>> = board.layer(Layer::Board).iter().map(|row| row.chars().collect()).collect();
    let columns = (0..board.columns()).map(|column| rows.iter().map(|row| row[column]).collect::<Vec<_>>());
    columns
        .chain(rows.clone())
        .any(|line| line.windows(3).any(|three| three[0].is_alphabetic() && three == [three[0]; 3]))
}

#[test]
fn a_drawn_board_falls_and_settles_without_scoring() {
    let game = play(
        "goals = { jelly = true, collect = { A = 3 }, ingredients = 1 }",
        "",
        "
        board jelly > board jelly
        ABC*  ....    ....  ....
        .AA.  111.    .BC.  111.",
    );
    assert_eq!((game.score(), remaining_goals(&game)), (0, vec![3, 3, 1]));
}

#[test]
fn dealt_tiles_make_no_run_and_leave_a_legal_move() {
    for (colours, rows, columns) in [(6, 3, 3), (2, 9, 9), (2, 16, 16), (8, 1, 4), (5, 9, 9)] {
        let level = undealt_level(&format!("colours = {colours}"), rows, columns);
        for seed in 0..40 {
            let game = level.start(seed).unwrap();
            assert!(!has_run(&game.board()) && !game.legal().is_empty() && game.shuffles() == 0, "{game:?}");
            assert!(
                game.board().cells().all(
                    |(_, cell)| matches!(cell.content, Content::Tile(colour) if colour.index() < colours)
                )
            );
        }
    }
}

#[test]
fn a_level_that_cannot_be_dealt_or_settled_is_an_error() {
    assert_eq!(undealt_level("colours = 1", 16, 16).start(0).err(), Some(StartError::AlwaysRuns));
    assert_eq!(undealt_level("colours = 5", 2, 2).start(0).err(), Some(StartError::NoMove));
    assert_eq!(
        read_drawing(&format!("{UNWINNABLE}; colours = 1"), "board\nBBB").0.start(0).err(),
        Some(StartError::Endless)
    );
}

#[test]
fn weights_say_how_often_a_colour_enters() {
    let mut game = undealt_level("colours = 8; weights = { A = 3, H = 0 }", 9, 9).start(0).unwrap();
    let mut counts = [0; 8];
    for _ in 0..3_000 {
        for event in game.play_with_events(game.legal().get(0).unwrap()).unwrap() {
            let Event::Enter { pieces, .. } = event else { continue };
            for (_, content) in pieces {
                let Content::Tile(colour) = content else { panic!("{content:?} entered") };
                counts[colour.index()] += 1;
            }
        }
    }
    let share = |colour: usize| 9.0 * f64::from(counts[colour]) / f64::from(counts.iter().sum::<i32>());
    assert!(
        (share(0) - 3.0).abs() < 0.2
            && (1..7).all(|colour| (share(colour) - 1.0).abs() < 0.1)
            && counts[7] == 0,
        "{counts:?}"
    );
}

#[test]
fn a_board_with_no_move_is_shuffled_and_only_its_unlocked_tiles_move() {
    let drawing = "
        board  power  locks
        A*BCA  -....  .....
        CD1EB  .....  .x...
        ABFCG  .....  .....";
    let game = play(UNWINNABLE, "", drawing);
    let before = read_drawing(UNWINNABLE, drawing).0.board().clone();
    let after = game.board();
    assert!(game.shuffles() == 1 && !game.legal().is_empty() && !has_run(&after));
    let sorted = |board: &Board| {
        let mut cells: Vec<_> = board.cells().map(|(_, cell)| format!("{cell:?}")).collect();
        cells.sort_unstable();
        cells
    };
    assert_eq!(sorted(&before), sorted(&after));
    assert_eq!((&after.layer(Layer::Board)[0][1..2], &after.layer(Layer::Board)[1][1..3]), ("*", "D1"));
    assert_eq!(play("", "", drawing).loss(), Some(Loss::Stuck));
}

#[test]
fn a_shuffle_that_cannot_help_loses_the_game() {
    let game = play(
        UNWINNABLE,
        "",
        "
        board > board
        ABCD    ABCD
        ABCD    ABCD",
    );
    assert_eq!((game.status(), game.loss()), (Status::Lost, Some(Loss::Stuck)));
}
