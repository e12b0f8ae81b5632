//! The request `edit`, which writes a changed level back into its file.

use matchfall_api::respond;
use serde_json::{Value, json};

fn reply_to(request: Value) -> Value {
    serde_json::from_str(&respond(&request.to_string())).unwrap()
}

fn level_in(text: &str) -> Value {
    let reply = reply_to(json!({"ask": "lint", "level": text}));
    assert!(reply["error"].is_null(), "{reply} in {text}");
    reply["level"].clone()
}

/// The file after these keys are replaced. It must hold exactly the changed level.
fn edited(source: &str, changes: Value) -> String {
    let mut level = level_in(source);
    level.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let reply = reply_to(json!({"ask": "edit", "source": source, "level": level.to_string()}));
    let text = reply["text"].as_str().unwrap_or_else(|| panic!("{reply}"));
    assert_eq!(level_in(text), level_in(&level.to_string()));
    text.to_owned()
}

const POND: &str = "\
# Pond, by Ana
moves = 20   # was 25
colors = 5
name = 'Pond'
weights = { a = 4, B = 1, E = 3 } # more red

# Keep the corner open.
board = '''
  _ ? ? a
  ? ? ? ?
''' # two rows
jelly = [
  \"....\", # top
  \".1..\", # bottom
]

[goals] # both
# Two stars.
score = 5_000 # about 12 moves
jelly = true
# The end.
";

#[test]
fn an_edit_changes_only_its_own_text() {
    for (changes, before, after) in [
        (json!({}), "", ""),
        (json!({"moves": 18}), "20   #", "18   #"),
        (json!({"moves": null}), "moves = 20   # was", "# was"),
        (json!({"colours": 6}), "colors = 5", "colors = 6"),
        (json!({"name": "a \"b\""}), "'Pond'", r#""a \"b\"""#),
        (json!({"weights": {"E": 3}}), "a = 4", "a = 1"),
        (json!({"weights": {"A": 4, "B": 2, "E": 3}}), "B = 1", "B = 2"),
        (json!({"weights": {"A": 4, "C": 0, "E": 3}}), "E = 3 }", "E = 3, C = 0 }"),
        (json!({"board": ["_?%A", "????"]}), "_ ? ? a", "_ ? % a"),
        (json!({"jelly": ["..2.", ".1.."]}), "\"....\"", "\"..2.\""),
        (json!({"jelly": null}), "\".1..\"", "\"....\""),
        (json!({"locks": [".x..", "...."]}), "]\n\n", "]\nlocks = \"\"\"\n.x..\n....\n\"\"\"\n\n"),
        (json!({"specials": false}), "]\n\n", "]\nspecials = false\n\n"),
        (json!({"goals": {"jelly": true}}), "score = 5_000 # about", "# about"),
        (json!({"goals": {"score": 5000}}), "jelly = true", "jelly = false"),
    ] {
        assert_eq!(edited(POND, changes), POND.replacen(before, after, 1));
    }
}

#[test]
fn a_weight_goes_with_its_colour() {
    let text = edited(POND, json!({"colours": 4, "weights": {"A": 4}}));
    assert_eq!(text, POND.replace("colors = 5", "colors = 4").replace(", E = 3", ""));
}

#[test]
fn a_resized_list_keeps_the_comments_of_its_rows() {
    let smaller = edited(POND, json!({"board": ["_??A"], "jelly": ["..1."]}));
    let larger = edited(POND, json!({"board": ["_??A", "????", "????"], "jelly": ["....", ".1..", "...2"]}));
    for comment in POND.lines().filter_map(|line| line.find('#').map(|start| &line[start..])) {
        assert_eq!([&smaller, &larger].map(|text| text.matches(comment).count()), [1, 1], "{comment}");
    }
    assert!(larger.contains("\".1..\", # bottom\n  \"...2\",\n]"), "{larger}");
}

#[test]
fn every_form_of_a_file_is_edited_in_place() {
    let score = || json!({"goals": {"score": 9}});
    for (source, changes, expected) in [
        ("board = '??/??'\r\ngoals.score = 5 # x\r\n", score(), "board = '??/??'\r\ngoals.score = 9 # x\r\n"),
        (
            "Level 5\nboard = '??'\ngoals = {score = 5}\n",
            score(),
            "# Level 5\nboard = '??'\ngoals = {score = 9}\n",
        ),
        (
            "```toml\nboard = '??'\ngoals.score = 5\n```\n",
            score(),
            "# ```toml\nboard = '??'\ngoals.score = 9\n# ```\n",
        ),
        (
            "# a\ngoals.collect.A = 5 # b\nboard = '??'\n",
            score(),
            "# a\n# b\ngoals.score = 9\nboard = '??'\n",
        ),
        ("board = '??'\ngoals = { collect.A = 5 }\n", score(), "board = '??'\ngoals = { score = 9 }\n"),
        (
            "board = '??'\n[goals.collect] # a\nA = 5 # b\n",
            json!({"goals": {"collect": {"A": 6, "B": 7}}}),
            "board = '??'\n[goals.collect] # a\nA = 6 # b\nB = 7\n",
        ),
        (
            "board = [['A', 1], ['B', 2]]\nrefill = 'none'\n",
            json!({"board": ["A3?", "BC?"]}),
            "board = [['A', 3, \"?\"], ['B', \"C\", \"?\"]]\nrefill = 'none'\n",
        ),
        (
            "board = 'AB/BA'\nrefill = 'none'\n",
            json!({"board": ["AB"], "goals": {"clear": true, "score": 9}}),
            "board = \"AB\"\nrefill = 'none'\n\n[goals]\nclear = true\nscore = 9\n",
        ),
    ] {
        assert_eq!(edited(source, changes), expected);
    }
}

#[test]
fn json_and_a_bare_grid_become_toml_with_their_comments() {
    let json = "// one\n{\"name\": \"a // b\", /* two */ \"board\": \"??\", \"goals\": {\"score\": 5}}";
    assert!(edited(json, json!({"moves": 3})).starts_with("# one\n# two\nversion = 1\n"));
    assert!(edited("# one\nAAB\nBBA", json!({})).starts_with("# one\nversion = 1\n"));
}

#[test]
fn every_example_can_become_every_other() {
    let examples = reply_to(json!({"ask": "levels"}));
    let texts = || examples["levels"].as_array().unwrap().iter().map(|level| level["text"].as_str().unwrap());
    for source in texts() {
        let source = format!("{source}# The end.\n");
        for target in texts().map(level_in) {
            let reply = reply_to(json!({"ask": "edit", "source": source, "level": target.to_string()}));
            let text = reply["text"].as_str().unwrap();
            assert_eq!(level_in(text), target);
            // A file that had to be written anew would have this comment at its top.
            assert!(text.ends_with("# The end.\n"), "{text}");
        }
    }
}

#[test]
fn an_error_speaks_of_the_form_and_not_of_a_file() {
    let reply = reply_to(json!({"ask": "edit", "level": r#"{"board": ["??"], "goals": {}}"#}));
    assert_eq!(reply["error"]["message"], "the level has refill and no goal: set a goal, or turn off Refill");
}

#[test]
fn a_deeply_nested_source_fits_in_a_small_stack() {
    let dotted_key = ["a"; 78].join(".");
    let source = format!("board = 'A'\na = {}1{}", format!("{{{dotted_key} = ").repeat(78), "}".repeat(78));
    let request = json!({"ask": "edit", "source": source, "level": "board = 'AAB'\nrefill = 'none'"});
    let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(|| reply_to(request));
    assert!(thread.unwrap().join().unwrap()["text"].as_str().unwrap().contains("AAB"));
}
