//! Tests of the bots and of a playtest's report.

use std::ops::{ControlFlow, Range};

use matchfall_levels::*;

const BOTS: [Bot; 3] = [Bot::Random, Bot::Greedy, Bot::Search];

fn example(id: &str) -> Level {
    examples().iter().find(|example| example.id == id).unwrap().text.parse().unwrap()
}

fn run(playtest: Playtest, level: &Level, games: Range<u64>) -> Report {
    playtest.run(level, games, Budget::default().with_threads(2)).unwrap()
}

/// A level that is won by luck alone, and the probability of winning it. Its only move clears three tiles, and the
/// level is won if the three new tiles make a run. They do so if they all have one colour (3 of the 27 cases), or if
/// the last two are B and the first is not (2 more cases).
fn luck_level() -> (Level, f64) {
    ("colours = 3 \n moves = 1 \n board = 'AABA' \n goals.score = 61".parse().unwrap(), 5.0 / 27.0)
}

#[test]
fn no_bot_sees_the_future_tiles() {
    // A cheating player, which picks the move that scores most with the real future tiles.
    let cheating_move = |game: &Game| {
        let score = |&step: &Move| {
            let mut after = game.clone();
            after.play(step).unwrap();
            after.score()
        };
        game.legal().iter().max_by_key(score)
    };
    let mut boards = 0;
    let mut changed_cheating_moves = 0;
    for (seed, example) in (0..).zip(examples()) {
        let mut game = example.text.parse::<Level>().unwrap().start(seed).unwrap();
        for future in 100..110 {
            let Some(step) = Bot::Random.choose(&game, seed) else { break };
            let other = game.clone().with_seed(future);
            for bot in BOTS.into_iter().chain([Bot::Casual]).chain((future == 100).then_some(Bot::Expert)) {
                assert_eq!(bot.choose(&game, seed), bot.choose(&other, seed), "{bot} in {game:?}");
            }
            boards += 1;
            changed_cheating_moves += u32::from(cheating_move(&game) != cheating_move(&other));
            game.play(step).unwrap();
        }
    }
    assert!(
        3 * changed_cheating_moves > boards,
        "the test must be able to detect a cheating player: {changed_cheating_moves} of {boards}"
    );
}

#[test]
fn the_seed_of_a_game_reveals_nothing_to_its_bot() {
    // Both moves work like the move of `luck_level`, with independent refills. A bot that knew which refill makes a
    // run would win a third of the games.
    let level: Level = "colours = 3 \n moves = 1 \n board = 'AABA_AABA' \n goals.score = 61".parse().unwrap();
    for bot in BOTS {
        let rate = run(Playtest::new(bot), &level, 0..4_000).win_rate().value;
        assert!((rate - luck_level().1).abs() < 0.02, "{bot}: {rate}");
    }
}

#[test]
fn search_beats_greedy_beats_random_over_the_examples() {
    let [random, greedy, search] = BOTS.map(|bot| {
        let playtest =
            |level: Level| run(Playtest::new(bot).with_max_moves(level.moves()), &level, 0..12).wins();
        examples().iter().map(|example| playtest(example.text.parse().unwrap())).sum::<u64>()
    });
    // No 95% interval of 144 games is wider than 12 games to either side.
    assert!(random + 24 < greedy && greedy + 24 < search, "{random}, {greedy}, {search}");
}

#[test]
fn the_expert_beats_search_and_sees_no_limit() {
    let level = example("hourglass");
    let [search, expert] = [Bot::Search, Bot::Expert]
        .map(|bot| run(Playtest::new(bot).with_max_moves(level.moves()), &level, 0..16).wins());
    assert!(expert > search + 2, "{search}, {expert}");
    let first_moves =
        |limit| Vec::from_iter(Bot::Expert.moves(level.clone().with_moves(limit).start(1).unwrap()).take(3));
    assert_eq!(first_moves(Some(3)), first_moves(None));
    // Without chance, it plays a shortest win.
    assert_eq!(Bot::Expert.moves(example("mayan-steps").start(0).unwrap()).count(), 5);
}

#[test]
fn skill_leads_from_random_to_search() {
    let level = example("cherry-drop");
    let report = |player| run(Playtest::by(player).with_max_moves(level.moves()), &level, 0..300);
    let reports = [0.0, 0.2, 0.4, 0.7, 1.0].map(|skill| report(Player::with_skill(skill).unwrap()));
    let wins = reports.each_ref().map(Report::wins);
    assert!(wins.windows(2).all(|pair| pair[0] + 15 < pair[1]), "{wins:?}");
    assert_eq!(wins[0], report(Bot::Random.into()).wins());
    assert!(wins[4].abs_diff(report(Bot::Search.into()).wins()) < 12, "{wins:?}");
    assert_eq!(Report::restore(&reports[1].save()).as_ref(), Ok(&reports[1]));
    assert_eq!(reports[1].clone().merge(&reports[2]), Err(MergeError::Different));
    assert_eq!([1.1, f64::NAN].map(Player::with_skill), [Err(SkillError::OutOfRange); 2]);
}

/// The probability that random moves win a game that has no other randomness.
fn win_probability(game: &Game) -> f64 {
    let after = |step| {
        let mut next = game.clone();
        next.play(step).unwrap();
        win_probability(&next) / game.legal().len() as f64
    };
    if game.status() == Status::Won { 1.0 } else { game.legal().iter().map(after).sum() }
}

#[test]
fn the_interval_contains_the_true_rate_about_95_times_in_100() {
    let puzzle: Level =
        "refill = 'none' \n swaps = 'sideways' \n moves = 3 \n board = 'A.A.A'".parse().unwrap();
    let true_rate = win_probability(&puzzle.start(0).unwrap());
    assert!((0.05..0.95).contains(&true_rate), "{true_rate}");
    for (level, true_rate) in [luck_level(), (puzzle, true_rate)] {
        let covers = |&seed: &u64| {
            let playtest = Playtest::new(Bot::Random).with_seed(seed).with_max_moves(level.moves());
            let rate = playtest.run(&level, 0..200, Budget::default()).unwrap().win_rate();
            (rate.low..=rate.high).contains(&true_rate)
        };
        let covered = (0..1_000).filter(covers).count();
        assert!((930..=970).contains(&covered), "{covered} of 1,000 for {true_rate}");
    }
}

#[test]
fn a_report_agrees_with_playing_its_games_one_by_one() {
    let level = example("the-works").with_moves(Some(30));
    let playtest = Playtest::new(Bot::Greedy).with_seed(3);
    let report = run(playtest, &level, 0..60);
    let play = |limit| {
        Vec::from_iter((0..60).map(|number| {
            let mut game = level.clone().with_moves(Some(limit)).start(playtest.seed_of(number)).unwrap();
            for step in Bot::Greedy.moves(game.clone()) {
                game.play(step).unwrap();
            }
            game
        }))
    };
    let wins = |games: &[Game]| games.iter().filter(|game| game.status() == Status::Won).count() as u64;
    let games = play(30);
    let longer = play(60);
    assert!(wins(&longer) > wins(&games) + 5);
    assert_eq!((report.games(), report.wins(), report.max_moves()), (60, wins(&games), 60));
    assert_eq!(report.moves_played(), longer.iter().map(|game| u64::from(game.moves_made())).sum::<u64>());
    for limit in [0, 45, 60] {
        assert_eq!(report.win_rate_within(limit).value, wins(&play(limit)) as f64 / 60.0);
    }
    assert_eq!(report.shuffles(), games.iter().map(|game| u64::from(game.shuffles())).sum::<u64>());
    assert_eq!(report.shuffled_games(), games.iter().filter(|game| game.shuffles() > 0).count() as u64);

    let mut scores = Vec::from_iter(games.iter().map(Game::score));
    scores.sort_unstable();
    assert_eq!(report.scores().unwrap().quantile(0.5), scores[29] / 100 * 100);
    let mut jelly =
        Vec::from_iter(games.iter().map(|game| game.goals().next().unwrap().1).filter(|&left| left > 0));
    jelly.sort_unstable();
    let missed = &report.shortfalls()[0];
    assert_eq!(
        (missed.goal, missed.games, missed.left.quantile(1.0)),
        (Goal::Jelly, jelly.len() as u64, jelly[jelly.len() - 1])
    );

    let (kind, rows) = report.leftovers().next().unwrap();
    let corner = games.iter().filter(|game| game.board().get(Place::new(7, 8)).unwrap().jelly > 0).count();
    assert_eq!((kind, rows[7][8]), (Leftover::Jelly, corner as u64));
    let Replay { seed, moves, .. } = report.lost_game().unwrap();
    let mut lost = level.start(seed).unwrap();
    for step in moves {
        lost.play(step).unwrap();
    }
    assert_eq!(Some(&lost), games.iter().find(|game| game.status() == Status::Lost));
}

#[test]
fn threads_and_merging_do_not_change_a_report() {
    let level = example("cold-snap");
    for (bot, games) in [(Bot::Random, 900), (Bot::Greedy, 90), (Bot::Search, 3)] {
        let playtest = Playtest::new(bot).with_seed(u64::MAX);
        let single_run = playtest.run(&level, 0..games, Budget::default()).unwrap();
        assert_eq!(playtest.run(&level, 0..games, Budget::default().with_threads(5)), Ok(single_run.clone()));

        let mut merged = run(playtest, &level, 7..7);
        for third in [2, 0, 1] {
            let part = run(playtest, &level, third * games / 3..(third + 1) * games / 3);
            merged.merge(&Report::restore(&part.save()).unwrap()).unwrap();
        }
        assert_eq!(merged, single_run);
        assert_eq!(merged.merge(&run(playtest, &level, games - 1..games + 1)), Err(MergeError::Overlap));
        assert_eq!(
            merged.merge(&run(playtest.with_seed(1), &level, games..games + 1)),
            Err(MergeError::Different)
        );
        assert_eq!(merged, single_run);
    }
}

#[test]
fn a_saved_report_of_version_1_opens() {
    let text = include_str!("samples/report-v1.json").trim();
    let report = Report::restore(text).unwrap();
    assert_eq!(
        (report.games(), report.bot(), report.level().name(), report.save().as_str()),
        (20, Bot::Random, "Two ponds", text)
    );
    for (from, to) in [
        ("\"games\":20", "\"games\":21"),
        ("[[0,20]]", "[[20,0]]"),
        ("\"leftovers\":[[0,", "\"leftovers\":[["),
    ] {
        assert!(Report::restore(&text.replace(from, to)).unwrap_err().message().contains("damaged"), "{to}");
    }
}

#[test]
fn a_target_is_the_lowest_limit_that_reaches_the_win_rate() {
    let report = run(Playtest::new(Bot::Greedy), &example("harvest"), 0..300);
    let Target { moves: Some(moves), between: [Some(low), Some(high)], .. } = report.target(0.4) else {
        panic!()
    };
    assert!(report.win_rate_within(moves - 1).value < 0.4 && report.win_rate_within(moves).value >= 0.4);
    assert!(low <= moves && moves <= high);
    let unreachable =
        run(Playtest::new(Bot::Random).with_max_moves(Some(1)), &luck_level().0, 0..300).target(0.9);
    assert!(
        unreachable.moves.is_none() && unreachable.to_string().starts_with("No limit up to 1 gives 90%.")
    );
}

#[test]
fn a_comparison_distinguishes_a_real_change_from_noise() {
    let compare = |seed, new: &Level, old: &Level| {
        Playtest::new(Bot::Random)
            .with_seed(seed)
            .with_max_moves(new.moves())
            .compare(new, old, 0..200, Budget::default())
            .unwrap()
    };
    let old = example("harvest");
    let longer = compare(0, &old.clone().with_moves(old.moves().map(|moves| moves + 2)), &old);
    assert!(longer.lost == 0 && longer.gained > 0 && longer.is_beyond_noise(), "{longer}");
    assert_eq!(longer.old.wins(), run(Playtest::new(Bot::Random), &old, 0..200).wins());
    assert!(longer.to_string().starts_with("Easier"));

    // The same level in other columns has the same win rate, but different random tiles.
    let moved: Level = luck_level().0.to_string().replace("AABA", "____AABA").parse().unwrap();
    let false_alarms =
        (0..400).filter(|&seed| compare(seed, &moved, &luck_level().0).is_beyond_noise()).count();
    assert!((8..=30).contains(&false_alarms), "{false_alarms} of 400");
    assert!(!compare(0, &old, &old).is_beyond_noise());
}

#[test]
fn a_watcher_sees_the_progress_of_a_playtest_and_can_stop_it() {
    let budget = Budget::default().with_threads(2).with_watcher(|progress| match progress.games {
        ..500 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    let stopped = Playtest::new(Bot::Random).run(&example("harvest"), 0..u64::MAX, budget);
    assert_eq!(stopped, Err(PlaytestError::Stopped(Limit::Watcher)));
}

#[test]
fn the_first_game_that_cannot_start_is_named() {
    let level: Level = "colours = 1 \n board = '???' \n goals.score = 9".parse().unwrap();
    let playtest = Playtest::new(Bot::Random);
    let error = playtest.run(&level, 5..5_000, Budget::default().with_threads(4)).unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with(&format!("with seed {}, the level cannot be dealt", playtest.seed_of(5)))
    );
}

#[test]
fn playing_past_the_limit_does_not_change_the_results_at_the_limit() {
    for refill in ["random", "none"] {
        let text =
            format!("refill = '{refill}' \n moves = 2 \n board = '????/????/????' \n goals.score = 900");
        let [stopped, continued] = [2, 9].map(|moves| {
            let report =
                run(Playtest::new(Bot::Random).with_max_moves(Some(moves)), &text.parse().unwrap(), 0..200);
            (report.wins(), report.shuffles(), report.shuffled_games(), Vec::from_iter(report.losses()))
        });
        assert_eq!(stopped, continued, "{refill}");
    }
}
