//! Baseline solutions that the library does not contain: what a careful programmer would submit to an online judge.

use std::collections::VecDeque;
use std::time::Instant;

use rustc_hash::FxHashSet;

/// Reads a compact literal of numbers in one pass, with no checks.
pub fn read_grid(text: &str) -> Vec<Vec<u32>> {
    let mut rows = Vec::new();
    let mut row = Vec::new();
    let mut number = None;
    for byte in text.bytes() {
        if byte.is_ascii_digit() {
            number = Some(number.unwrap_or(0) * 10 + u32::from(byte - b'0'));
        } else if let Some(number) = number.take() {
            row.push(number);
            if byte == b']' {
                let next = Vec::with_capacity(row.len());
                rows.push(std::mem::replace(&mut row, next));
            }
        }
    }
    rows
}

pub fn write_grid(rows: &[Vec<u32>]) -> String {
    let mut text = String::from("[");
    let mut digits = itoa::Buffer::new();
    for row in rows {
        text.push('[');
        for &cell in row {
            text.push_str(digits.format(cell));
            text.push(',');
        }
        text.pop();
        text.push_str("],");
    }
    text.pop();
    text + "]"
}

/// The commonly accepted solution: a breadth-first search that inserts a ball only next to its own colour or inside
/// a pair. That pruning is not proven correct.
///
/// Returns `None` if the deadline passes, and `Some(None)` if the search finds no solution.
pub fn pruned_search(board: &str, hand: &str, deadline: Option<Instant>) -> Option<Option<usize>> {
    let mut hand = hand.as_bytes().to_vec();
    hand.sort_unstable();
    let mut queue = VecDeque::from([(board.as_bytes().to_vec(), hand, 0)]);
    let mut seen = FxHashSet::default();
    while let Some((board, hand, moves)) = queue.pop_front() {
        if deadline.is_some_and(|deadline| Instant::now() > deadline) {
            return None;
        }
        for at in 0..board.len() {
            for (index, &ball) in hand.iter().enumerate() {
                let is_duplicate = hand[..index].last() == Some(&ball) || board[..at].last() == Some(&ball);
                if is_duplicate || (board[at] != ball && board[..at].last() != Some(&board[at])) {
                    continue;
                }
                let next = insert_and_pop(&board, at, ball);
                if next.is_empty() {
                    return Some(Some(moves + 1));
                }
                let rest = [&hand[..index], &hand[index + 1..]].concat();
                if seen.insert([&next[..], b" ", &rest].concat()) {
                    queue.push_back((next, rest, moves + 1));
                }
            }
        }
    }
    Some(None)
}

fn insert_and_pop(board: &[u8], mut at: usize, ball: u8) -> Vec<u8> {
    let mut board = [&board[..at], &[ball], &board[at..]].concat();
    while let Some(&colour) = board.get(at) {
        let start = board[..at].iter().rposition(|&other| other != colour).map_or(0, |index| index + 1);
        let end =
            board[at..].iter().position(|&other| other != colour).map_or(board.len(), |index| at + index);
        if end - start < 3 {
            break;
        }
        board.drain(start..end);
        at = start;
    }
    board
}
