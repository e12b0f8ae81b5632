//! Splits the lines of a listing into tokens, so that the views can highlight the syntax.

/// The highlighting class of a piece of Python source.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub enum Token {
    Plain,
    Keyword,
    Literal,
    Function,
    Comment,
}

const KEYWORDS: &str = "and as assert break class continue def del elif else except finally for from global if import \
    in is lambda nonlocal not or pass raise return try while with yield";

/// Splits one line into tokens. Each line is read by itself, so the inner lines of a long string look like code.
pub fn tokens(mut line: &str) -> Vec<(Token, &str)> {
    let is_word = |character: char| character.is_alphanumeric() || character == '_';
    let mut tokens = Vec::new();
    while !line.is_empty() {
        let word = &line[..line.find(|character| !is_word(character)).unwrap_or(line.len())];
        let (token, length) = match word {
            "" if line.starts_with('#') || line.starts_with("\"\"\"") => (Token::Comment, line.len()),
            "" | "r" | "f" if line[word.len()..].starts_with(['"', '\'']) => {
                let (quote, content) = line[word.len()..].split_at(1);
                (Token::Literal, content.find(quote).map_or(line.len(), |end| word.len() + end + 2))
            }
            "" => {
                (Token::Plain, line.find(|next| is_word(next) || "#\"'".contains(next)).unwrap_or(line.len()))
            }
            _ if KEYWORDS.split(' ').any(|keyword| keyword == word) => (Token::Keyword, word.len()),
            _ if word.starts_with(char::is_numeric) || word == "inf" => (Token::Literal, word.len()),
            _ if line[word.len()..].starts_with('(') => (Token::Function, word.len()),
            _ => (Token::Plain, word.len()),
        };
        tokens.push((token, &line[..length]));
        line = &line[length..];
    }
    tokens
}

#[test]
fn a_line_is_split_into_tokens() {
    use Token::*;
    let mut found = tokens(r#"if f(r"(.)#", 3):  # why"#);
    found.retain(|&(token, _)| token != Plain);
    assert_eq!(
        found,
        [(Keyword, "if"), (Function, "f"), (Literal, r#"r"(.)#""#), (Literal, "3"), (Comment, "# why")]
    );
}
