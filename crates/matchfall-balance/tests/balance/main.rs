//! Tests of fitting and tuning, on levels that are made here.

mod simulated;

use matchfall_balance::{Audience, Fit, FitError, Observation, Players, Profile, Tuned, Tuner};
use matchfall_levels::{Budget, Level, Playtest, PlaytestError, Report, examples};

const SAMPLE: &str = include_str!("../samples/players-v1.toml");

fn play(playtest: Playtest, level: &Level, games: std::ops::Range<u64>) -> Result<Report, PlaytestError> {
    playtest.run(level, games, Budget::default())
}

fn level(keys: &str) -> Level {
    format!("board = '??????/??????/??????/??????/??????/??????'\n{keys}").parse().unwrap()
}

fn tuner() -> Tuner {
    Tuner::new(Audience::Bot { player: Default::default(), games: 600 })
}

fn changed_keys(tuned: &Tuned) -> Vec<&str> {
    tuned.changes.iter().map(|change| change.key.as_str()).collect()
}

/// The greedy bot's win rate on games that no tuning has played.
fn true_rate(level: &Level) -> f64 {
    play(Playtest::default().with_seed(99).with_max_moves(level.moves()), level, 0..3_000)
        .unwrap()
        .win_rate()
        .value
}

#[test]
fn a_fit_predicts_unseen_levels_better_than_the_raw_bot_and_its_intervals_hold() {
    let levels = Vec::from_iter((0..60).map(|index| {
        let (moves, amount) = (8 + index * 5 % 9, 6 + index * 7 % 13);
        level(&format!(
            "moves = {moves}\ncolours = {}\ngoals.collect = {{ A = {amount}, B = 6 }}",
            5 + index / 2 % 2
        ))
    }));
    let profiles = Vec::from_iter(
        levels.iter().step_by(2).map(|level| Profile::measure(level, 160, 0, &mut play).unwrap()),
    );
    for crowd in &simulated::CROWDS[..2] {
        let rates = Vec::from_iter(
            (0..).zip(&levels).map(|(seed, level)| crowd.wins(level, 400, seed) as f64 / 400.0),
        );
        let observe = |(profile, &win_rate): (&Profile, &f64)| Observation {
            file: String::new(),
            win_rate,
            attempts: Some(400),
            profile: profile.clone(),
        };
        let observations = Vec::from_iter(profiles.iter().zip(rates.iter().step_by(2)).map(observe));
        assert!(matches!(Fit::new(&observations[..9], 160), Err(FitError::TooFewLevels(9))));
        let players = Fit::new(&observations, 160).unwrap().players;
        assert_eq!(players.to_string().parse(), Ok(players.clone()));

        let (mut error, mut raw_error, mut covered) = (0.0, 0.0, 0);
        for (level, &rate) in levels.iter().zip(&rates).skip(1).step_by(2) {
            let predicted = players.predict(level, 20, 1, &mut play).unwrap().at_limit;
            error += (predicted.win_rate - rate).abs() / 30.0;
            raw_error +=
                (play(Playtest::default(), level, 0..200).unwrap().win_rate().value - rate).abs() / 30.0;
            covered += usize::from((predicted.interval[0]..=predicted.interval[1]).contains(&rate));
        }
        // On these plain levels one crowd plays much as `greedy` does, so a third of the raw error is sampling noise.
        assert!(
            error < 0.6 * raw_error && error < players.error.constant / 2.0,
            "{crowd:?}: {error} {raw_error}"
        );
        assert!(
            (players.error.model - error).abs() < 0.025 && covered >= 26,
            "{crowd:?}: {players} {error} {covered}"
        );

        // Rates that belong to other levels must not look well predicted.
        let moved = |(index, level): (usize, &Observation)| Observation {
            win_rate: observations[(index * 7 + 3) % 30].win_rate,
            ..level.clone()
        };
        let wrong =
            Fit::new(&Vec::from_iter(observations.iter().enumerate().map(moved)), 160).unwrap().players;
        assert!(wrong.error.model > 2.0 * players.error.model, "{wrong}");
    }
}

#[test]
fn a_model_of_version_1_is_read_whole_and_a_damaged_one_is_refused() {
    let players: Players = SAMPLE.parse().unwrap();
    assert_eq!(players.to_string(), SAMPLE);
    let predict = |level: &Level| players.predict(level, 40, 0, &mut play).unwrap();
    let easy = predict(&level("moves = 30\ngoals.score = 100"));
    assert!(easy.at_limit.is_extrapolated && (0.94..=0.95).contains(&easy.at_limit.win_rate), "{easy:?}");
    let middling = predict(&level("moves = 12\ngoals.collect.A = 20"));
    assert!(!middling.at_limit.is_extrapolated && middling.win_rate_by_limit.is_sorted(), "{middling:?}");
    for (old, new, cause) in [
        ("version = 1", "version = 2\nmore = 1", "line 2, column 11: found version 2"),
        ("move_factor = 1.1", "move_factor = 9e9", "`move_factor` is out of its range"),
        ("slope = 0.9", "slope = nan", "`slope` is out of its range"),
        ("games = 80", "", "missing field `games`"),
        (SAMPLE, examples()[0].text, "expected the file that `matchfall level fit` saves"),
    ] {
        let error = SAMPLE.replace(old, new).parse::<Players>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn tuning_changes_only_the_limit_where_that_is_enough() {
    let old = level("moves = 20\ncolours = 6\ngoals.collect = { A = 30, B = 30 }");
    for target in [0.2, 0.5, 0.85] {
        let (new, tuned) = tuner().tune(String::new(), &old, target, &mut play).unwrap();
        assert_eq!((changed_keys(&tuned), &new), (vec!["moves"], &old.clone().with_moves(new.moves())));
        assert!(tuned.reached && (true_rate(&new) - target).abs() < 0.05, "{tuned:?}");
        // The check is the playtest that a user would run.
        let rate = |level| play(Playtest::default(), level, 0..600).unwrap().win_rate().value;
        assert_eq!([tuned.before.rate.win_rate, tuned.after.rate.win_rate], [rate(&old), rate(&new)]);
        assert!(tuned.stars.len() == 3 && new.stars().is_empty());
    }
}

#[test]
fn tuning_changes_goals_or_colours_where_no_limit_will_do() {
    let narrow = Tuner { limits: Some(15..=20), ..tuner() };
    for (keys, changed) in [
        ("goals.collect.A = 22", "goals.collect.A"),
        ("goals.collect.A = 38", "goals.collect.A"),
        ("colours = 6\ngoals.jelly = true\njelly = '....../....../111111/111111/222222/222222'", "colours"),
    ] {
        let old = level(&format!("moves = 16\n{keys}"));
        let (new, tuned) = narrow.tune(String::new(), &old, 0.4, &mut play).unwrap();
        assert!(
            changed_keys(&tuned).contains(&changed) && (15..=20).contains(&new.moves().unwrap()),
            "{tuned:?}"
        );
        assert!(tuned.reached && (true_rate(&new) - 0.4).abs() < 0.07, "{tuned:?}");
        let (_, tuned) = Tuner { is_only_moves: true, ..narrow.clone() }
            .tune(String::new(), &old, 0.4, &mut play)
            .unwrap();
        assert!(!tuned.reached && changed_keys(&tuned).iter().all(|&key| key == "moves"), "{tuned:?}");
    }
}

#[test]
fn a_level_that_cannot_be_won_is_left_as_it_is() {
    let old = level("version = 2\nstars = [1, 2]\ngoals.collect.H = 3");
    let (new, tuned) = tuner().tune(String::new(), &old, 0.5, &mut play).unwrap();
    assert!(
        new == old && !tuned.reached && tuned.stars.is_empty() && tuned.caveats[0].contains("never appears")
    );
}

#[test]
fn every_win_earns_the_first_star_and_a_quarter_earn_the_last() {
    let old = level("version = 2\nmoves = 9\nstars = [1, 2, 3, 4]\ngoals.collect.A = 30");
    let (new, _) = tuner().tune(String::new(), &old, 0.6, &mut play).unwrap();
    let shares = Vec::from_iter(
        play(Playtest::default().with_seed(5), &new, 0..2_000).unwrap().stars().map(|star| star.share),
    );
    assert!(shares.len() == 4 && shares[0] > 0.98 && (0.2..0.35).contains(&shares[3]), "{shares:?}");
}

#[test]
fn tuning_for_players_gives_their_rate_and_not_the_bots() {
    let players: Players = SAMPLE.replace("intercept = -0.2", "intercept = -1.5").parse().unwrap();
    let old = level("moves = 20\ngoals.collect.A = 35");
    let (new, tuned) =
        Tuner::new(Audience::Players(players.clone())).tune(String::new(), &old, 0.5, &mut play).unwrap();
    let predicted = players.predict(&new, 60, 7, &mut play).unwrap().at_limit.win_rate;
    assert!(
        tuned.reached && (predicted - 0.5).abs() < 0.1 && true_rate(&new) > 0.58,
        "{predicted} {tuned:?}"
    );
}
