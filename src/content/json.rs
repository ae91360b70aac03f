//! Reads the fields of other tools' JSON, whose shape varies between their versions.

use serde_json::Value;

/// The member with this name in any letter case, or null.
pub fn field<'a>(value: &'a Value, name: &str) -> &'a Value {
    let mut members = value.as_object().into_iter().flatten();
    members.find(|(own, _)| own.trim().eq_ignore_ascii_case(name)).map_or(&Value::Null, |(_, member)| member)
}

/// A member that is text, and is not blank.
pub fn text<'a>(value: &'a Value, name: &str) -> Option<&'a str> {
    field(value, name).as_str().filter(|text| !text.trim().is_empty())
}

pub fn list<'a>(value: &'a Value, name: &str) -> &'a [Value] {
    field(value, name).as_array().map_or(&[], Vec::as_slice)
}

/// A whole number, which may be written `5`, `5.0` or `"5"`.
pub fn number(value: &Value) -> Option<i32> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number.fract() == 0.0 && number.abs() < 1e8).then_some(number as i32)
}

/// Text with one JSON object to a line, such as a Foundry compendium, as an array with the same line numbers.
pub fn lines_as_array(text: &str) -> Option<String> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_object = |line: &str| line.starts_with('{') && serde_json::from_str::<serde::de::IgnoredAny>(line).is_ok();
    if !is_object(lines.next()?) || !lines.next()?.starts_with('{') {
        return None;
    }
    let mut array = String::new();
    for line in text.lines() {
        if !line.trim().is_empty() {
            array.push(if array.trim_end().is_empty() { '[' } else { ',' });
        }
        array.extend([line, "\n"]);
    }
    Some(array + "]")
}
