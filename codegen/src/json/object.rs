//! Reads an object's known keys, and reports the others.

use super::Node;
use crate::Code;

/// Few objects are asked for more keys than this.
const USUAL_KEYS: usize = 32;

/// An object whose keys are ticked off as they are read.
#[must_use = "call `finish` to report the keys that were not read"]
pub(crate) struct Object<'a> {
    pub node: Node<'a>,
    unread: Vec<Node<'a>>,
    asked: Vec<&'a str>,
}

impl<'a> Object<'a> {
    /// Reads `node`'s members. Anything but an object has none.
    pub fn new(node: Node<'a>) -> Self {
        let unread: Vec<_> = if node.is_object() { node.children().collect() } else { Vec::new() };
        let asked = Vec::with_capacity(if unread.is_empty() { 0 } else { USUAL_KEYS });
        Self { node, unread, asked }
    }

    /// Takes the member called `key`, or its camelCase spelling. Null counts as absent.
    pub fn get(&mut self, key: &'a str) -> Option<Node<'a>> {
        self.any(&[key])
    }

    /// As [`Object::get`], for a member with several spellings. If it is given twice, the later is used.
    pub fn any(&mut self, keys: &[&'a str]) -> Option<Node<'a>> {
        if self.unread.is_empty() {
            return None;
        }
        self.asked.extend(keys);
        let is_asked = |member: &Node<'a>| keys.iter().any(|key| is_spelling_of(member.key(), key));
        let first = self.unread.iter().position(is_asked)?;
        self.unread
            .extract_if(first.., |member| is_asked(member))
            .filter(|member| !member.is_null())
            .reduce(|earlier, later| {
                let message = format!(
                    "`{}` is the same as `{}`; this value is used",
                    later.key(),
                    earlier.key()
                );
                later.warn_key(Code::DuplicateKey, message);
                later
            })
    }

    /// As [`Object::get`], warning if the member is absent.
    pub fn require(&mut self, key: &'a str) -> Option<Node<'a>> {
        let member = self.get(key);
        if member.is_none() {
            self.node.warn_key(Code::MissingField, format!("missing field `{key}`"));
        }
        member
    }

    /// Takes members that are valid and that nothing needs.
    pub fn ignore(&mut self, keys: &[&'a str]) {
        for key in keys {
            self.get(key);
        }
    }

    /// The members not yet taken, for the caller to use or report.
    pub fn rest(self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.unread.into_iter().filter(|member| !member.is_comment())
    }

    /// Reports each member that was not taken.
    pub fn finish(mut self) {
        let asked = std::mem::take(&mut self.asked);
        for member in self.rest() {
            let key = member.key();
            let hint = member.hint(key, asked.iter().copied());
            member.warn_key(Code::UnknownField, format!("unknown field `{key}`{hint}"));
        }
    }
}

/// Whether `written` is `snake` or its camelCase form.
pub(crate) fn is_spelling_of(written: &str, snake: &str) -> bool {
    if written.as_bytes().first() != snake.as_bytes().first() {
        return false;
    }
    if written.len() >= snake.len() {
        return written == snake;
    }
    let mut letters = snake.bytes();
    let camel = std::iter::from_fn(|| match letters.next()? {
        b'_' => letters.next().map(|letter| letter.to_ascii_uppercase()),
        letter => Some(letter),
    });
    written.bytes().eq(camel)
}
