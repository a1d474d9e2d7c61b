//! From text to an XML tree within our limits, and back to the text that the tree hides.

use std::borrow::Cow;

use roxmltree::{Document, Error, Node, ParsingOptions};

use crate::diagnostic::{Diagnostic, FileId, Source, Span};

const DEEPEST: usize = 100;
/// The parser compares each attribute of an element with all the others.
const MOST_ATTRIBUTES: usize = 256;

/// XML reads a carriage return as a line break, and line numbers should agree with it.
pub fn with_plain_line_breaks(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

pub fn parse(source: &Source, file: FileId) -> Result<Document<'_>, Diagnostic> {
    let text = source.text();
    let point = |at: usize| Span::new(file, at..text.ceil_char_boundary(at + 1));
    if let Some(at) = crowded_tag(text) {
        let message = format!("this element is past the limit of {MOST_ATTRIBUTES} attributes");
        return Err(Diagnostic::error("too-many-attributes", point(at), message));
    }
    let entity = text.find("<!ENTITY");
    let options = ParsingOptions { allow_dtd: entity.is_none(), ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| match entity {
        Some(at) if error == Error::DtdDetected => {
            let span = Span::new(file, at..at + "<!ENTITY".len());
            Diagnostic::error("entity-declaration", span, "a scenario cannot declare entities")
                .help("define repeated text as `<p id=\"NAME\">`, and summon it where it is needed")
        }
        _ => {
            let at = offset(&error, source);
            malformed(&error, point(at), &text[at..])
        }
    })?;
    match too_deep(&document) {
        Some(node) => {
            let message = format!("elements are nested deeper than the limit of {DEEPEST} levels");
            Err(Diagnostic::error("too-deep", point(node.range().start), message))
        }
        None => Ok(document),
    }
}

/// The start of a tag that is followed by too many `="` before the next one.
fn crowded_tag(text: &str) -> Option<usize> {
    let (mut tag, mut attributes) = (0, 0);
    memchr::memchr2_iter(b'<', b'=', text.as_bytes()).find_map(|at| {
        if text.as_bytes()[at] == b'<' {
            (tag, attributes) = (at, 0);
        } else if text[at + 1..].trim_ascii_start().starts_with(['"', '\'']) {
            attributes += 1;
        }
        (attributes > MOST_ATTRIBUTES).then_some(tag)
    })
}

fn too_deep<'a, 'x>(document: &'a Document<'x>) -> Option<Node<'a, 'x>> {
    let mut open_ends = Vec::new();
    document.descendants().filter(Node::is_element).find(|node| {
        while open_ends.pop_if(|end| *end <= node.range().start).is_some() {}
        open_ends.push(node.range().end);
        open_ends.len() > DEEPEST
    })
}

fn offset(error: &Error, source: &Source) -> usize {
    let text = source.text();
    if matches!(error, Error::UnclosedRootNode | Error::UnexpectedEndOfStream) {
        return text.floor_char_boundary(text.trim_end().len().saturating_sub(1));
    }
    let line = source.line_range(error.pos().row as usize);
    let column = text[line.clone()].char_indices().nth(error.pos().col.saturating_sub(1) as usize);
    column.map_or(line.end, |(at, _)| line.start + at)
}

/// `rest` is the text from the mistake on.
fn malformed(error: &Error, span: Span, rest: &str) -> Diagnostic {
    let culprit = rest.chars().next().unwrap_or_default();
    let (cause, help) = match error {
        _ if "“”„‘’＂".contains(culprit) => {
            (format!("`{culprit}` is not a plain quotation mark"), "write `\"`".to_owned())
        }
        _ if culprit.is_whitespace() && !culprit.is_ascii() => (
            format!("U+{:04X} is not a plain space", u32::from(culprit)),
            "write an ordinary half-width space".to_owned(),
        ),
        Error::UnexpectedCloseTag(open, closed, _) => (
            format!("`</{closed}>` comes while `<{open}>` is still open"),
            format!("close it with `</{open}>`, or write `<{open} …/>` if it holds nothing"),
        ),
        Error::UnknownEntityReference(..) | Error::MalformedEntityReference(_) => (
            "this `&` begins no entity that XML knows".to_owned(),
            "write `&amp;` for an ampersand, and other characters as themselves".to_owned(),
        ),
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => (
            "the file ends before its elements are closed".to_owned(),
            "the last tag should be `</textio>`".to_owned(),
        ),
        _ => (
            error.to_string().replace(&format!(" at {}", error.pos()), ""),
            "a scenario is one `<textio>` element, with values in quotes and `&lt;` for `<`".into(),
        ),
    };
    Diagnostic::error("malformed-xml", span, format!("this is not well-formed XML: {cause}"))
        .help(help)
}

pub enum Piece<'a> {
    Text(Cow<'a, str>),
    Cdata(&'a str),
}

/// The parts of a text node. The parser merges CDATA into its neighbours, so it is found again in
/// the source.
pub fn pieces<'a>(node: Node<'a, '_>) -> Vec<Piece<'a>> {
    let mut rest = &node.document().input_text()[node.range().start..];
    let mut pieces = Vec::new();
    loop {
        let (text, tag) = rest.split_at(rest.find('<').unwrap_or(rest.len()));
        pieces.push(Piece::Text(unescaped(text)));
        let cdata = tag.strip_prefix("<![CDATA[").and_then(|inside| inside.split_once("]]>"));
        let Some((cdata, after)) = cdata else { return pieces };
        pieces.push(Piece::Cdata(cdata));
        rest = after;
    }
}

fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains('&') {
        return Cow::Borrowed(text);
    }
    let element = format!("<p>{text}</p>");
    let parsed = Document::parse(&element).ok();
    let parsed = parsed.as_ref().and_then(|document| document.root_element().text());
    Cow::Owned(parsed.unwrap_or(text).to_owned())
}
