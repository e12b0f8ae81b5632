//! Cuts the listings into tokens, for the views to colour.

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Token {
    Plain,
    Keyword,
    Literal,
    Function,
    Comment,
}

const KEYWORDS: [&str; 17] = [
    "and", "break", "class", "continue", "def", "elif", "else", "for", "from", "if", "import", "in", "is",
    "not", "or", "return", "while",
];

/// The tokens of one line. It knows only as much Python as the listings use: no string spans lines.
pub fn tokens(mut line: &str) -> Vec<(Token, &str)> {
    let is_word = |character: char| character.is_alphanumeric() || character == '_';
    let mut tokens = Vec::new();
    while !line.is_empty() {
        let word = &line[..line.find(|character| !is_word(character)).unwrap_or(line.len())];
        let (token, length) = match word {
            "" if line.starts_with('#') || line.starts_with("\"\"\"") => (Token::Comment, line.len()),
            "" | "r" if line[word.len()..].starts_with('"') => {
                let inside = word.len() + 1;
                (Token::Literal, line[inside..].find('"').map_or(line.len(), |end| inside + end + 1))
            }
            "" => {
                (Token::Plain, line.find(|next| is_word(next) || "#\"".contains(next)).unwrap_or(line.len()))
            }
            _ if KEYWORDS.contains(&word) => (Token::Keyword, word.len()),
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
fn a_line_is_cut_into_its_tokens() {
    use Token::*;
    let mut found = tokens(r#"if f(r"(.)#", 3):  # why"#);
    found.retain(|&(token, _)| token != Plain);
    assert_eq!(
        found,
        [(Keyword, "if"), (Function, "f"), (Literal, r#"r"(.)#""#), (Literal, "3"), (Comment, "# why")]
    );
}
