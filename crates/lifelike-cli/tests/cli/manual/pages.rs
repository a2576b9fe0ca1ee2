//! Finds the manual's pages and the code blocks on them.

use std::fs;
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Their Rust is doctested too, but for the command's own, which has none.
const READMES: [&str; 3] = [
    "README.md",
    "crates/lifelike/README.md",
    "crates/lifelike-cli/README.md",
];

pub(super) struct Block {
    /// The page and the line.
    pub(super) place: String,
    /// What follows the opening fence.
    pub(super) kind: String,
    pub(super) text: String,
}

/// The path counts from the repository's root.
pub(super) fn read(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

pub(super) fn docs() -> impl Iterator<Item = String> {
    docs_in(Path::new(ROOT))
}

fn docs_in(root: &Path) -> impl Iterator<Item = String> + use<> {
    let files = fs::read_dir(root.join("docs")).unwrap();
    files
        .map(|file| format!("docs/{}", file.unwrap().file_name().display()))
        .filter(|path| path.ends_with(".md"))
}

pub(super) fn blocks() -> impl Iterator<Item = Block> {
    blocks_in(Path::new(ROOT))
}

/// The blocks of the manual whose README is in `root`.
pub(super) fn blocks_in(root: &Path) -> impl Iterator<Item = Block> {
    let pages = READMES.map(String::from).into_iter().chain(docs_in(root));
    pages.flat_map(|page| blocks_on(root, &page))
}

fn blocks_on(root: &Path, page: &str) -> Vec<Block> {
    let source = fs::read_to_string(root.join(page)).unwrap();
    let mut events = Parser::new(&source).into_offset_iter();
    let mut blocks = Vec::new();
    while let Some((event, span)) = events.next() {
        let kind = match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) => kind.into_string(),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => String::new(),
            _ => continue,
        };
        let mut text = String::new();
        for (event, _) in events.by_ref() {
            match event {
                Event::Text(part) => text += &part,
                Event::End(TagEnd::CodeBlock) => break,
                other => panic!("{page}: {other:?} in a code block"),
            }
        }
        let place = format!("{page}:{}", source[..span.start].lines().count() + 1);
        blocks.push(Block { place, kind, text });
    }
    blocks
}
