//! Finds a page's code blocks, and the comment above each that says what it is.

#[derive(Clone)]
pub struct Block {
    /// The number of the line that opens the block, counted from 1.
    pub line: usize,
    pub kind: String,
    pub arguments: String,
    pub language: String,
    pub body: String,
}

pub fn parse(page: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut above = "";
    let mut lines = page.lines().zip(1..);
    while let Some((text, line)) = lines.next() {
        let bare = text.trim_start_matches([' ', '\t', '>']);
        if bare.starts_with("```") || bare.starts_with("~~~") {
            let comment = above
                .strip_prefix("<!-- ")
                .and_then(|rest| rest.strip_suffix(" -->"));
            let [kind, arguments] =
                words(comment.unwrap_or("")).map(String::from);
            // A fence of any other shape gets a language that nothing accepts.
            let language = text.strip_prefix("```").unwrap_or(text).into();
            let inside = lines
                .by_ref()
                .take_while(|(text, _)| !text.ends_with(&bare[..3]));
            let body = inside.map(|(text, _)| format!("{text}\n")).collect();
            blocks.push(Block { line, kind, arguments, language, body });
        }
        above = text;
    }
    blocks
}

/// The page with other text inside one of its blocks.
pub fn replace(page: &str, block: &Block, body: &str) -> String {
    let mut lines: Vec<&str> = page.split_inclusive('\n').collect();
    lines.splice(block.line..block.line + block.body.lines().count(), [body]);
    lines.concat()
}

/// The first words of a text, and then the rest. Missing ones are empty.
pub fn words<const N: usize>(text: &str) -> [&str; N] {
    let mut parts = text.splitn(N, ' ');
    [(); N].map(|()| parts.next().unwrap_or(""))
}
