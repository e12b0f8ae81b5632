//! Finds text that is nested too deeply to parse. The parsers are recursive, and their own limits allow documents that
//! overflow a stack of 1 MiB.

use jsonc_parser::Scanner;
use jsonc_parser::tokens::Token;
use toml_parser::lexer::TokenKind;

/// No valid file is even half as deep as this.
pub const MAX_DEPTH: usize = 32;

/// The offset at which JSON text first exceeds [`MAX_DEPTH`], if it does so before any error.
pub fn too_deep_in_json(text: &str) -> Option<usize> {
    let mut scanner = Scanner::new(text, &Default::default());
    let mut depth = 0_usize;
    while depth <= MAX_DEPTH {
        match scanner.scan().ok()?? {
            Token::OpenBrace | Token::OpenBracket => depth += 1,
            Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Some(scanner.token_start())
}

/// The offset at which TOML text first exceeds [`MAX_DEPTH`]. Each dot in a key opens a table, as a brace does.
pub fn too_deep_in_toml(text: &str) -> Option<usize> {
    // For each open bracket, the token that closes it and the depth inside it.
    let mut open: Vec<(TokenKind, usize)> = Vec::new();
    let mut dots = 0;
    let mut dots_in_key = 0;
    for token in toml_parser::Source::new(text).lex() {
        let closer = match token.kind() {
            TokenKind::LeftSquareBracket => TokenKind::RightSquareBracket,
            TokenKind::LeftCurlyBracket => TokenKind::RightCurlyBracket,
            kind => {
                match kind {
                    TokenKind::Dot => dots += 1,
                    TokenKind::Equals => dots_in_key = dots_in_key.max(dots),
                    TokenKind::Newline | TokenKind::Comma => dots = 0,
                    _ => _ = open.pop_if(|(closer, _)| *closer == kind),
                }
                continue;
            }
        };
        let depth = open.last().map_or(0, |&(_, depth)| depth) + std::mem::take(&mut dots_in_key) + 1;
        if depth > MAX_DEPTH {
            return Some(token.span().start());
        }
        open.push((closer, depth));
    }
    None
}
