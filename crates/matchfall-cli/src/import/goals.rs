//! Goals in a designer's words, such as `clear the jelly; 20 red; 5,000 points`.

use matchfall::internal::quote;
use serde_json::{Value, json};

use super::meaning::colour;
use super::sheet::words;

const FILLERS: &str = "clear collect get reach bring down drop remove all the every of at least a x tile tiles candy \
    candies to order orders level";

/// A whole number, perhaps with marks between its thousands, or as in `5k`.
pub fn whole(text: &str) -> Option<u64> {
    if let Some(thousands) = text.strip_suffix(['k', 'K']) {
        let number = 1000.0 * thousands.trim().parse::<f64>().ok()?;
        return (number >= 0.0 && number.is_finite()).then_some(number.round() as u64);
    }
    let text =
        text.strip_suffix(".0").or(text.strip_suffix(".00")).or(text.strip_suffix(",0")).unwrap_or(text);
    let groups = Vec::from_iter(text.split(is_mark));
    let is_grouped =
        groups.len() == 1 || groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    groups.concat().parse().ok().filter(|_| is_grouped)
}

fn is_mark(sign: char) -> bool {
    matches!(sign, ',' | '.' | '\'' | '’' | '_' | ' ' | '\u{a0}' | '\u{202f}')
}

/// Writes each number plainly, so that no comma in one parts two goals.
fn with_plain_numbers(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(|sign: char| sign.is_ascii_digit()) {
        plain += &rest[..start];
        rest = &rest[start..];
        let ends = rest.char_indices().take(20).map(|(index, sign)| index + sign.len_utf8());
        let is_end = |&end: &usize| {
            let is_k = rest[..end].ends_with(['k', 'K']);
            !rest[end..].starts_with(|next: char| next.is_ascii_digit() || is_k && next.is_alphabetic())
        };
        let Some((end, number)) =
            ends.filter(is_end).filter_map(|end| Some((end, whole(&rest[..end])?))).last()
        else {
            break;
        };
        plain += &number.to_string();
        rest = &rest[end..];
    }
    plain + rest
}

/// Adds goals under the level file's keys. `amount` serves a goal with no number of its own, and `ingredients` are
/// those that are drawn.
pub fn add(goals: &mut Value, text: &str, amount: Option<u64>, ingredients: u64) -> Result<(), String> {
    let plain = with_plain_numbers(text).to_lowercase().replace(" and ", ";");
    let clauses =
        plain.split([';', ',', '+', '&', '\n', '|', '/']).map(words).filter(|words| !words.is_empty());
    for words in clauses {
        let fault = |why: &str| format!("cannot read the goal {}: {why}", quote(&words.join(" ")));
        let (mut kinds, mut numbers) = (Vec::new(), Vec::new());
        for word in &words {
            match word.as_str() {
                "jelly" | "jellies" => kinds.push("jelly".to_owned()),
                "score" | "points" | "pts" => kinds.push("score".into()),
                "ingredient" | "ingredients" | "cherry" | "cherries" | "fruit" | "nuts" => {
                    kinds.push("ingredients".into())
                }
                "board" | "everything" => kinds.push("clear".into()),
                word if word.parse::<u64>().is_ok() => numbers.extend(word.parse::<u64>()),
                word if word != "a" && FILLERS.split(' ').any(|filler| filler == word) => {}
                word => kinds.push(colour(word).map(|colour| colour.to_string()).ok_or_else(|| {
                    fault(&format!(
                        "found {}, expected jelly, score, ingredients, clear or a colour",
                        quote(word)
                    ))
                })?),
            }
        }
        // Beside another goal, it is the article.
        if kinds.len() > 1 && numbers.len() < kinds.len() {
            kinds.retain(|kind| kind != "A" || words.iter().any(|word| word.starts_with("red")));
        }
        kinds.dedup();
        if kinds.is_empty() && numbers.is_empty() && words[0] == "clear" {
            kinds.push("clear".into());
        }
        // A goal such as `collect` may only name the kind, and leave the rest to other columns.
        if kinds.is_empty() && numbers.is_empty() && amount.is_none() {
            continue;
        }
        if kinds.is_empty() || numbers.len() > kinds.len() || kinds.len() > 1 && numbers.len() < kinds.len() {
            return Err(fault(
                "expected one thing and its number, such as `20 red`, with commas between goals",
            ));
        }
        for (index, kind) in kinds.iter().enumerate() {
            let number = numbers.get(index).copied().or(amount);
            let missing = || fault("it needs a number");
            match kind.as_str() {
                "jelly" | "clear" => goals[kind] = json!(numbers.get(index) != Some(&0)),
                "ingredients" => {
                    let known =
                        number.or(goals[kind].as_u64()).or(Some(ingredients).filter(|&drawn| drawn > 0));
                    goals[kind] = json!(known.ok_or_else(missing)?);
                }
                "score" => goals[kind] = json!(number.or(goals[kind].as_u64()).ok_or_else(missing)?),
                letter => goals["collect"][letter] = json!(number.ok_or_else(missing)?),
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, String> {
        let mut goals = json!({});
        add(&mut goals, text, None, 2).map(|()| goals.to_string().replace('"', ""))
    }

    #[test]
    fn words_become_goals() {
        for (text, goals) in [
            ("Clear all the jelly", "{jelly:true}"),
            ("jelly, 20 red and 15 Blue candies", "{collect:{A:20,B:15},jelly:true}"),
            ("Collect red x20 green x5", "{collect:{A:20,C:5}}"),
            ("A=20,B=100", "{collect:{A:20,B:100}}"),
            ("Reach a score of 12,500", "{score:12500}"),
            ("12.500 points + 3 cherries", "{ingredients:3,score:12500}"),
            ("score 2.5k", "{score:2500}"),
            ("Bring down all ingredients", "{ingredients:2}"),
            ("clear", "{clear:true}"),
            ("Clear the board", "{clear:true}"),
        ] {
            assert_eq!(read(text), Ok(goals.into()), "{text}");
        }
    }

    #[test]
    fn what_is_unclear_is_refused() {
        for (text, why) in [
            ("20 pink", "found `pink`"),
            ("red", "needs a number"),
            ("collect 20", "one thing and its number"),
            ("score 2.5", "one thing and its number"),
            ("20 red blue", "one thing and its number"),
        ] {
            assert!(read(text).unwrap_err().contains(why), "{text}");
        }
    }
}
