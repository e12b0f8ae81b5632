//! Decides how the board and the hand are split into balls.
//!
//! Separated words or numbers are one ball each, and so are the items of a list. Anything else has one ball for each
//! symbol. The choice is made once for the whole puzzle, because a hand such as `10` can only be understood beside its
//! board.

use super::limits::MAX_BALLS;
use crate::text::options::Cells;
use crate::text::prose::{has_only_usual_letters, has_repeat, is_colour_word, is_word};
use crate::text::symbol::{is_single_symbol, strip_quotes, symbols};

const ITEM_SEPARATORS: [char; 4] = [',', ';', '\t', '\n'];

/// The text of a board or a hand, and its items.
pub struct List<'a> {
    /// The text inside any brackets or quotation marks.
    pub text: &'a str,
    pub in_brackets: bool,
    /// The separated parts. If there are more than the limit on balls, only the first few extra ones are here.
    pub items: Vec<&'a str>,
}

pub enum Split<'a> {
    /// Each symbol is a ball.
    Symbols,
    /// Each item is a ball, except that a repeated letter such as `RR` is that many balls.
    Items,
    /// The item could be one ball or several.
    Ambiguous { list: usize, item: &'a str },
    /// The item is written in letters or digits, and other balls are written as names.
    Mixed { list: usize, item: &'a str },
    /// The list seems to give a count for each colour, as in `R4 B2`.
    Counts { list: usize },
}

impl<'a> List<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_matches(|character: char| character.is_whitespace() || ",;".contains(character));
        let inside_brackets = [('[', ']'), ('{', '}')]
            .iter()
            .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
        let is_one_string = |inside: &&str| !inside.contains(['"', '\'']);
        let text = inside_brackets.or_else(|| strip_quotes(text).filter(is_one_string)).unwrap_or(text);
        let mut list = Self { text, in_brackets: inside_brackets.is_some(), items: Vec::new() };
        let has_punctuation = list.in_brackets || text.contains(ITEM_SEPARATORS);
        let unquote = |item: &'a str| item.trim().trim_matches(['"', '\'']).trim();
        let parts = text.split(ITEM_SEPARATORS).map(unquote).flat_map(|field| {
            let is_one_name = has_punctuation && is_phrase(field);
            field.split(move |character: char| character.is_whitespace() && !is_one_name)
        });
        list.items = parts.map(unquote).filter(|item| !item.is_empty()).take(MAX_BALLS + 1).collect();
        list
    }

    /// Makes the list one item, if the other list has its whole text as an item, such as `light blue`.
    pub fn join_name_from(&mut self, other: &Self) {
        if self.items.len() > 1 && other.items.iter().any(|item| item.eq_ignore_ascii_case(self.text)) {
            self.items = vec![self.text];
        }
    }

    fn has_digit(&self) -> bool {
        self.text.bytes().any(|byte| byte.is_ascii_digit())
    }

    /// Whether colours and numbers alternate, as in `R4 B2`, `4R2B` or `red 4, blue 2`.
    fn has_counts(&self) -> bool {
        let same_kind = |one: &u8, next: &u8| one.is_ascii_digit() == next.is_ascii_digit();
        let parts = self.items.iter().flat_map(|item| item.as_bytes().chunk_by(same_kind));
        let parts: Vec<&str> = parts.filter_map(|part| str::from_utf8(part).ok()).collect();
        let is_colour = |part: &str| !is_number(part) && (is_single_symbol(part) || is_colour_word(part));
        let is_pair = |pair: &[&str]| {
            pair.iter().any(|part| is_colour(part))
                && pair.iter().any(|part| is_number(part) && part.len() <= 2)
        };
        parts.chunks(2).all(is_pair) && parts.windows(2).all(is_pair)
    }
}

/// Whether `text` is one name of several words, such as `light blue`.
fn is_phrase(text: &str) -> bool {
    let words = || text.split(' ');
    text.contains(' ')
        && words().all(|word| is_word(word) && (is_colour_word(word) || !has_only_usual_letters(word)))
        && !words().all(is_colour_word)
        && !has_repeat(words())
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is one symbol, or the same symbol several times.
fn is_one_colour(text: &str) -> bool {
    let first = symbols(text).next().unwrap_or_default();
    symbols(text).all(|symbol| symbol.eq_ignore_ascii_case(first))
}

/// Whether an item means the same in both ways of splitting: it is one symbol, or a repeated letter.
pub fn is_run(item: &str) -> bool {
    item.len() == 1 || (!is_number(item) && is_one_colour(item))
}

/// Chooses how to split the board, which is the first list, and the hand, if there is one.
pub fn choose<'a>(lists: &[List<'a>], cells: Option<Cells>) -> Split<'a> {
    if let Some(cells) = cells {
        return if cells == Cells::Chars { Split::Symbols } else { Split::Items };
    }
    if let Some(list) = list_of_counts(lists) {
        return Split::Counts { list };
    }
    let items = || {
        lists.iter().enumerate().flat_map(|(index, list)| list.items.iter().map(move |&item| (index, item)))
    };
    // The items whose meaning depends on the choice.
    let groups = || items().filter(|(_, item)| !is_run(item));
    // A group with nothing beside it is a row of balls, such as `WRRBBW`, unless another list shows otherwise.
    let is_separated = |&(list, item): &(usize, &str)| {
        let is_lone_name = lists[list].in_brackets && (is_number(item) || !has_only_usual_letters(item));
        lists[list].items.len() > 1 || is_lone_name || is_colour_word(item)
    };
    if lists.iter().all(|list| matches!(list.items[..], [item] if !list.in_brackets && !is_colour_word(item)))
    {
        return Split::Symbols;
    }
    let separated: Vec<(usize, &str)> = groups().filter(is_separated).collect();
    let Some(&(list, item)) = separated.first() else { return Split::Symbols };
    let all = |test: fn(&str) -> bool| separated.iter().all(|(_, item)| test(item));

    let are_names = if separated.iter().any(|&(list, item)| lists[list].in_brackets || is_colour_word(item)) {
        Some(true)
    } else if all(is_number) {
        // Numbers do not start with a zero, but rows of digits can.
        all(|item| !item.starts_with('0')).then_some(true)
    } else if all(|item| !item.contains(char::is_alphanumeric)) {
        Some(false)
    } else {
        letters_are_names(&Vec::from_iter(groups().map(|(_, item)| item)))
    };
    // Beside names, a lone group such as `RRBB` or an initial shows that the balls are not all written in the same way.
    let is_row_of_balls = |&(list, item): &(usize, &str)| {
        let is_plausible_name = if is_number(item) {
            !all(is_one_colour)
        } else {
            is_word(item) || !has_only_usual_letters(item)
        };
        !is_plausible_name
            && !is_separated(&(list, item))
            && !separated.iter().any(|(_, name)| name.eq_ignore_ascii_case(item))
    };
    let is_initial_of_name = |&(_, item): &(usize, &str)| {
        let starts_alike = |name: &str| name.as_bytes()[0].eq_ignore_ascii_case(&item.as_bytes()[0]);
        is_run(item) && separated.iter().any(|(_, name)| is_colour_word(name) && starts_alike(name))
    };
    match are_names {
        None => Split::Ambiguous { list, item },
        Some(false) => Split::Symbols,
        Some(true) => match groups().find(is_row_of_balls).or_else(|| items().find(is_initial_of_name)) {
            Some((list, item)) => Split::Mixed { list, item },
            None => Split::Items,
        },
    }
}

/// Whether groups of letters are names, as `kiwi kiwi plum` are, or rows of balls, as `WR RB BW` are. It returns
/// `None` if they could be either.
fn letters_are_names(groups: &[&str]) -> Option<bool> {
    let text = groups.concat();
    let are_usual = has_only_usual_letters(&text);
    let are_words = groups.iter().any(|group| is_word(group) || is_phrase(group))
        && (!are_usual || text.contains(char::is_lowercase));
    match (are_usual, are_words, has_repeat(groups.iter().copied())) {
        _ if text.contains(|character: char| character.is_ascii_digit()) => None,
        (false, true, true) => Some(true),
        (true, false, _) | (true, true, false) | (false, false, false) => Some(false),
        _ => None,
    }
}

/// The index of a list that seems to count its balls. Digits are balls if some list has them in any other way.
fn list_of_counts(lists: &[List]) -> Option<usize> {
    let first = lists.iter().position(List::has_digit)?;
    let is_size_of_hand =
        first == 1 && is_number(lists[1].text) && !lists[1].in_brackets && !lists[0].items.is_empty();
    (is_size_of_hand || lists.iter().all(|list| !list.has_digit() || list.has_counts())).then_some(first)
}
