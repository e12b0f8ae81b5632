//! Tests of `--batch`.

use std::io::{BufRead, BufReader, Write};

use crate::runner::{run_with_stdin, start};

#[test]
fn answers_keep_their_order_on_any_number_of_threads() {
    let grids: String = (2..40_000).map(|tile| format!("{tile} 0 0/1 1 1\n")).collect();
    let settled: String = (2..40_000).map(|tile| format!("[[0,0,0],[{tile},0,0]]\n")).collect();
    let boards = "RRWWRRBBRR WB\nWRRBBW RB\nG GG\nGG G\n".repeat(2000);
    for threads in ["1", "2", "7"] {
        assert!(run_with_stdin(&["crush", "--batch", "--threads", threads], &grids).answer() == settled);
        assert!(
            run_with_stdin(&["zuma", "--batch", "--threads", threads], &boards).answer()
                == "2\n-1\n2\n1\n".repeat(2000)
        );
    }
}

#[test]
fn an_invalid_line_gets_an_error_instead_of_an_answer() {
    let run = run_with_stdin(&["crush", "--batch"], b"[[1,1,1]]\n\n# a comment\n[[1],[2,3]]\n\xff\nAB");
    let lines: Vec<&str> = run.out.lines().collect();
    assert_eq!((run.code, lines.len(), lines[0], lines[3]), (2, 4, "[[0,0,0]]", r#"[["A","B"]]"#));
    assert!(lines[1].starts_with("error: line 4, column 10: found a row of 2 cells"));
    assert!(lines[2].starts_with("error: line 5, column 1: found the byte 0xFF"));
    assert_eq!(run.err, "error: 2 of 4 lines could not be read\n");

    let run = run_with_stdin(&["zuma", "--batch", "--json"], format!("{}\nGG G", "R".repeat(2 << 20)));
    let expected = "{\"error\":\"line 1: the line is past the limit of 1 MiB\"}\n{\"min\":1,";
    assert!(run.code == 2 && run.out.starts_with(expected), "{}", run.out);
}

#[test]
fn a_title_is_skipped_and_the_number_of_notes_is_limited() {
    let run = run_with_stdin(&["zuma", "--batch"], "board,hand\nGG,G\n");
    assert!(run.out == "1\n" && run.err.contains("`board,hand`, was skipped"));
    assert_eq!(run_with_stdin(&["zuma", "--batch", "--skip-lines", "2"], "a\nb\nGG G\n").answer(), "1\n");

    assert_eq!(run_with_stdin(&["zuma", "--batch"], "Rrww Rw\nRR R\n").answer(), "2\n1\n");
    for title in ["My grids", "1"] {
        assert_eq!(
            run_with_stdin(&["crush", "--batch", "-q"], format!("{title}\n[[1,1,1]]\n")).answer(),
            "[[0,0,0]]\n"
        );
    }

    let run = run_with_stdin(&["crush", "--batch"], "Level list\n".to_owned() + &"112/221\n".repeat(50));
    assert_eq!((run.code, run.out.lines().count(), run.err.lines().count()), (0, 50, 6));
}

#[test]
fn a_header_names_the_columns() {
    for boards in [
        "hand,board\nWB,RRWWRRBBRR\nGGGGG,G\n",
        "My boards,,,\n,,,\nID,Board,Hand,Expected\nfirst,RRWWRRBBRR,WB,2\n,,,\nsecond one,G,GGGGG,2\n",
        "| hand | board |\n|--|--|\n| WB | RRWWRRBBRR |\n| GGGGG | G |\n",
        "hand;board\nWB;RRWWRRBBRR\nboard\thand\n\"G\"\t\"GGGGG\"\n",
        "1,RRWWRRBBRR,WB,2\n2,G,GGGGG,2\n",
    ] {
        assert_eq!(run_with_stdin(&["zuma", "--batch", "-q"], boards).answer(), "2\n2\n", "{boards:?}");
    }
    let grids = "id,grid\n1,\"[[\"\"A\"\",\"\"B\"\"]]\"\n2,A$\n3,[[1,2]]\n";
    let run = run_with_stdin(&["crush", "--batch"], grids);
    let lines: Vec<&str> = run.out.lines().collect();
    assert_eq!(lines[0], r#"[["A","B"]]"#);
    assert!(lines[1].starts_with("error: line 3, column 4: found `$`"), "{run:?}");
    assert_eq!(lines[2], "error: line 4, column 1: found a row of 3 cells, expected 2 as in the header");
}

#[test]
fn text_around_the_inputs_is_not_answered() {
    for grids in [
        "my stuff\n[[1,1,1]]\n[[2]]\n",
        "sep=;\n// a comment\n[[1,1,1]]\n[[2]]\n",
        "Уровень 1\n[[1,1,1]]\n[[2]]\n",
        "MY STUFF\n[[1,1,1]]\n[[2]]\n",
        "Week three\n=====\nLevel 1\n[[1,1,1]]\nlevel 2\n[[2]]\n",
        "Example 1:\nInput: board = [[1,1,1]]\nOutput: [[0,0,0]]\nExplanation: all go.\nThe row of [1,1,1] is crushed.\n\
         Example 2:\nInput:\n[[2]]\nOutput:\n[[2]]\n",
        "输入：[[1,1,1]]\n输出：[[0,0,0]]\n~~~\n`[[2]]`\n~~~\n",
    ] {
        assert_eq!(
            run_with_stdin(&["crush", "--batch", "-q"], grids).answer(),
            "[[0,0,0]]\n[[2]]\n",
            "{grids:?}"
        );
    }
    let list = run_with_stdin(&["crush", "--batch"], "[\n [\n  [1,1,1]\n ]\n]");
    assert!(list.error().contains("line 1 starts a value of several lines"));
    let boards =
        "xyzu xu\nkoko k\nRed Red, Red\nBoard: RR, hand: R\nOutput: 1\nkiwi kiwi plum plum, kiwi plum\n";
    assert_eq!(run_with_stdin(&["zuma", "--batch", "-q"], boards).answer(), "-1\n-1\n1\n1\n2\n");
}

#[test]
fn a_limit_on_one_line_does_not_affect_the_other_lines() {
    let boards = format!("{}\nGG\n", crate::zuma::long_board());
    let run = run_with_stdin(&["zuma", "--batch", "--unlimited", "--time-limit", "0"], &boards);
    assert!(
        run.code == 3 && run.out.starts_with("unproven: ") && run.out.ends_with(" moves\n1\n"),
        "{run:?}"
    );
    assert_eq!(
        run_with_stdin(&["zuma", "--batch", "--unlimited", "--time-limit", "0"], boards + "$\n").code,
        2
    );
}

#[test]
fn a_board_may_use_more_memory_than_the_share_of_one_thread() {
    let solve = |threads| {
        run_with_stdin(
            &["zuma", "--batch", "--unlimited", "--memory-limit", "32M", "--threads", threads],
            crate::zuma::long_board(),
        )
    };
    assert_eq!(solve("500").answer(), solve("1").answer());
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = start(&["zuma", "--batch"]);
    let mut stdin = child.stdin.take().unwrap();
    let stdout = child.stdout.take().unwrap();
    let mut answers = BufReader::new(stdout).lines();
    for (line, answer) in [("GG G", "1"), ("G G", "-1"), ("G GG", "2")] {
        writeln!(stdin, "{line}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}
