//! Tests of how input is found, decoded and limited.

use crate::runner::{Run, command, feed, run, run_with_stdin, start};

#[test]
fn every_encoding_and_line_end_is_read() {
    let text = "\u{feff}🍎 🍌 🍇\r\n🍌 🍌 🍌\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for bytes in
        [text.into(), text.replace('\n', "").into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    {
        assert_eq!(run_with_stdin(&["crush"], &bytes).answer(), ". . .\n🍎 🍌 🍇\n");
        assert_eq!(
            run_with_stdin(&["crush", "--batch"], &bytes).answer(),
            "[[\"🍎\",\"🍌\",\"🍇\"]]\n[[\".\",\".\",\".\"]]\n"
        );
    }
}

#[test]
fn files_mistyped_names_and_grids_are_distinguished() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("data")).unwrap();
    std::fs::write(folder.path().join("AAA"), "1 2").unwrap();
    let crush =
        |argument| -> Run { command(&["crush", argument]).current_dir(&folder).output().unwrap().into() };

    assert_eq!(crush("AAA").answer(), "1 2\n");
    for grid in ["AB.C", "ab./c.a", "abcd/dcba", ".../ABC"] {
        assert_eq!(crush(grid).answer(), format!("{grid}\n"));
    }
    for name in ["grid.txt", "GRID.CSV", "my grid.xyz", "data/grid", "./grid", "/no/grid", "other/grid.json"]
    {
        assert!(crush(name).error().contains(&format!("no file named `{name}`")), "{name}");
    }
    assert!(crush("data").error().contains("data: found a folder"));
    assert!(crush("gird").err.contains("no file named `gird`"));
    assert!(run(&["zuma", "boards/level1"]).err.contains("no file named `boards/level1`"));
    assert!(run(&["crush", "--batch", "grids"]).error().contains("no file named `grids`"));
    assert!(run(&["zuma", "board.txt", "RB"]).error().contains("no file named `board.txt`"));
}

#[test]
fn invalid_input_is_rejected_with_its_line_and_column() {
    assert!(
        run_with_stdin(&["crush"], b"1 2\n3 \xff").error().contains("line 2, column 3: found the byte 0xFF")
    );
    assert!(run_with_stdin(&["crush"], b"caf\xe9,th\xe9").error().contains("\"CSV UTF-8\""));
    assert!(run_with_stdin(&["zuma"], b"RR\0").error().contains("line 1, column 3: found the byte 0x00"));
    assert!(run_with_stdin(&["crush"], b"PK\x03\x04\0").error().contains("as CSV"));
    assert!(
        run_with_stdin(&["crush"], "[".repeat(1_000_000)).error().contains("line 1, column 3: found `[`")
    );
}

#[test]
fn an_endless_pipe_is_rejected() {
    for (arguments, piece, message) in [
        (&["crush"][..], &b"1 2 3\n"[..], "limit of 65536 rows"),
        (&["crush"], b"\n", "blank lines and comments"),
        (&["crush"], b"# a b\n", "blank lines and comments"),
        (&["crush"], b"[[1]]\n", "a second grid"),
        (&["crush"], b"1,", "limit of 65536 columns"),
        (&["crush"], b"\0", "found the byte 0x00"),
        (&["crush"], b"[", "line 1, column 3: found `[`"),
        (&["zuma"], b"\n", "limit of 1 MiB"),
        (&["zuma"], b"RB", "limit of 2000 balls"),
        (&["zuma", "--batch"], b"R", "line 1 does not end"),
        (&["crush", "--batch"], b"\0", "not text"),
        (&["crush", "--batch"], b"\xff\xfd\n", "not text"),
    ] {
        let run = feed(start(arguments), &piece.repeat(1 << 14), usize::MAX);
        assert!(run.code == 2 && run.err.contains(message), "{arguments:?} {piece:?}: {}", run.err);
    }
}

#[test]
fn a_long_input_is_read_correctly_across_checkpoints() {
    let row = "🍎🍌".repeat(100) + "\n" + &"🍌🍎".repeat(100) + "\n";
    assert_eq!(run_with_stdin(&["crush"], row.repeat(200)).answer(), row.repeat(200));
}
