//! Looks for keywords used as names, outside string literals.

use std::borrow::Cow;

use crate::strings::{self, is_word_byte};

/// Each run of `\w`, with its offset.
fn words(code: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    code.as_bytes().chunk_by(|&a, &b| is_word_byte(a) == is_word_byte(b)).filter_map(move |run| {
        let start = at;
        at += run.len();
        is_word_byte(run[0]).then(|| (start, &code[start..at]))
    })
}

#[rustfmt::skip]
pub fn first_keyword(code: &str) -> Option<&str> {
    words(code).map(|(_, word)| word).find(|&word| matches!(word,
        "arguments" | "await" | "break" | "case" | "catch" | "class" | "const" | "continue" | "debugger" | "default"
        | "delete" | "do" | "else" | "export" | "extends" | "finally" | "for" | "function" | "if" | "import" | "let"
        | "new" | "return" | "super" | "switch" | "throw" | "try" | "var" | "while" | "with" | "yield"))
}

/// The first `delete(...)`, `typeof(...)` or `void(...)`, unless it is a method like `$delete`.
pub fn operator_call(code: &str) -> Option<&str> {
    let (start, _) = words(code).find(|&(at, word)| {
        matches!(word, "delete" | "typeof" | "void")
            && strings::trim_start(&code[at + word.len()..]).starts_with('(')
    })?;
    let length = code[start..].find(')')? + 1;
    (!code[..start].ends_with('$')).then(|| &code[start..start + length])
}

/// Removes strings and the text of template literals. Any `}` may be taken to resume a template.
pub fn without_strings(code: &str) -> Cow<'_, str> {
    if memchr::memchr3(b'\'', b'"', b'`', code.as_bytes()).is_none() {
        return code.into();
    }
    let mut scanners = [b'\'', b'"', b'`'].map(|quote| Scanner { quote, ..Scanner::default() });
    let mut kept = String::with_capacity(code.len());
    let (mut at, mut done) = (0, 0);
    while let Some(&byte) = code.as_bytes().get(at) {
        let literal_end = match byte {
            b'\'' => scanners[0].scan(code, at + 1).closed,
            b'"' => scanners[1].scan(code, at + 1).closed,
            b'}' => scanners[2].scan(code, at + 1).closed,
            b'`' => {
                let run = scanners[2].scan(code, at + 1);
                run.last_placeholder.filter(|&end| end > at + 2).or(run.closed)
            }
            _ => None,
        };
        if let Some(end) = literal_end {
            kept.push_str(&code[done..at]);
            done = end;
        }
        at = done.max(at + 1);
    }
    kept.push_str(&code[done..]);
    kept.into()
}

/// Finds the next unescaped quote. It remembers its last run, so that failed starts cost nothing twice.
#[derive(Default)]
struct Scanner {
    quote: u8,
    stopped_at: usize,
    /// The offset after the quote, if the run ended at one.
    closed: Option<usize>,
    /// The offset after the run's last `${`.
    last_placeholder: Option<usize>,
}

impl Scanner {
    fn scan(&mut self, code: &str, mut at: usize) -> &Self {
        if at <= self.stopped_at {
            return self;
        }
        (self.closed, self.last_placeholder) = (None, None);
        loop {
            match code.as_bytes()[at..] {
                [] => break,
                [b'\\', ..] if code[at + 1..].starts_with(|c| !strings::is_line_terminator(c)) => at += 1,
                [b'\\', ..] => break,
                [b'$', b'{', ..] => self.last_placeholder = Some(at + 2),
                [byte, ..] if byte == self.quote => {
                    self.closed = Some(at + 1);
                    break;
                }
                _ => {}
            }
            at += 1;
        }
        self.stopped_at = at;
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_only_the_code_between_literals() {
        assert_eq!(without_strings(r#"a('if\'', "for") + `new ${b} do`"#), "a(, ) + b");
    }

    #[test]
    fn tells_an_operator_from_a_method() {
        assert_eq!(operator_call("a; delete (b)"), Some("delete (b)"));
        assert_eq!(operator_call("$delete(a, b)"), None);
    }
}
