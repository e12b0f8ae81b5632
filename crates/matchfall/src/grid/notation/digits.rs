//! The fast paths for rows of plain numbers, which are nearly all of a large input.

/// Reads numbers that are each followed by `separator`, and returns the bytes used. It stops before anything
/// else, the row's last cell included, and leaves that to the general reader.
pub fn read(text: &[u8], separator: u8, cells: &mut Vec<u32>) -> usize {
    const EVEN_BYTES: u64 = 0x0001_0001_0001_0001;
    const MAX_SAFE_DIGITS: usize = 9;
    let zeros_and_separators = EVEN_BYTES * u64::from(u16::from_le_bytes([b'0', separator]));
    let mut used = 0;
    loop {
        // Four cells such as `1,2,3,4,`. After the XOR a digit is its value and a separator is 0, and adding
        // 6 carries out of the low four bits for anything above 9.
        while let Some(bytes) = text[used..].first_chunk() {
            let values = u64::from_le_bytes(*bytes) ^ zeros_and_separators;
            if (values | values.wrapping_add(EVEN_BYTES * 6)) & !(EVEN_BYTES * 0xf) != 0 {
                break;
            }
            cells.extend([0, 16, 32, 48].map(|shift| u32::from((values >> shift) as u16)));
            used += bytes.len();
        }
        let rest = &text[used..];
        let spaces = rest.iter().take_while(|&&byte| byte == b' ').count();
        let (mut value, mut end) = (0, spaces);
        while let Some(digit @ b'0'..=b'9') = rest.get(end).filter(|_| end - spaces < MAX_SAFE_DIGITS) {
            value = value * 10 + u32::from(digit - b'0');
            end += 1;
        }
        if end == spaces || rest.get(end) != Some(&separator) {
            return used;
        }
        cells.push(value);
        used += end + 1;
    }
}

/// Writes each number of a row, followed by `separator`.
pub fn write(row: &[u32], separator: &[u8], text: &mut Vec<u8>) {
    let single_digits = row.iter().fold(0, |highest, &cell| cell.max(highest)) < 10;
    match *separator {
        [] if single_digits => text.extend(row.iter().map(|&cell| b'0' + cell as u8)),
        [separator] if single_digits => {
            text.extend(row.iter().flat_map(|&cell| [b'0' + cell as u8, separator]))
        }
        _ => {
            let mut buffer = itoa::Buffer::new();
            for &cell in row {
                text.extend(buffer.format(cell).bytes());
                text.extend(separator.iter().copied());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn reading_agrees_with_split_and_parse(text in "([0-9],){0,9}([0-9]{0,11}[,,,,/:;+ é]){0,3}([0-9],){0,9}") {
            let mut cells = Vec::new();
            let used = super::read(text.as_bytes(), b',', &mut cells);
            let plain = |cell: &&str| {
                let digits = cell.trim_start().strip_suffix(',').unwrap_or_default();
                (1..=9).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
            };
            let expected: Vec<&str> = text.split_inclusive(',').take_while(plain).collect();
            prop_assert_eq!(&text[..used], expected.concat());
            let numbers: Vec<u32> = expected.iter().map(|cell| cell.trim_matches([' ', ',']).parse().unwrap()).collect();
            prop_assert_eq!(cells, numbers);
        }

        #[test]
        fn writing_agrees_with_format(row in prop::collection::vec(0..11u32, 0..9), separator in "(, ?)?") {
            let mut text = Vec::new();
            super::write(&row, separator.as_bytes(), &mut text);
            let expected: String = row.iter().map(|cell| format!("{cell}{separator}")).collect();
            prop_assert_eq!(text, expected.as_bytes());
        }
    }
}
