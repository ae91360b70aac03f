//! About how much of a phone's screen a text takes.

use super::message::Button;

/// The characters in a line of an embed.
pub const LINE: usize = 40;
/// The lines that leave room on one screen for a title and a few controls.
pub const PAGE: usize = 21;

/// ```
/// # use delvebot::view::reply::screen::lines;
/// assert_eq!(lines(&format!("short\n{}", "word ".repeat(10))), 3);
/// ```
pub fn lines(text: &str) -> usize {
    text.split('\n').map(|line| width(line).div_ceil(LINE).max(1)).sum()
}

/// Whether `button` fits on the last of the lines into which a phone wraps `row`.
pub fn fits_beside(row: &[Button], button: &Button) -> bool {
    // Both in characters.
    const BUTTON_LINE: usize = 48;
    const PADDING: usize = 5;
    let size = |button: &Button| button.label.chars().count() + PADDING;
    let used = row.iter().map(size).fold(0, |used, size| if used + size > BUTTON_LINE { size } else { used + size });
    used + size(button) <= BUTTON_LINE
}

/// An emoji's or a command's tag takes the room of a short word at most.
fn width(line: &str) -> usize {
    let (mut width, mut in_tag, mut last) = (0, false, ' ');
    for character in line.chars() {
        match character {
            '<' if last != '\\' => (in_tag, width) = (true, width + 2),
            '>' if in_tag => in_tag = false,
            '*' | '\\' if last != '\\' => {}
            _ => width += usize::from(!in_tag),
        }
        // An escaped backslash escapes nothing.
        last = if last == '\\' { ' ' } else { character };
    }
    width
}

/// A line that is longer than a page, cut at spaces.
pub fn split_long_line(line: &str) -> Vec<String> {
    if lines(line) <= PAGE {
        return vec![line.to_owned()];
    }
    let options = textwrap::Options::new(LINE * (PAGE - 2)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(line, options).into_iter().map(String::from).collect()
}
