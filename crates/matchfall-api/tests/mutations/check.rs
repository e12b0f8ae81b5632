//! What must hold for the reply to any request. The fuzzer `request` uses this file too.

use serde_json::Value;

/// Larger requests are valid too, but they take too long to be tried in their thousands.
const MAX_REQUEST_BYTES: usize = 1000;
const MAX_GAMES_OR_QUESTIONS: u64 = 2;

/// Sends a request, with its amount of work reduced to the limits above, and returns whether it succeeded.
///
/// Panics unless the reply is a JSON object, and an error has a message.
pub fn check_request(text: &str) -> bool {
    if text.len() > MAX_REQUEST_BYTES {
        return false;
    }
    let mut text = text.to_owned();
    if let Ok(Value::Object(mut request)) = serde_json::from_str(&text) {
        for key in ["games", "count"] {
            if request.get(key).and_then(Value::as_u64) > Some(MAX_GAMES_OR_QUESTIONS) {
                request[key] = MAX_GAMES_OR_QUESTIONS.into();
                text = serde_json::to_string(&request).unwrap();
            }
        }
    }
    let reply: Value = serde_json::from_str(&matchfall_api::respond(&text)).unwrap();
    assert!(reply.is_object(), "{reply}");
    let Some(error) = reply.get("error") else { return true };
    assert!(error["message"].as_str().is_some_and(|message| !message.is_empty()), "{reply}");
    false
}
