//! `matchfall check`, on solutions as people paste them.

use std::path::Path;

use matchfall_learn::exercise::Arguments;
use matchfall_learn::{PROBLEMS, Problem};
use serde_json::{Value, json};

use super::{Run, command, run};

/// A busy machine must not turn a right solution into a slow one.
const PATIENT: [&str; 2] = ["--time-limit", "60"];

fn with_file<T>(name: &str, source: &str, use_it: impl FnOnce(&str) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), source).unwrap();
    use_it(folder.path().join(name).to_str().unwrap())
}

fn verdict(arguments: &[&str]) -> Value {
    let Run { code, out, err } = run(&[&["check", "--json", "--seed", "1"], arguments].concat());
    let verdict: Value = serde_json::from_str(&out).unwrap_or_else(|_| panic!("{err}"));
    assert_eq!(code, i32::from(verdict["verdict"] != "accepted"));
    verdict
}

fn check(problem: &str, name: &str, source: &str, flags: &[&str]) -> Value {
    with_file(name, source, |path| verdict(&[&[problem, path], flags].concat()))
}

#[track_caller]
fn assert_says(verdict: &Value, expected: &str, field: &str, part: &str) {
    assert!(verdict["verdict"] == expected && verdict[field].to_string().contains(part), "{verdict}");
}

#[test]
fn every_right_listing_is_accepted() {
    for problem in PROBLEMS {
        for source in
            [problem.solution()].into_iter().chain(problem.lesson.one_row.map(|listing| listing.0.to_owned()))
        {
            let verdict = check(problem.name, "right.py", &source, &PATIENT);
            assert!(verdict["verdict"] == "accepted" && verdict["cases"].as_u64() > Some(800), "{verdict}");
        }
    }
}

#[test]
fn every_planted_bug_is_caught_and_named() {
    for problem in PROBLEMS {
        for mistake in problem.exercise.mistakes {
            let verdict =
                check(problem.name, "wrong.py", &problem.exercise.listing_with_mistake(mistake), &PATIENT);
            assert_says(&verdict, "wrong-answer", "mistake", mistake.effect);
        }
    }
}

#[test]
fn no_ball_can_be_removed_from_the_board_that_is_shown() {
    let zuma = Problem::named("zuma").unwrap();
    let declining = "
class Solution:
    @cache
    def findMinStep(self, board: str, hand: str) -> int:
        best, at = inf if board else 0, 0
        for ball, run in groupby(board):
            length = len(list(run))
            need = max(0, 3 - length)
            if Counter(hand)[ball] >= need:
                rest = self.findMinStep(board[:at] + board[at + length:], hand.replace(ball, '', need))
                best = min(best, need + rest) if rest >= 0 else best
            at += length
        return -1 if best == inf else best";
    let dropping = zuma.exercise.listing.0.replace("sorted(hand))", "sorted(b for b in hand if b in board))");
    for (source, mistake) in [
        (zuma.algorithms[1].listing.0, "never splits"),
        (&dropping, "drops the colours"),
        (declining, "pops at once"),
    ] {
        let found = check("zuma", "wrong.py", source, &PATIENT);
        assert_says(&found, "wrong-answer", "mistake", mistake);
        let parts: [String; 2] = serde_json::from_value(found["input"].clone()).unwrap();
        for (part, index) in (0..2).flat_map(|part| (0..parts[part].len()).map(move |index| (part, index))) {
            let mut fewer = parts.clone();
            fewer[part].remove(index);
            if zuma.is_within_limits(&Arguments::Chain(fewer.clone())) {
                assert_eq!(
                    check(
                        "zuma",
                        "wrong.py",
                        source,
                        &["--time-limit", "60", "--input", &fewer[0], &fewer[1]]
                    )["verdict"],
                    "accepted"
                );
            }
        }
    }
}

#[test]
fn each_other_language_is_right_wrong_and_crashing() {
    let cpp = "class Solution {
public:
    int minFallingPathSum(vector<vector<int>>& m) {
        int n = m.size();
        for (int r = 1; r < n; r++) for (int c = 0; c < n; c++)
            m[r][c] += *min_element(&m[r - 1][max(c - 1, 0)], &m[r - 1][min(c + 1, n - 1)] + 1);
        cout << \"debug\";
        return *min_element(m[n - 1].begin(), m[n - 1].end());
    }
};
int main() {}";
    let java = "package demo;
public class Solution {
    public int minFallingPathSum(int[][] m) {
        int n = m.length;
        for (int r = 1; r < n; r++) for (int c = 0; c < n; c++)
            m[r][c] += Arrays.stream(m[r - 1], Math.max(c - 1, 0), Math.min(c + 1, n - 1) + 1).min().getAsInt();
        System.out.print(\"debug\");
        return Arrays.stream(m[n - 1]).min().getAsInt();
    }
}";
    let javascript = "/** @param {number[][]} m */
var minFallingPathSum = function (m) {
    const n = m.length;
    for (let r = 1; r < n; r++)
        for (let c = 0; c < n; c++)
            m[r][c] += Math.min(...m[r - 1].slice(Math.max(c - 1, 0), Math.min(c + 1, n - 1) + 1));
    console.log('debug');
    return Math.min(...m[n - 1]);
};";
    for (name, source) in [("mine.cpp", cpp), ("mine.java", java), ("mine.js", javascript)] {
        assert_says(&check("931", name, source, &PATIENT), "accepted", "input", "null");
        assert_says(
            &check("931", name, &source.replace("c + 1, n", "c, n"), &PATIENT),
            "wrong-answer",
            "mistake",
            "to the right",
        );
        let crash = check("931", name, &source.replace("r < n", "r <= n"), &PATIENT);
        assert_says(&crash, "error", "stderr", &format!("{name}:6"));
        assert_eq!(crash["input"], json!([[[0]]]));
        assert_says(
            &check("931", name, &source.replace("return", "retrun 1"), &PATIENT),
            "error",
            "stderr",
            &format!("{name}:8"),
        );
    }
}

#[test]
fn faults_that_only_special_inputs_show_are_caught() {
    let zero_is_unknown = "def uniquePathsWithObstacles(g):
    memo = defaultdict(int)
    def go(r, c):
        if min(r, c) < 0 or g[r][c]: return 0
        memo[r, c] = memo[r, c] or r + c == 0 or go(r - 1, c) + go(r, c - 1)
        return int(memo[r, c])
    return go(len(g) - 1, len(g[0]) - 1)";
    assert_eq!(check("63", "a.py", zero_is_unknown, &[])["verdict"], "time-limit");

    let past_the_end = "struct Solution { int ways[100][100] = {};
    int uniquePaths(int m, int n) {
        ways[0][1] = 1;
        for (int r = 1; r <= m; r++) for (int c = 1; c <= n; c++) ways[r][c] = ways[r - 1][c] + ways[r][c - 1];
        return ways[m][n];
    } };";
    let crash = check("62", "a.cpp", past_the_end, &PATIENT);
    assert_says(&crash, "error", "stderr", "a.cpp:4");
    assert_eq!(crash["input"], json!([1, 100]));
}

#[test]
fn bare_functions_take_and_return_every_type() {
    for (problem, name, source, input, got) in [
        (
            "zuma",
            "a.cpp",
            "int findMinStep(string b, string h) { return 10 * b.size() + h.size(); }",
            "RRW RW",
            json!(32),
        ),
        (
            "zuma",
            "a.java",
            "import java.util.List;\nint findMinStep(String b, String h) { return 10 * b.length() + h.length(); }",
            "RRW RW",
            json!(32),
        ),
        (
            "crush",
            "a.cpp",
            "vector<vector<int>> candyCrush(vector<vector<int>>& b) { return b; }",
            "1,1,1/2,3,4",
            json!([[1, 1, 1], [2, 3, 4]]),
        ),
        (
            "crush",
            "a.java",
            "static int[][] candyCrush(int[][] b) { return b; }",
            "[[[1,1,1]]]",
            json!([[1, 1, 1]]),
        ),
        (
            "62",
            "a.java",
            "long uniquePaths(int m, int n) { return 10 * new Pair<>(m, n).getKey() + n; }",
            "3x7",
            json!(37),
        ),
        ("62", "a.js", "export class Solution { uniquePaths(m, n) { return m / n; } }", "3 2", json!(1.5)),
        (
            "62",
            "a.py",
            "    def uniquePaths(self, m: int, n: int) -> Optional[int]:\n\u{a0}       return inf",
            "3 2",
            json!("Infinity"),
        ),
        ("931", "a.py", "def minFallingPathSum(m): return m[0][0]", "-1,2/3,4", json!(-1)),
    ] {
        assert_eq!(
            check(problem, name, source, &["--time-limit", "60", "--input", input])["got"],
            got,
            "{source}"
        );
    }
}

#[test]
fn any_command_speaks_the_line_protocol() {
    let answer = "print(math.comb(m + n - 2, n - 1), flush=True)";
    let each_line = format!("import json, math, sys\nfor m, n in map(json.loads, sys.stdin): {answer}");
    assert_eq!(
        verdict(&["62", "--time-limit", "60", "--", "python3", "-c", &each_line])["verdict"],
        "accepted"
    );
    // This one takes a single case.
    let wrong = verdict(&["62", "--time-limit", "60", "--", "sh", "-c", "read line; echo 1"]);
    assert_eq!([&wrong["input"], &wrong["expected"], &wrong["got"]], [&json!([2, 2]), &json!(2), &json!(1)]);
    assert!(
        run(&["check", "62", "--", "/no/such/program"]).error().contains("cannot run `/no/such/program`")
    );
}

#[test]
fn a_crash_shows_the_users_own_traceback_as_text() {
    let source = "def uniquePaths(m, n):\n    print('\\x1b[2J')\n    return 1 // (n - 1)";
    let report = with_file("mine.py", source, |path| run(&["check", "62", path])).out;
    assert!(report.contains("File \"mine.py\", line 3") && report.contains("ZeroDivisionError"), "{report}");
    assert!(!report.contains("harness") && !report.contains('\x1b'), "{report}");
}

#[test]
fn a_slow_solution_is_told_its_size() {
    let source = "def uniquePaths(m, n):\n    while m * n > 50: pass\n    return comb(m + n - 2, n - 1)";
    let report = with_file("slow.py", source, |path| run(&["check", "62", path])).out;
    assert!(report.starts_with("Time limit") && report.contains("too slow at 1 by 51"), "{report}");
}

#[test]
fn state_that_outlives_a_call_is_named() {
    let source = "memo = {}\ndef uniquePaths(m, n): return memo.setdefault(m, comb(m + n - 2, n - 1))";
    assert_says(
        &check("62", "a.py", source, &PATIENT),
        "wrong-answer",
        "mistake",
        "from one call to the next",
    );
}

/// Starts a child that leaves the process group and notes its number in a file, and then does `then`.
fn with_a_child(note: &Path, then: &str) -> String {
    format!(
        "import subprocess\ndef uniquePaths(m, n):\n    child = subprocess.Popen(['sleep', '300'], start_new_session=True)\n    \
         with open({note:?}, 'w') as note: note.write(str(child.pid))\n    held = []\n    while True: {then}"
    )
}

fn is_alive(note: &Path) -> bool {
    Path::new("/proc").join(std::fs::read_to_string(note).unwrap()).exists()
}

#[test]
fn a_runaway_is_stopped_with_its_children() {
    let folder = tempfile::tempdir().unwrap();
    let note = folder.path().join("child");
    for (then, limit, expected, message) in [
        ("pass", "2", "time-limit", "more than 2s"),
        ("print('x' * 9999, end='')", "60", "error", "printed more than 64 MiB"),
        ("held.append(b'x' * 999999)", "60", "error", "more than 200 MiB"),
    ] {
        let flags = ["--time-limit", limit, "--memory-limit", "200M", "--input", "1", "1"];
        assert_says(&check("62", "a.py", &with_a_child(&note, then), &flags), expected, "message", message);
        assert!(!is_alive(&note));
    }
}

#[test]
fn ctrl_c_stops_the_solution_too() {
    let folder = tempfile::tempdir().unwrap();
    let note = folder.path().join("child");
    with_file("a.py", &with_a_child(&note, "pass"), |path| {
        let mut checker = super::start(&["check", "62", path, "--time-limit", "60"]);
        while note.metadata().map_or(true, |file| file.len() == 0) && checker.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        rustix::process::kill_process(
            rustix::process::Pid::from_child(&checker),
            rustix::process::Signal::INT,
        )
        .unwrap();
        assert_eq!(checker.wait().unwrap().code(), Some(130));
    });
    assert!(!is_alive(&note));
}

#[test]
fn a_missing_compiler_is_named() {
    let output = with_file("a.java", "uniquePaths", |path| {
        command(&["check", "62", path]).env("PATH", "").env_remove("JAVAC").output()
    });
    assert!(Run::from(output.unwrap()).error().contains("needs `javac`"));
    assert!(run(&["check", "62", "a.rb"]).error().contains("expected a .py"));
}

#[test]
fn cases_are_saved_in_pairs() {
    let folder = tempfile::tempdir().unwrap();
    check(
        "62",
        "a.py",
        "def uniquePaths(m, n): return 1",
        &["--time-limit", "60", "--save", folder.path().to_str().unwrap()],
    );
    let read =
        |name: &str| std::fs::read_to_string(folder.path().join(format!("unique-paths-{name}"))).unwrap();
    assert_eq!(
        ["002.in", "002.out", "failure.in", "failure.out"].map(read),
        ["[3,7]\n", "28\n", "[2,2]\n", "2\n"]
    );
}
