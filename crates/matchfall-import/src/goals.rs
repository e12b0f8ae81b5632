//! Goals in a designer's words, such as `clear the jelly; 20 red; 5,000 points`.

use matchfall::internal::quote;
use serde_json::{Value, json};

use crate::cell_description::colour;
use crate::sheet::words;

const FILLERS: &str = "clear collect get reach bring down drop remove all the every of at least x tile tiles candy \
    candies to order orders level";

/// A whole number, perhaps with marks between its thousands, or as in `5k`.
pub fn whole(text: &str) -> Option<u64> {
    if let Some(thousands) = text.strip_suffix(['k', 'K']) {
        let number = 1000.0 * thousands.trim().parse::<f64>().ok()?;
        return (number >= 0.0 && number.is_finite()).then_some(number.round() as u64);
    }
    // As a spreadsheet exports a large one.
    if let Some(number) = text.parse::<f64>().ok().filter(|_| text.contains("E+") || text.contains("e+")) {
        return (number >= 0.0 && number.fract() == 0.0).then_some(number as u64);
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

/// What the board has of the things that a goal may ask all of.
#[derive(Clone, Copy, Default)]
pub struct Drawn {
    pub ingredients: u64,
    /// Its cells, and its layers.
    pub jelly: [u64; 2],
}

pub struct Reader<'a> {
    /// For a goal with no number of its own, which takes it.
    pub amount: Option<u64>,
    pub drawn: Drawn,
    pub notes: &'a mut Vec<String>,
}

/// Whether a text is nothing but goals.
pub fn is_goal(text: &str) -> bool {
    let (mut goals, notes) = (json!({}), &mut Vec::new());
    let mut reader = Reader { amount: None, drawn: Drawn { ingredients: 1, jelly: [1; 2] }, notes };
    reader.add(&mut goals, text).is_ok() && goals != json!({}) && !words(text).contains(&"level".into())
}

impl Reader<'_> {
    /// Adds goals under the level file's keys.
    pub fn add(&mut self, goals: &mut Value, text: &str) -> Result<(), String> {
        let plain = with_plain_numbers(text).to_lowercase().replace(" and ", ";");
        for words in
            plain.split([';', ',', '+', '&', '\n', '|', '/']).map(words).filter(|words| !words.is_empty())
        {
            let added = clause(&words).and_then(|found| {
                found.into_iter().try_for_each(|(kind, number)| self.set(goals, &kind, number))
            });
            added.map_err(|why| format!("cannot read the goal {}: {why}", quote(&words.join(" "))))?;
        }
        Ok(())
    }

    fn set(&mut self, goals: &mut Value, kind: &str, number: Option<u64>) -> Result<(), String> {
        if kind == "jelly" || kind == "clear" {
            if let Some(number) =
                number.filter(|number| kind == "jelly" && *number > 0 && !self.drawn.jelly.contains(number))
            {
                self.notes.push(format!(
                    "a jelly goal is always all of it, which is {} here and not {number}",
                    self.drawn.jelly[1]
                ));
            }
            goals[kind] = json!(number != Some(0));
            return Ok(());
        }
        let all = Some(self.drawn.ingredients).filter(|&drawn| kind == "ingredients" && drawn > 0);
        let goal = if kind.len() == 1 { &mut goals["collect"][kind] } else { &mut goals[kind] };
        let number =
            number.or(goal.as_u64()).or_else(|| self.amount.take()).or(all).ok_or("it needs a number")?;
        match goal.as_u64() {
            Some(before) if before != number => Err(format!("it is given as {before} already")),
            _ => {
                *goal = json!(number);
                Ok(())
            }
        }
    }
}

/// Each goal that some words name, by its key or its colour's letter, with its number.
fn clause(words: &[String]) -> Result<Vec<(String, Option<u64>)>, String> {
    let blockers = ["frosting", "ice", "icing", "chocolate", "blocker", "blockers", "locks"];
    if words.iter().any(|word| blockers.contains(&word.as_str())) {
        return Err("a blocker cannot be a goal; draw jelly under it, and ask for the jelly".into());
    }
    let (mut kinds, mut numbers) = (Vec::new(), Vec::new());
    for word in words {
        match word.as_str() {
            "jelly" | "jellies" => kinds.push("jelly".to_owned()),
            "score" | "points" | "pts" => kinds.push("score".into()),
            "ingredient" | "ingredients" | "cherry" | "cherries" | "fruit" | "nuts" => {
                kinds.push("ingredients".into())
            }
            "board" | "everything" => kinds.push("clear".into()),
            word if word.parse::<u64>().is_ok() => numbers.extend(word.parse::<u64>()),
            word if FILLERS.split(' ').any(|filler| filler == word) => {}
            word => {
                let unknown = || {
                    format!("found {}, expected jelly, score, ingredients, clear or a colour", quote(word))
                };
                kinds.push(colour(word).ok_or_else(unknown)?.to_string());
            }
        }
    }
    // Beside another goal, it is the article.
    if kinds.len() > 1 && numbers.len() < kinds.len() {
        kinds.retain(|kind| kind != "A" || words.iter().any(|word| word.starts_with("red")));
    }
    kinds.dedup();
    if kinds.is_empty() && numbers.is_empty() {
        // A goal such as `collect` may only name the kind, and leave the rest to other columns.
        return Ok(Vec::from_iter((words[0] == "clear").then(|| ("clear".into(), None))));
    }
    if kinds.is_empty() || numbers.len() > kinds.len() || kinds.len() > 1 && numbers.len() < kinds.len() {
        return Err("expected one thing and its number, such as `20 red`, with commas between goals".into());
    }
    Ok(kinds.into_iter().enumerate().map(|(index, kind)| (kind, numbers.get(index).copied())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, String> {
        let mut goals = json!({});
        Reader { amount: None, drawn: Drawn { ingredients: 2, jelly: [0; 2] }, notes: &mut Vec::new() }
            .add(&mut goals, text)
            .map(|()| goals.to_string().replace('"', ""))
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
            ("score 1.25E+04", "{score:12500}"),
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
            ("20 red, 10 red", "as 20 already"),
            ("break 5 frosting", "cannot be a goal"),
            ("collect 20", "one thing and its number"),
            ("score 2.5", "one thing and its number"),
            ("20 red blue", "one thing and its number"),
        ] {
            assert!(read(text).unwrap_err().contains(why), "{text}");
        }
    }
}
