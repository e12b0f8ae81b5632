//! The properties that a rules file can give to things, moves and gravity.

use matchfall_levels::{Game, Level, Loss, RuleSet, Status, rule_examples};

use super::{legal_moves, remaining_goals};

/// Starts a level of version 2, whose lines are separated by `;`, and makes some moves. There is no refill unless the
/// lines ask for it.
#[track_caller]
fn play(lines: &str, moves: &str) -> Game {
    let refill = if lines.contains("refill") { "" } else { "refill = 'none'\n" };
    let level: Level = format!("version = 2\n{refill}{}", lines.replace(';', "\n")).parse().unwrap();
    let mut game = level.start(0).unwrap();
    for step in moves.split_whitespace() {
        game.play(step.parse().unwrap()).unwrap();
    }
    game
}

fn rows(game: &Game, layer: &str) -> String {
    let board = game.board();
    board.layers().find(|(name, _)| name.as_str() == layer).map_or(String::new(), |(_, rows)| rows.join("/"))
}

#[test]
fn a_piece_loses_a_hit_point_to_a_match_beside_it() {
    let game = play("board = 'AABA/cXXX'; goals.crate = 3; pieces.crate.signs = 'cX'", "0,2-0,3");
    assert_eq!((rows(&game, "board"), remaining_goals(&game)), ("...B/.ccX".into(), vec![2]));
}

#[test]
fn only_one_colour_damages_a_piece_with_only() {
    let game = play(
        "board = 'AABA/rbbb'; pieces.ruby = { signs = 'r', only = 'A' }; pieces.sky = { signs = 'b', only = 'B' }",
        "0,2-0,3",
    );
    assert_eq!(rows(&game, "board"), "...B/.bbb");
}

#[test]
fn a_large_piece_takes_one_hit_in_a_round() {
    let game = play("board = 'AABA/QQ55/QQ55'; pieces.pie = { signs = 'PQ', size = [2, 2] }", "0,2-0,3");
    assert_eq!(rows(&game, "board"), "...B/PP45/PP55");
}

#[test]
fn a_floor_is_revealed_when_nothing_is_left_over_it() {
    let lines = "board = 'AABA'; jelly = '1111'; gem = 'gggg'; goals.gem = 'all'; \
                 floors.gem = { signs = 'g', size = [1, 2], under = 'jelly', damaged_by = ['reveal'] }";
    let game = play(lines, "0,2-0,3");
    assert_eq!((rows(&game, "gem"), remaining_goals(&game)), ("..gg".into(), vec![1]));
}

#[test]
fn a_floor_spreads_to_the_whole_match() {
    let lines = "board = 'AABA'; jam = 'j...'; goals.make.jam = 3; \
                 floors.jam = { signs = 'j', damaged_by = [], triggers = [{ when = 'match', do = 'spread' }] }";
    let game = play(lines, "0,2-0,3");
    assert_eq!((rows(&game, "jam"), remaining_goals(&game)), ("jjj.".into(), vec![1]));
}

#[test]
fn a_removed_piece_can_become_another_or_blast() {
    let egg = |action| {
        format!(
            "board = 'AABA/e555'; pieces.egg = {{ signs = 'e', triggers = [{{ when = 'removed', {action} }}] }}"
        )
    };
    assert_eq!(rows(&play(&egg("do = 'become', thing = 'frosting 2'"), "0,2-0,3"), "board"), "...B/2445");
    assert_eq!(rows(&play(&egg("do = 'blast', blast = 'row'"), "0,2-0,3"), "board"), "...B/.334");
}

#[test]
fn a_countdown_loses_the_game_when_it_runs_out() {
    let lines = "move = 'slide'; board = 'A..t'; \
                 pieces.timer = { signs = 'st', countdown = true, triggers = [{ when = 'move', do = 'lose' }] }";
    assert_eq!(rows(&play(lines, "0,0-0,1"), "board"), ".A.s");
    assert_eq!(play(lines, "0,0-0,1 0,1-0,0").loss(), Some(Loss::Trigger));
}

#[test]
fn pieces_follow_the_flow_and_portals() {
    assert_eq!(rows(&play("gravity.direction = 'left'; board = '..A/.B.'", ""), "board"), "A../B..");
    assert_eq!(rows(&play("board = 'A../...'; flow = '>>v/...'", ""), "board"), ".../..A");
    assert_eq!(rows(&play("board = 'A_./._.'; portals = [['1,0', '0,2']]", ""), "board"), "._./._A");
}

#[test]
fn a_spawner_draws_from_its_own_table() {
    let lines = "refill = 'random'; goals.score = 1; board = 'AABA/CDCD'; spawners = 'axax/....'; \
                 pieces.rock = { signs = 'r', falls = true, damaged_by = [] }; spawner.a = { rock = { min = 3 } }";
    let board = rows(&play(lines, "0,2-0,3"), "board");
    assert_eq!(Vec::from_iter(board.match_indices('r').map(|(index, _)| index)), [0, 2], "{board}");
}

#[test]
fn a_square_matches_only_if_the_rules_say_so() {
    assert_eq!(legal_moves(&play("board = 'AAB/ACA'", "")), "0,1-1,1 0,2-1,2");
    assert_eq!(legal_moves(&play("match.square = true; board = 'AAB/ACA'", "")), "0,1-1,1 0,2-1,2 1,1-1,2");
}

#[test]
fn samegame_scores_groups_and_closes_columns() {
    let game = play("rules = 'samegame'; board = 'AAB/AAB'", "0,0");
    assert_eq!((rows(&game, "board"), game.score()), ("B../B..".into(), 4));
    let game = play("rules = 'samegame'; board = 'AAB/AAB'", "0,0 1,0");
    assert_eq!((game.status(), game.score()), (Status::Won, 1004));
}

#[test]
fn a_slide_needs_an_empty_cell_and_may_be_written_in_either_order() {
    let lines = "rules = 'vexed'; board = 'AB.#/##.A/##B#'";
    assert_eq!(legal_moves(&play(lines, "")), "0,1-0,2 1,2-1,3");
    assert_eq!(play(lines, "0,2-0,1"), play(lines, "0,1-0,2"));
    assert_eq!(rows(&play(lines, "0,2-0,1"), "board"), "A..#/##.A/##.#");
}

#[test]
fn every_example_with_rules_has_no_problem_and_can_be_won() {
    for example in rule_examples() {
        let level: Level = example.text.parse().unwrap();
        assert_eq!(level.lint(), [], "{}", example.id);
        let is_won = |seed| {
            let mut game = level.start(seed).unwrap();
            let moves = match level.is_random() {
                true => Vec::from_iter(matchfall_levels::Bot::Search.moves(game.clone())),
                false => game.solve().moves().into(),
            };
            moves.into_iter().for_each(|step| game.play(step).unwrap());
            game.status() == Status::Won
        };
        assert!((0..10).any(is_won), "{}", example.id);
    }
}

#[test]
fn a_mistake_in_a_rules_file_is_named_by_its_line_and_column() {
    for (text, place, message) in [
        ("[pieces.crate]\nsigns = 'c'\ndamged_by = []", (3, 1), "`damaged_by`"),
        ("[pieces.crate]\nsigns = 'A'", (2, 9), "letter of a colour"),
        ("[pieces.crate]\nsigns = '%'", (2, 9), "`chocolate` both have the sign"),
        ("[pieces.crate]\nsigns = 'c'\nsize = [2, 2]\nfalls = true", (3, 8), "several cells"),
        ("[floors.moss]\nsigns = 'm'\nunder = 'moss'", (3, 9), "under itself"),
        ("shapes = [{ shape = 'line', size = 4, makes = 'roket' }]", (1, 47), "`roket`"),
        ("[spawn]\nfrosting = 1", (2, 1), "not a piece that falls"),
        ("extends = 'other.toml'", (1, 11), "no rules file can be opened"),
        ("version = 2", (1, 11), "version"),
    ] {
        let error = text.parse::<RuleSet>().unwrap_err();
        assert!(
            error.message().contains(message) && (error.line(), error.column()) == place,
            "{text}\n{error}"
        );
    }
}

#[test]
fn a_changed_level_does_not_start_the_game_of_the_old_one() {
    let level: Level = rule_examples()[0].text.parse().unwrap();
    assert_eq!(level.start(0).unwrap().moves_left(), Some(22));
    assert_eq!(level.with_moves(Some(3)).start(0).unwrap().moves_left(), Some(3));
}

#[test]
fn a_bot_lets_a_thing_spread_if_the_goal_needs_more_of_it() {
    use matchfall_levels::{Bot, Budget, Playtest};

    let board = "???????/???????/???????/??%%%??/???????/???????/???????";
    let text = format!("version = 2\ncolours = 4\nmoves = 25\nboard = '{board}'\ngoals.chocolate = 8");
    let level: Level = text.parse().unwrap();
    let [random, greedy] = [Bot::Random, Bot::Greedy]
        .map(|bot| Playtest::new(bot).run(&level, 0..200, Budget::default()).unwrap().wins());
    assert!(greedy > 60 && greedy > 3 * random, "{random} and {greedy}");
}
