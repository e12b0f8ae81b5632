//! Keeps the comments that an edit cannot leave in their place.

use std::collections::HashSet;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use toml_parser::lexer::TokenKind;

/// Adds each comment of `source` that `text` lacks to the end of `text`. A comment inside a list or an inline table
/// is lost when its entry is removed.
pub fn append_lost(mut text: String, source: &str) -> String {
    let kept: HashSet<&str> = in_toml(&text).collect();
    let lost: Vec<&str> = in_toml(source).filter(|comment| !kept.contains(comment)).collect();
    for comment in lost {
        if !text.ends_with('\n') {
            text.push('\n');
        }
        text += comment;
        text.push('\n');
    }
    text
}

/// The comments of a level in any format, as lines of TOML.
pub fn as_heading(source: &str) -> String {
    let mut lines = Vec::new();
    let mut json = String::new();
    for line in source.lines() {
        if let Some(comment) = line.trim().strip_prefix('#') {
            lines.push(comment);
        } else if !json.is_empty() || line.trim_start().starts_with(['{', '/']) {
            json += line;
            json.push('\n');
        }
    }
    let mut scanner = Scanner::new(&json, &ScannerOptions::default());
    while let Ok(Some(token)) = scanner.scan() {
        if let Token::CommentLine(comment) | Token::CommentBlock(comment) = token {
            lines.extend(comment.lines());
        }
    }
    // TOML allows no control character in a comment.
    lines.iter().map(|line| format!("#{}\n", line.replace(char::is_control, " ").trim_end())).collect()
}

fn in_toml(text: &str) -> impl Iterator<Item = &str> {
    let tokens = toml_parser::Source::new(text).lex();
    let comments = tokens.filter(|token| token.kind() == TokenKind::Comment);
    comments.map(|token| &text[token.span().start()..token.span().end()])
}
