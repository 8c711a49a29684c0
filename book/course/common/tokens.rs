//! Cuts source code into words and signs, so that what is in a comment or a
//! string is never taken for code. It follows Rust, and near enough C and Java.

#[derive(Clone)]
pub struct Token {
    /// A name, a number, one sign, a lifetime, or a whole string or character.
    pub text: String,
    pub line: usize,
    /// How many bytes of its file come before it.
    pub start: usize,
}

pub fn tokens(source: &str) -> Vec<Token> {
    let mut rest = source.trim_start_matches('\u{feff}');
    let (mut tokens, mut line) = (Vec::new(), 1);
    while let Some(first) = rest.chars().next() {
        let (text, after) = rest.split_at(length(rest).unwrap_or(rest.len()));
        let is_comment = text.starts_with("//") || text.starts_with("/*");
        if !first.is_whitespace() && !is_comment {
            let start = source.len() - rest.len();
            let text = text.replace("\r\n", "\n");
            tokens.push(Token { text, line, start });
        }
        line += text.matches('\n').count();
        rest = after;
    }
    tokens
}

/// The length of the token or comment that a text starts with, if it ends.
fn length(text: &str) -> Option<usize> {
    let word =
        |text: &str| text.find(|c: char| !c.is_alphanumeric() && c != '_');
    let mut letters = text.char_indices();
    let (_, first) = letters.next()?;
    let raw = text.trim_start_matches(['b', 'c']).strip_prefix('r');
    let quoted = raw.and_then(|r| r.trim_start_matches('#').strip_prefix('"'));
    let is_character =
        text.starts_with("'\\") || text.chars().nth(2) == Some('\'');
    if let (Some(raw), Some(inside)) = (raw, quoted) {
        let end = format!("\"{}", "#".repeat(raw.len() - inside.len() - 1));
        Some(text.len() - inside.len() + inside.find(&end)? + end.len())
    } else if text.starts_with("//") {
        text.find('\n')
    } else if text.starts_with("/*") {
        let mut end = 2;
        while !text[end..].starts_with("*/") {
            let rest = &text[end..];
            let letter = rest.chars().next()?.len_utf8();
            end += if rest.starts_with("/*") { length(rest)? } else { letter };
        }
        Some(end + 2)
    } else if first == '\'' && !is_character {
        Some(1 + word(&text[1..])?)
    } else if first == '\'' || first == '"' {
        loop {
            match letters.next()? {
                (_, '\\') => _ = letters.next(),
                (index, letter) if letter == first => return Some(index + 1),
                _ => {}
            }
        }
    } else {
        Some(word(text)?.max(first.len_utf8()))
    }
}

/// Do the tokens start with these, such as `fn|void main (`? A `|` offers a
/// choice, and `_` stands for any one token.
pub fn start_with(tokens: &[Token], pattern: &str) -> bool {
    let mut tokens = tokens.iter();
    pattern.split(' ').all(|part| {
        tokens.next().is_some_and(|token| {
            part == "_" || part.split('|').any(|text| text == token.text)
        })
    })
}

/// The tokens from each place where a pattern starts.
pub fn find<'a>(
    tokens: &'a [Token],
    pattern: &str,
) -> impl Iterator<Item = &'a [Token]> {
    let places = (0..tokens.len()).map(|index| &tokens[index..]);
    places.filter(move |place| start_with(place, pattern))
}
