//! Fast paths for reading and writing rows of plain numbers, which make up nearly all of a large input.
//!
//! Both directions process all the bytes of a machine word at once (SWAR), with the first byte in the lowest bits.

/// Multiplying a byte by this number repeats the byte throughout a word.
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const ASCII_ZEROS: u64 = EACH_BYTE * b'0' as u64;

/// The bytes that separate the cells of a row and that end the row.
#[derive(Clone, Copy)]
pub struct RowDelimiters {
    pub separator: u8,
    /// The closing bracket after the last cell, or `None` if the row ends where the text ends.
    pub end: Option<u8>,
}

/// Appends plain numbers to `cells`. Stops at the end of the row, or at any other text, which the general parser
/// must then read. Returns the number of bytes consumed, and whether the end of the row was reached.
pub fn read(text: &[u8], delimiters: RowDelimiters, cells: &mut Vec<u32>) -> (usize, bool) {
    let mut used = 0;
    loop {
        let start = used + text[used..].iter().take_while(|byte| matches!(byte, b' ' | b'\n')).count();
        let Some((number, length)) = parse_number(&text[start..]) else { return (used, false) };
        let after = text.get(start + length).copied();
        if after != Some(delimiters.separator) && after != delimiters.end {
            return (used, false);
        }
        cells.push(number);
        if after == delimiters.end {
            return (start + length, true);
        }
        used = start + length + 1;
        // After one single digit, the next cells are probably single digits too.
        if length == 1 && text.get(used) == Some(&b' ') {
            used += read_single_digits([b' ', b'0', delimiters.separator], &text[used..], cells);
        } else if length == 1 {
            used += read_single_digits([b'0', delimiters.separator], &text[used..], cells);
        }
    }
}

/// The first `N` bytes of `text`, padded with zeros if it is shorter.
#[inline(always)]
fn first_bytes<const N: usize>(text: &[u8]) -> [u8; N] {
    text.first_chunk().copied().unwrap_or_else(|| {
        let mut bytes = [0; N];
        bytes[..text.len()].copy_from_slice(text);
        bytes
    })
}

/// Parses the number at the start of `text`, and returns its value and its length in bytes.
#[inline(always)]
fn parse_number(text: &[u8]) -> Option<(u32, usize)> {
    // After the XOR, each digit byte holds its value. Adding 118 sets the top bit of any byte above 9.
    let digits = u64::from_le_bytes(first_bytes(text)) ^ ASCII_ZEROS;
    let non_digits = (digits | digits.wrapping_add(EACH_BYTE * 118)) & (EACH_BYTE * 0x80);
    let mut length = non_digits.trailing_zeros() as usize / 8;
    // Pad to eight digits with leading zeros. Then combine neighbours into fields of two, four and eight digits.
    let mut number = digits.checked_shl(64 - 8 * length as u32)?;
    number = (number * 10 + (number >> 8)) & 0x00ff_00ff_00ff_00ff;
    number = (number * 100 + (number >> 16)) & 0x0000_ffff_0000_ffff;
    number = (number & 0xffff) * 10_000 + (number >> 32);
    if length == 8 {
        for digit in text[8..].iter().take(2).take_while(|byte| byte.is_ascii_digit()) {
            number = number * 10 + u64::from(digit - b'0');
            length += 1;
        }
    }
    Some((number.try_into().ok()?, length))
}

/// Reads consecutive cells that match `pattern`, in which `0` stands for any digit. Returns the bytes consumed.
#[inline(always)]
fn read_single_digits<const STRIDE: usize>(
    pattern: [u8; STRIDE],
    text: &[u8],
    cells: &mut Vec<u32>,
) -> usize {
    const BYTES: usize = size_of::<u128>();
    let digit_offset = STRIDE - 2;
    let repeated = u128::from_le_bytes(std::array::from_fn(|index| pattern[index % STRIDE]));
    let digits = u128::from_le_bytes(std::array::from_fn(|index| u8::from(index % STRIDE == digit_offset)));
    let mut used = 0;
    loop {
        // After the XOR, each digit byte holds its value and matching punctuation is 0. Adding 6 to a value above 9
        // carries into the upper half of its byte.
        let values = u128::from_le_bytes(first_bytes(&text[used..])) ^ repeated;
        let mismatches = (values | values.wrapping_add(digits * 6)) & !(digits * 0xf);
        let matching_cells = mismatches.trailing_zeros() as usize / 8 / STRIDE;
        let old_length = cells.len();
        cells.extend(
            values.to_le_bytes().as_chunks::<STRIDE>().0.iter().map(|cell| u32::from(cell[digit_offset])),
        );
        if matching_cells < BYTES / STRIDE {
            cells.truncate(old_length + matching_cells);
            return used + matching_cells * STRIDE;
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

/// Writes numbers of any size. Each write stores a whole machine word, and the next write overwrites the spare
/// bytes.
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
        store((digits | ASCII_ZEROS) >> (8 * leading_zeros), 8 - leading_zeros as usize);
        if cell >= EIGHT_DIGITS {
            store(eight_digits(cell % EIGHT_DIGITS) | ASCII_ZEROS, 8);
        }
        store(separator_word, separator.len());
    }
    text.truncate(end);
}

/// The eight decimal digits of `number`, one per byte. Each step splits every field into two, and divides by
/// multiplying with a reciprocal.
#[inline(always)]
fn eight_digits(number: u32) -> u64 {
    let four_digit_fields = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = ((four_digit_fields * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let two_digit_fields = hundreds | (four_digit_fields - hundreds * 100) << 16;
    let tens = ((two_digit_fields * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | (two_digit_fields - tens * 10) << 8
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::RowDelimiters;

    fn read_reference(text: &str) -> (Vec<u32>, usize, bool) {
        let mut cells = Vec::new();
        let mut used = 0;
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

    fn mostly_single_digits() -> impl Strategy<Value = u32> {
        let any_length = (any::<u32>(), 0..32).prop_map(|(bits, shift)| bits >> shift);
        prop_oneof![9 => 0..10u32, 1 => any_length]
    }

    #[test]
    fn eight_digits_is_correct_for_every_value_of_each_half() {
        for number in (0..10_000).flat_map(|field| [field * 10_000 + 9_999, 99_990_000 + field]) {
            assert_eq!(
                (super::eight_digits(number) | super::ASCII_ZEROS).to_le_bytes(),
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
            let delimiters = RowDelimiters { separator: b',', end: Some(b']') };
            let (used, ended) = super::read(text.as_bytes(), delimiters, &mut cells);
            prop_assert_eq!((cells, used, ended), read_reference(&text));
        }

        #[test]
        fn writing_agrees_with_format(
            row in prop::collection::vec(mostly_single_digits(), 0..9),
            separator in "(, ?)?",
        ) {
            let mut text = Vec::new();
            super::write(&row, separator.as_bytes(), &mut text);
            let expected: String = row.iter().map(|cell| format!("{cell}{separator}")).collect();
            prop_assert_eq!(text, expected.as_bytes());
        }
    }
}
