//! Tests of what all commands share: help, completions, invalid arguments and closed pipes.

use crate::runner::{feed, run, start};

#[test]
fn help_shows_examples() {
    for command in ["crush", "zuma", "level", "explain", "learn", "practice", "check", "serve", "completions"]
    {
        assert!(run(&[command, "-h"]).answer().contains("Examples:\n  matchfall "), "{command}");
    }
    assert!(run(&["--help"]).answer().contains("Examples:\n  matchfall "));
}

#[test]
fn completions_include_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&["completions", shell]).answer().contains("time-limit"), "{shell}");
    }
}

#[test]
fn invalid_arguments_are_explained() {
    for (arguments, message) in [
        (&[][..], "Usage"),
        (&["crush", "--min-run", "1", "1 2"], "of 2 or more"),
        (&["crush", "--jsno"], "--json"),
        (&["crush", "--batch", "--threads", "0"], "--threads"),
        (&["zuma", "R", "R", "--time-limit", "-1"], "number of seconds"),
        (&["zuma", "R", "R", "--time-limit", "NaN"], "number of seconds"),
        (&["zuma", "R", "R", "--memory-limit", "lots"], "such as 512M"),
        (&["zuma", "R", "R", "--unlimited"], "not both"),
        (&["zuma", "RRB"], "--unlimited"),
        (&["zuma", "--batch", "R", "R"], "one file"),
    ] {
        assert!(run(arguments).error().contains(message), "{arguments:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let wide = "1 2 ".repeat(30_000);
    for (arguments, input, times) in [
        (&["crush"][..], wide.as_str(), 1),
        (&["crush", "--batch"], "[[1,2]]\n", usize::MAX),
        (&["zuma"], "RR R", 1),
        (&["zuma", "--batch"], "RR R\n", usize::MAX),
    ] {
        let mut child = start(arguments);
        drop(child.stdout.take());
        assert_eq!(feed(child, input.as_bytes(), times).answer(), "", "{arguments:?}");
    }
}
