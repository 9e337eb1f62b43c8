//! Reports a mistake at a value.

use super::{Node, Value};
use crate::names::namespace;
use crate::stack::did_you_mean;
use crate::{Code, Severity};

impl Node<'_> {
    /// Reports something that the game would log and play on with.
    pub fn warn(self, code: Code, message: impl Into<String>) {
        self.stack.report(Severity::Warning, code, self.span(), message.into());
    }

    /// As [`Node::warn`], pointing at the key.
    pub fn warn_key(self, code: Code, message: impl Into<String>) {
        self.stack.report(Severity::Warning, code, self.key_span(), message.into());
    }

    /// Reports something that keeps the file from loading at all.
    pub fn error(self, code: Code, message: impl Into<String>) {
        self.stack.report(Severity::Error, code, self.span(), message.into());
    }

    /// Warns "unknown `what` `name`", suggesting the closest of `known`.
    pub fn unknown<'k>(
        self,
        code: Code,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) {
        self.warn(code, format!("unknown {what} `{name}`{}", self.hint(name, known)));
    }

    /// As [`Node::unknown`], for a name that another file should define. Nothing is said if
    /// that may be one which could not be loaded.
    pub fn undefined<'k>(
        self,
        code: Code,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) {
        if !self.is_lost(code, name) {
            self.unknown(code, what, name, known);
        }
    }

    /// Whether a file that could not be loaded may define `name`, of the sort that `code` is about.
    pub fn is_lost(self, code: Code, name: &str) -> bool {
        self.stack.is_lost(code, name)
    }

    /// As [`Node::undefined`], for a sort of name that Mojang's pack defines. While that is not on
    /// the stack, a name that could be its own, and is no near miss, gets the benefit of the doubt.
    pub fn unknown_unless_vanilla<'k>(
        self,
        code: Code,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) {
        if self.is_lost(code, name) {
            return;
        }
        let hint = self.hint(name, known);
        if !(hint.is_empty() && namespace(name) == "minecraft" && self.leaves_to_vanilla(name)) {
            self.warn(code, format!("unknown {what} `{name}`{hint}"));
        }
    }

    /// Whether `name` cannot be checked for want of Mojang's pack. That is said once for a stack.
    pub fn leaves_to_vanilla(self, name: &str) -> bool {
        let is_unchecked = !self.stack.has_vanilla();
        if is_unchecked {
            self.warn(Code::VanillaNotChecked, vanilla_not_checked(name));
        }
        is_unchecked
    }

    /// Those of `known` that are worth searching for what was meant here.
    pub fn candidates<T>(self, known: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        self.stack.candidates(self.span(), known)
    }

    /// "; did you mean `x`?" if one of `known` is close to `name`, else nothing.
    pub fn hint<'k>(self, name: &str, known: impl IntoIterator<Item = &'k str>) -> String {
        did_you_mean(name, self.candidates(known))
    }

    /// Warns "expected `what`, found …", and gives the `None` that a reader then returns.
    pub fn expected<T>(self, what: &str) -> Option<T> {
        let found = match self.value() {
            Value::Null => "null".to_owned(),
            Value::Bool(flag) => format!("`{flag}`"),
            Value::Number(number) => format!("`{number}`"),
            Value::String(text) => format!("the string \"{text}\""),
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Object(_) => "an object".to_owned(),
        };
        self.warn(Code::WrongType, format!("expected {what}, found {found}"));
        None
    }
}

/// The message of [`Code::VanillaNotChecked`].
pub(crate) fn vanilla_not_checked(name: &str) -> String {
    format!(
        "references to vanilla, such as `{name}`, were not checked; \
         stack the vanilla pack underneath, with `--base` or in MOBKILN_PACKS"
    )
}
