//! The fast paths for rows of plain numbers, which are nearly all of a large input.
//!
//! Both directions handle the bytes of a machine word at once, the first byte in the lowest bits.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const ZEROS: u64 = EACH_BYTE * b'0' as u64;

/// The punctuation of a row.
#[derive(Clone, Copy)]
pub struct Marks {
    pub separator: u8,
    /// What follows the last cell: a bracket, or the end of the text.
    pub end: Option<u8>,
}

/// Reads plain numbers up to the row's end, or up to anything else, which is left to the general reader.
/// Returns the bytes used, and whether they reach the row's end.
pub fn read(text: &[u8], marks: Marks, cells: &mut Vec<u32>) -> (usize, bool) {
    let mut used = 0;
    loop {
        let start = used + text[used..].iter().take_while(|byte| matches!(byte, b' ' | b'\n')).count();
        let Some((number, length)) = number(&text[start..]) else { return (used, false) };
        let after = text.get(start + length).copied();
        if after != Some(marks.separator) && after != marks.end {
            return (used, false);
        }
        cells.push(number);
        if after == marks.end {
            return (start + length, true);
        }
        used = start + length + 1;
        // A row that starts with a single digit probably goes on so.
        if length == 1 && text.get(used) == Some(&b' ') {
            used += single_digits([b' ', b'0', marks.separator], &text[used..], cells);
        } else if length == 1 {
            used += single_digits([b'0', marks.separator], &text[used..], cells);
        }
    }
}

/// The first `N` bytes of a text, with zeros after its end.
#[inline(always)]
fn first_bytes<const N: usize>(text: &[u8]) -> [u8; N] {
    text.first_chunk().copied().unwrap_or_else(|| {
        let mut bytes = [0; N];
        bytes[..text.len()].copy_from_slice(text);
        bytes
    })
}

/// The number that a text starts with, and its length.
#[inline(always)]
fn number(text: &[u8]) -> Option<(u32, usize)> {
    // After the XOR a digit is its value, and adding 118 sets the top bit of anything above 9.
    let digits = u64::from_le_bytes(first_bytes(text)) ^ ZEROS;
    let others = (digits | digits.wrapping_add(EACH_BYTE * 118)) & (EACH_BYTE * 0x80);
    let mut length = others.trailing_zeros() as usize / 8;
    // With leading zeros to make eight digits, neighbours join into twos, fours and the whole.
    let mut number = digits.checked_shl(64 - 8 * length as u32)?;
    number = (number * 10 + (number >> 8)) & 0x00ff_00ff_00ff_00ff;
    number = (number * 100 + (number >> 16)) & 0x0000_ffff_0000_ffff;
    number = (number & 0xffff) * 10_000 + (number >> 32);
    if length == 8 {
        for digit in text[8..].iter().take(2).take_while(|byte| byte.is_ascii_digit()) {
            (number, length) = (number * 10 + u64::from(digit - b'0'), length + 1);
        }
    }
    Some((number.try_into().ok()?, length))
}

/// Reads cells that look like `pattern` with any digit for its `0`, and returns the bytes used.
#[inline(always)]
fn single_digits<const STRIDE: usize>(pattern: [u8; STRIDE], text: &[u8], cells: &mut Vec<u32>) -> usize {
    const BYTES: usize = size_of::<u128>();
    let digit_at = STRIDE - 2;
    let repeated = u128::from_le_bytes(std::array::from_fn(|index| pattern[index % STRIDE]));
    let digits = u128::from_le_bytes(std::array::from_fn(|index| u8::from(index % STRIDE == digit_at)));
    let mut used = 0;
    loop {
        // After the XOR a digit is its value and the rest are 0, and adding 6 carries out of anything above 9.
        let values = u128::from_le_bytes(first_bytes(&text[used..])) ^ repeated;
        let faults = (values | values.wrapping_add(digits * 6)) & !(digits * 0xf);
        let (good, before) = (faults.trailing_zeros() as usize / 8 / STRIDE, cells.len());
        cells.extend(
            values.to_le_bytes().as_chunks::<STRIDE>().0.iter().map(|cell| u32::from(cell[digit_at])),
        );
        if good < BYTES / STRIDE {
            cells.truncate(before + good);
            return used + good * STRIDE;
        }
        used += BYTES / STRIDE * STRIDE;
    }
}

/// Writes each number of a row, followed by a `separator` of at most two bytes.
pub fn write(row: &[u32], separator: &[u8], text: &mut Vec<u8>) {
    let digit = |cell: &u32| b'0' + *cell as u8;
    match (row.iter().fold(0, |highest, &cell| cell.max(highest)), separator) {
        (0..10, []) => text.extend(row.iter().map(digit)),
        (0..10, &[separator]) => text.extend(row.iter().flat_map(|cell| [digit(cell), separator])),
        (0..10, &[comma, space]) => text.extend(row.iter().flat_map(|cell| [digit(cell), comma, space])),
        _ => write_numbers(row, separator, text),
    }
}

/// Each number is stored as whole words, and what follows overwrites the spare bytes.
fn write_numbers(row: &[u32], separator: &[u8], text: &mut Vec<u8>) {
    const EIGHT_DIGITS: u32 = 100_000_000;
    const MAX_CELL_BYTES: usize = 12;
    let mut end = text.len();
    text.resize(end + row.len() * MAX_CELL_BYTES + size_of::<u64>(), 0);
    let mut store = |word: u64, length: usize| {
        text[end..][..size_of::<u64>()].copy_from_slice(&word.to_le_bytes());
        end += length;
    };
    let separator_word = u64::from_le_bytes(first_bytes(separator));
    for &cell in row {
        let digits = eight_digits(if cell < EIGHT_DIGITS { cell } else { cell / EIGHT_DIGITS });
        let leading_zeros = (digits | 1 << 56).trailing_zeros() / 8;
        store((digits | ZEROS) >> (8 * leading_zeros), 8 - leading_zeros as usize);
        if cell >= EIGHT_DIGITS {
            store(eight_digits(cell % EIGHT_DIGITS) | ZEROS, 8);
        }
        store(separator_word, separator.len());
    }
    text.truncate(end);
}

/// The digits of a number, one to a byte. Each step halves all the fields, and divides by multiplying.
#[inline(always)]
fn eight_digits(number: u32) -> u64 {
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let twos = hundreds | (fours - hundreds * 100) << 16;
    let tens = ((twos * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | (twos - tens * 10) << 8
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Marks;

    fn read_plainly(text: &str) -> (Vec<u32>, usize, bool) {
        let (mut cells, mut used) = (Vec::new(), 0);
        for cell in text.split_inclusive([',', ']']) {
            let digits = cell.trim_start_matches([' ', '\n']).strip_suffix([',', ']']).unwrap_or_default();
            let is_plain = digits.len() <= 10 && digits.bytes().all(|byte| byte.is_ascii_digit());
            let Some(number) = digits.parse().ok().filter(|_| is_plain) else { break };
            cells.push(number);
            used += cell.len();
            if cell.ends_with(']') {
                return (cells, used - 1, true);
            }
        }
        (cells, used, false)
    }

    #[test]
    fn every_field_of_four_digits_is_split_rightly() {
        for number in (0..10_000).flat_map(|field| [field * 10_000 + 9_999, 99_990_000 + field]) {
            assert_eq!(
                (super::eight_digits(number) | super::ZEROS).to_le_bytes(),
                format!("{number:08}").as_bytes()
            );
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn reading_agrees_with_split_and_parse(
            text in r"(([0-9],){0,20}|( [0-9],){0,12}|([0-9]{1,10},){0,3}|[0-9]{0,11}[,\]/:;+ \né]){0,4}"
        ) {
            let mut cells = Vec::new();
            let (used, ended) = super::read(text.as_bytes(), Marks { separator: b',', end: Some(b']') }, &mut cells);
            prop_assert_eq!((cells, used, ended), read_plainly(&text));
        }

        #[test]
        fn writing_agrees_with_format(
            row in prop::collection::vec(prop_oneof![9 => 0..10u32, 1 => (any::<u32>(), 0..32).prop_map(|(bits, shift)| bits >> shift)], 0..9),
            separator in "(, ?)?",
        ) {
            let mut text = Vec::new();
            super::write(&row, separator.as_bytes(), &mut text);
            let expected: String = row.iter().map(|cell| format!("{cell}{separator}")).collect();
            prop_assert_eq!(text, expected.as_bytes());
        }
    }
}
