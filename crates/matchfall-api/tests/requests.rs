//! The replies to the page's requests.

use matchfall_api::respond;
use serde_json::{Value, json};

fn reply_to(request: Value) -> Value {
    serde_json::from_str(&respond(&request.to_string())).unwrap()
}

#[test]
fn an_error_names_its_cause() {
    for (request, cause) in [
        (json!([]), "cannot be read"),
        (json!({"ask": "dance"}), "unknown variant"),
        (json!({"ask": "explain", "problem": "chess"}), "expected the problem crush, zuma"),
        (
            json!({"ask": "explain", "problem": "zuma", "algorithm": "scan"}),
            "expected search, runs or intervals",
        ),
        (json!({"ask": "explain", "problem": "crush", "input": "1 2\n3"}), "line 2, column 2"),
        (json!({"ask": "explain", "problem": "crush", "readings": ["sideways"]}), "not a way to read"),
        (json!({"ask": "picture", "problem": "crush", "step": 0}), "there is no step 0"),
        (json!({"ask": "practice", "seed": "abc", "count": 1}), "the seed must be a whole number"),
        (json!({"ask": "play", "input": "RR R", "moves": [{"ball": "R", "at": 3}]}), "past the end"),
        (json!({"ask": "play", "input": "RR R", "moves": [{"ball": "B", "at": 0}]}), "no such ball"),
    ] {
        let reply = reply_to(request);
        assert!(reply["error"]["message"].as_str().unwrap().contains(cause), "{reply}");
    }
}

#[test]
fn a_note_offers_the_other_reading() {
    let first = reply_to(json!({"ask": "explain", "problem": "crush", "input": "112"}));
    let readings = [&first["notes"][0]["other_reading"]];
    let second =
        reply_to(json!({"ask": "explain", "problem": "crush", "input": "112", "readings": readings}));
    assert_eq!(
        [&first["trace"]["answer"], &second["trace"]["answer"]],
        [&json!([[1, 1, 2]]), &json!([[112]])]
    );
}

#[test]
fn following_the_hints_wins_in_the_fewest_moves() {
    for seed in 0..20 {
        let input = reply_to(json!({"ask": "random", "problem": "zuma", "seed": seed}))["input"].clone();
        let mut moves = Vec::new();
        let end = loop {
            let game = reply_to(json!({"ask": "play", "input": input, "moves": moves, "hint": true}));
            if game["is_over"] == true {
                break game;
            }
            moves.push(game["hint"].clone());
        };
        assert_eq!(end["minimum"], moves.len());
        assert!(end["message"].as_str().unwrap().ends_with("Perfect!"));
    }
}

#[test]
fn a_hint_says_when_the_board_is_lost() {
    let game = reply_to(
        json!({"ask": "play", "input": "RRWWRRBBRR WB", "moves": [{"ball": "W", "at": 2}], "hint": true}),
    );
    assert_eq!(game["message"], "No moves clear the board from here. Undo a move.");
    let boards: Vec<_> = game["frames"].as_array().unwrap().iter().map(|frame| &frame["balls"]).collect();
    assert_eq!(boards, ["RRWWWRRBBRR", "RRWWWRRBBRR", "RRRRBBRR", "BBRR"]);
}

#[test]
fn a_playtest_in_two_requests_equals_one_request() {
    let level = "name = '<b>x</b>' \n moves = 5 \n board = '?????/?????/?????' \n goals.collect.A = 9";
    let test = |games: u32, so_far: &Value, bot: &str| {
        reply_to(json!({ "ask": "test", "level": level, "games": games, "so_far": so_far, "bot": bot }))
    };
    let (start, whole) = (test(10, &Value::Null, "greedy"), test(30, &Value::Null, "greedy"));
    assert_eq!((&whole["report"]["games"], &whole), (&json!(30), &test(20, &start["so_far"], "greedy")));
    assert!(
        !whole["html"].as_str().unwrap().contains("x&lt;")
            && !whole["html"].as_str().unwrap().contains("<b>x")
    );
    assert_eq!(whole, test(0, &whole["so_far"], "greedy"));
    assert!(test(20, &start["so_far"], "random")["error"]["message"].as_str().unwrap().contains("differ"));
    // The other bot is found before the games, which would be too many.
    for (bot, cause) in [("random", "differ"), ("greedy", "take too long")] {
        let reply = test(1_000_000_000, &start["so_far"], bot);
        assert!(reply["error"]["message"].as_str().unwrap().contains(cause), "{reply}");
    }
}

#[test]
fn a_request_holds_its_rules_and_opens_no_path() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../matchfall-levels/rules/vexed.toml");
    for rules in ["vexed", &std::fs::read_to_string(path).unwrap()] {
        let reply = reply_to(json!({"ask": "level", "level": "A.A", "rules": rules, "moves": ["0,1-0,0"]}));
        assert_eq!(reply["game"]["status"], "won", "{reply}");
    }
    let level = json!({"version": 2, "rules": path, "board": "A.A"}).to_string();
    let map = format!("version = 1\nrules = {}\n[[layers]]\npath = 'g'\nis = 'A'", json!(path));
    for request in [
        json!({"ask": "level", "level": "A.A", "rules": path}),
        json!({"ask": "lint", "level": level}),
        json!({"ask": "import", "files": [{"name": "a.json", "data": "e30="}], "map": map}),
    ] {
        let reply = reply_to(request);
        assert!(reply["error"]["message"].as_str().unwrap().contains("there is no rule set"), "{reply}");
    }
    let reply =
        reply_to(json!({"ask": "import", "files": [{"name": path.replace(".toml", ".csv"), "data": ""}]}));
    assert!(reply["errors"][0].as_str().unwrap().contains("the file is empty"), "{reply}");
}
