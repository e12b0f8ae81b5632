//! A small level for each kind of finding that lint reports.

use matchfall_levels::{Level, examples};

/// Lints a level whose lines are separated by `;`. Returns the severity, the code and the cells of each finding.
fn lint(text: &str) -> String {
    let findings = text.replace(';', "\n").parse::<Level>().unwrap().lint();
    let cells = |cells: &[_]| String::from_iter(cells.iter().map(|cell| format!(" {cell}")));
    Vec::from_iter(
        findings
            .iter()
            .map(|finding| format!("{} {}{}", finding.severity, finding.code, cells(&finding.cells))),
    )
    .join("; ")
}

#[test]
fn the_examples_have_no_finding() {
    for example in examples() {
        assert_eq!(example.text.parse::<Level>().unwrap().lint(), [], "{}", example.id);
    }
}

#[test]
fn goals_that_cannot_be_met() {
    for (text, findings) in [
        ("board = '????/????'; goals.collect.F = 9", "error colour-absent"),
        ("board = '????/????'; weights.B = 0; goals.collect.B = 9", "error colour-absent"),
        ("board = 'F???/????'; goals.collect.F = 2", "error too-few-tiles"),
        ("board = 'FF?F/????'; goals.collect.F = 3", ""),
        ("board = '????/????'; goals.jelly = true; goals.score = 9", "warning no-jelly"),
        (
            "specials = false; board = '????_?/????_?'; jelly = '1...../.....1'; goals.jelly = true",
            "error jelly-out-of-reach 1,5",
        ),
        ("board = '????_?/????_?'; jelly = '....../.....1'; goals.jelly = true", "note needs-blast 1,5"),
        ("refill = 'none'; board = 'AAB/BBA'; goals.score = 5000000", "error score-out-of-reach"),
        ("board = '????/????'; goals.clear = true", "error never-empty"),
        ("refill = 'none'; specials = false; board = 'AABA_A/BBAB_A'", "error tile-out-of-reach 0,5 1,5"),
        (
            "refill = 'none'; specials = false; board = 'AAB/BBA/CDC'; goals.clear = true",
            "error too-few-tiles 2,0 2,2; error too-few-tiles 2,1",
        ),
    ] {
        assert_eq!(lint(text), findings, "{text}");
    }
}

#[test]
fn ingredients_that_cannot_get_down() {
    for (text, findings) in [
        (
            "specials = false; board = '*_????/1_????/?_????'",
            "error ingredient-stuck 0,0; warning never-fills 2,0",
        ),
        (
            "board = '*_????/1_????/?_????'",
            "warning ingredient-needs-blast 0,0; warning fills-after-blast 2,0",
        ),
        ("specials = false; board = '*????/1????/?????'", ""),
        ("specials = false; board = '*????/_????/?????'", ""),
        ("specials = false; board = '?_????/?_????'", "warning ingredient-stuck 0,0"),
        ("refill = 'none'; board = 'AAB/BBA'", "error too-few-ingredients"),
        ("refill = 'none'; board = 'AAB./BBA*'", "error too-few-ingredients; warning ingredient-lost"),
    ] {
        assert_eq!(lint(&format!("{text}; goals.ingredients = 1")), findings, "{text}");
    }
}

#[test]
fn cells_that_never_fill() {
    for (board, findings) in [
        ("111/.../???/???", "warning never-fills 1,0 1,1 1,2 2,0 2,1 2,2 3,0 3,1 3,2"),
        ("111/???/???/???", ""),
        ("1_????/._????", "warning never-fills 1,0"),
        ("1????/.????", ""),
    ] {
        assert_eq!(
            lint(&format!("specials = false; board = '{board}'; goals.score = 60")),
            findings,
            "{board}"
        );
    }
}

#[test]
fn problems_at_the_start_and_likely_mistakes() {
    for (text, findings) in [
        ("colours = 1; board = '???'; goals.score = 9", "error no-start"),
        ("refill = 'none'; board = 'ABC/ABC'; goals.score = 9", "error no-move"),
        ("refill = 'none'; moves = 0; board = 'AAB/BBA'", "error no-move"),
        ("refill = 'none'; board = 'AAA'", "warning won-at-start"),
        ("board = '????/????'; jelly = '1.../....'; goals.collect.A = 9", "note no-goal"),
    ] {
        assert_eq!(lint(text), findings, "{text}");
    }
}
