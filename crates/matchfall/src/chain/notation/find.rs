//! Finds which parts of the input are the board and the hand.

use super::fields::{BoardAndHand, split_fields};
use super::named::{find_by_name, text_after_key};
use crate::text::error::ReadError;
use crate::text::header::{BOARD_NAMES, HAND_NAMES, Header};
use crate::text::options::{Cells, Reading};
use crate::text::prose::{has_repeat, is_clear_title, is_colour_word, is_row_of_letters, words};
use crate::text::source::Source;
use crate::text::strings::quote;
use crate::text::symbol::is_single_symbol;

/// Letters that often name colours, so they do not suggest that a line is a word.
const USUAL_COLOURS: &str = "ABCDEFGHRWY";

/// Finds the board and the hand by name if they are named, and otherwise by their order. Skips titles and comments.
pub fn find_board_and_hand<'a>(source: &mut Source<'a>) -> Result<BoardAndHand<'a>, ReadError> {
    let mut lines = source.data_lines(usize::MAX);
    lines.retain(|line| !line.chars().all(|character| character.is_whitespace() || ",;".contains(character)));
    if lines.iter().any(|line| text_after_key("board", line).is_some()) {
        return find_by_name(source, &lines);
    }
    let mut lines = &lines[..];
    loop {
        if let Some(found) = find_by_row_labels(lines) {
            return Ok(found);
        }
        if let Some(found) = find_by_header(source, lines)? {
            return Ok(found);
        }
        if source.options.skip_lines.is_some() || !starts_with_title(source, lines) {
            break;
        }
        source.note_skipped_heading(lines[0], "a title");
        lines = &lines[1..];
    }
    let lines = without_numbers(source, lines.to_vec());
    match lines[..] {
        [] => Err(source.unexpected_error("", "a board")),
        [line] => split_single_line(source, line),
        [board, hand]
            if !looks_like_board_and_hand(source, board) || !looks_like_board_and_hand(source, hand) =>
        {
            if looks_like_board_and_hand(source, board) {
                source.add_note("the first line was read as the board, and the second as the hand", None);
            }
            Ok(BoardAndHand { board, hand: Some(hand) })
        }
        [first, second, ..] if looks_like_board_and_hand(source, first) => {
            Err(source.second_input_error(second, "board"))
        }
        [.., _] => Err(source.error(lines[2], "found a third line, expected only a board and a hand")),
    }
}

/// Finds two rows that start with `board` and `hand`, in either order.
fn find_by_row_labels<'a>(lines: &[&'a str]) -> Option<BoardAndHand<'a>> {
    let &[first, second] = lines else { return None };
    let after_label = |label: &str, line: &'a str| {
        let (start, rest) = line.trim_start().split_once([',', ';', '\t', ' '])?;
        start.trim_matches('"').eq_ignore_ascii_case(label).then_some(rest)
    };
    [(first, second), (second, first)].into_iter().find_map(|(board, hand)| {
        Some(BoardAndHand { board: after_label("board", board)?, hand: Some(after_label("hand", hand)?) })
    })
}

/// Finds the board and the hand in the row below a header.
fn find_by_header<'a>(
    source: &mut Source<'a>,
    lines: &[&'a str],
) -> Result<Option<BoardAndHand<'a>>, ReadError> {
    let [first, row, other_rows @ ..] = lines else { return Ok(None) };
    let columns = if source.options.unlimited { &[BOARD_NAMES][..] } else { &[BOARD_NAMES, HAND_NAMES] };
    let Some(header) = Header::parse(first, columns) else { return Ok(None) };
    let Some(cells) = header.select(source, row)? else { return Ok(None) };
    if let Some(second_row) = other_rows.first() {
        return Err(source.second_input_error(second_row, "board"));
    }
    source.note_skipped_lines(first, 0, "as a header", None);
    Ok(Some(BoardAndHand { board: cells[0], hand: cells.get(1).copied() }))
}

/// Whether `text` has nothing but whole numbers.
fn has_only_numbers(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_digit())
        && text.chars().all(|character| character.is_ascii_digit() || " \t,;-\"".contains(character))
}

/// Removes the lines or fields that are numbers, if the balls are not digits. Such numbers are sizes, ids or expected
/// answers.
fn without_numbers<'a>(source: &mut Source<'a>, parts: Vec<&'a str>) -> Vec<&'a str> {
    if source.options.cells.is_some() || !parts.iter().any(|part| has_only_numbers(part)) {
        return parts;
    }
    let (numbers, others): (Vec<&str>, Vec<&str>) = parts.iter().partition(|part| has_only_numbers(part));
    if others.iter().all(|part| words(part).next().is_none() && part.is_ascii())
        || others.iter().any(|part| part.contains(|character: char| character.is_ascii_digit()))
    {
        return parts;
    }
    let more =
        if numbers.len() > 1 { format!("and {} more were", numbers.len() - 1) } else { "was".to_owned() };
    source.add_note(
        format!("{} {more} skipped, since the balls are not numbers", quote(numbers[0].trim())),
        Reading::Cells(Cells::Chars),
    );
    others
}

/// Finds the board and the hand when the input is a single line.
fn split_single_line<'a>(source: &mut Source<'a>, line: &'a str) -> Result<BoardAndHand<'a>, ReadError> {
    let mut fields = split_fields(line);
    let is_unlimited = source.options.unlimited;
    // With an unlimited hand, `R R 1 1` is a board, but `1,RRB` is an id and a board.
    let mut balls = fields.iter().filter(|field| !has_only_numbers(field));
    let is_one_row = balls.next().is_some_and(|field| has_several_balls(field)) && balls.next().is_none();
    if !is_unlimited || is_one_row {
        let field_count = fields.len();
        fields = without_numbers(source, fields);
        if let [board] = fields[..]
            && field_count > 1
        {
            return Ok(BoardAndHand { board, hand: None });
        }
    }
    match fields[..] {
        _ if is_unlimited && !looks_like_board_and_hand(source, line) => Ok(BoardAndHand { board: line, hand: None }),
        [board, hand] => Ok(BoardAndHand { board, hand: Some(hand) }),
        [_, _, third, ..] => Err(source.error(
            third,
            "found a third word, expected a board and a hand: quote each, put each on its own line, or name the \
             columns in a header such as `id,board,hand`",
        )),
        _ => Ok(BoardAndHand { board: line, hand: None }),
    }
}

fn has_several_balls(field: &str) -> bool {
    let field = field.trim_matches(['"', '\'', ' ']);
    !is_single_symbol(field) && !is_colour_word(field)
}

/// Whether a line looks like a board and a hand, and not like balls with spaces between them.
fn looks_like_board_and_hand(source: &Source, line: &str) -> bool {
    let has_names = matches!(source.options.cells, Some(Cells::Numbers | Cells::Words));
    let is_board =
        |field: &str| if has_names { words(field).nth(1).is_some() } else { has_several_balls(field) };
    matches!(split_fields(line)[..], [board, hand] if is_board(board) && !hand.trim().is_empty())
}

/// Whether the first line looks like a title, when it is compared with the balls below it.
fn starts_with_title(source: &Source, lines: &[&str]) -> bool {
    const MAX_LINES: usize = 10;
    let [title, below @ ..] = lines else { return false };
    if [BOARD_NAMES, HAND_NAMES].iter().any(|names| Header::parse(title, &[names]).is_some()) {
        // A label with its value, as in `board,WRRBBW`, is not a header.
        return below.len() < MAX_LINES
            && (!below.is_empty() || words(title).all(|word| word.contains(char::is_lowercase)));
    }
    if below.is_empty() || below.len() >= MAX_LINES {
        return false;
    }
    if title.trim_end().ends_with(':') {
        return true;
    }
    let has_names = has_repeat(words(title)) || words(title).all(is_colour_word);
    if (has_names || words(title).all(is_row_of_letters)) && !is_clear_title(title) {
        return false;
    }
    let balls = below[below.len().saturating_sub(2)..].concat();
    // The first line is extra if the lines below can hold both the board and the hand. If it is not extra, it is a
    // title only when its style differs from the second line.
    let is_extra_line =
        below.len() > 1 || looks_like_board_and_hand(source, below[0]) || source.options.unlimited;
    let only_in_title = |test: fn(char) -> bool| title.contains(test) && !balls.contains(test);
    let differs_in_style = only_in_title(char::is_lowercase) || only_in_title(char::is_numeric);

    // A line of words has many letters that are not colours of the puzzle.
    let mut letters: Vec<char> =
        title.to_uppercase().chars().filter(|letter| letter.is_alphabetic()).collect();
    letters.sort_unstable();
    letters.dedup();
    let known = balls.to_uppercase() + if is_extra_line { "" } else { USUAL_COLOURS };
    let new_letters = letters.iter().filter(|&&letter| !known.contains(letter)).count();
    let may_be_prose =
        differs_in_style || below.len() > 1 || (is_extra_line && title.contains(char::is_lowercase));
    (is_extra_line && is_clear_title(title))
        || (may_be_prose && new_letters > 1 && 2 * new_letters >= letters.len())
}
