//! Commands and functions, parsed and resolved into statics.

mod functions;
mod names;

use mobkiln_command::{Command, NameKind};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

pub(crate) use functions::lower;

use crate::context::Cx;
use crate::interner::Interner;
use crate::json::Node;
use crate::stack::File;
use crate::tally::Verdict;
use crate::{Code, Severity};
use names::PackNames;

/// The longest real command has 15,132 characters. A longer one than this is left out.
const MAX_COMMAND_BYTES: usize = 1 << 17;

/// A `&'static Line` for the command in a string. One that does not parse is reported.
pub(crate) fn line(cx: &mut Cx<'_>, node: Node<'_>) -> Option<TokenStream> {
    compile(cx, node.str()?, node.file(), |at| node.offset_within(at))
}

/// As [`line`], for any text. `place` turns an offset in `source` into one in `file`.
fn compile(
    cx: &mut Cx<'_>,
    source: &str,
    file: File<'_>,
    place: impl Fn(usize) -> usize,
) -> Option<TokenStream> {
    let warn = |code, at, message: String| file.report(Severity::Warning, code, place(at), message);
    if source.len() > MAX_COMMAND_BYTES {
        warn(
            Code::Limit,
            0,
            format!("this command is over {MAX_COMMAND_BYTES} bytes, and is left out"),
        );
        cx.logic.commands.count(file, Verdict::Failed);
        return None;
    }
    let mut names =
        PackNames { cx, source, file, tolerated: Vec::new(), missing: None, is_lost: false };
    let parsed = mobkiln_command::parse(source, &mut names);
    let mut verdict = Verdict::Sound;
    for (code, error) in names.tolerated {
        warn(code, error.at, error.message);
        verdict = Verdict::Unresolved;
    }
    cx.logic.commands.count(file, if parsed.is_ok() { verdict } else { Verdict::Failed });
    let command = parsed.map_err(|it| warn(Code::InvalidCommand, it.at, it.message)).ok()?;
    Some(cx.define_line(source.trim().trim_start_matches('/'), &command))
}

impl Cx<'_> {
    fn define_line(&mut self, source: &str, command: &Command) -> TokenStream {
        if !self.is_emitting() {
            return TokenStream::new();
        }
        let constant = |kind, id| match self.interner(kind) {
            Some(interner) => interner.at(id as usize).into_token_stream().to_string(),
            None => crate::items::item_id(mobkiln_facts::ItemId(id)).to_string(),
        };
        let command: TokenStream =
            mobkiln_command::bake(command, &constant).parse().expect("a baked command is Rust");
        let name = source.split_whitespace().next().unwrap_or_default();
        let value = quote!(rt::commands::Line { source: #source, command: #command });
        let line = self.define_static(name, None, quote!(rt::commands::Line), value);
        quote!(&#line)
    }

    fn interner(&self, kind: NameKind) -> Option<&Interner> {
        Some(match kind {
            NameKind::Entity => &self.entities,
            NameKind::Event => &self.events,
            NameKind::Family => &self.families,
            NameKind::Property => &self.properties,
            NameKind::EnumValue => &self.enum_values,
            NameKind::Function => &self.functions,
            NameKind::LootTable => &self.loot_tables.ids,
            _ => return None,
        })
    }
}
