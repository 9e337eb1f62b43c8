//! Finds the files that go under a profile.

use std::collections::BTreeMap;

use crate::Code;
use crate::json::{Node, Object};
use crate::names::namespaced;
use crate::stack::{File, Stack};

/// The most files that one profile may draw on, counting repeats.
const MAX_LAYERS: usize = 256;

/// The stack's archetypes and templates.
#[derive(Default)]
pub(super) struct Layers<'a> {
    /// None for a file that does not parse.
    archetypes: BTreeMap<String, Option<Node<'a>>>,
    templates: Vec<Node<'a>>,
    has_broken_template: bool,
}

impl<'a> Layers<'a> {
    /// Reads and checks them all, used or not.
    pub fn read(stack: &'a Stack) -> Self {
        let mut layers = Self::default();
        for file in stack.documents_in("archetypes") {
            let id = namespaced(&stem(file)["archetypes/".len()..].replacen('/', ":", 1));
            layers.archetypes.insert(id, layer(file, &[]));
        }
        for file in stack.documents_in("templates") {
            if matches!(stem(file), "templates/base" | "templates/mod_registry") {
                let template = layer(file, &[]);
                layers.has_broken_template |= template.is_none();
                layers.templates.extend(template);
            } else {
                let message = "only `templates/base` is a template, so this file is skipped";
                file.report(crate::Severity::Warning, Code::StrayFile, 0, message);
            }
        }
        for &root in layers.archetypes.values().flatten() {
            layers.expand(root, &mut Vec::new(), &mut Vec::new());
        }
        layers
    }

    /// Whether an archetype or a template that `layers` draw on may be missing for a mistake.
    pub fn lack_any(&self, layers: &[Node<'a>]) -> bool {
        let mut names = layers.iter().filter_map(|it| it.peek("archetypes")).flat_map(Node::list);
        let is_missing =
            |name: &str| !matches!(self.archetypes.get(&namespaced(name)), Some(Some(_)));
        self.has_broken_template || names.any(|name| name.as_str().is_some_and(is_missing))
    }

    /// The template, the archetypes and `profile` itself, lowest first.
    pub fn of(&self, profile: Node<'a>) -> Vec<Node<'a>> {
        let is_own = |it: &&Node<'a>| it.file().is_in_pack_of(profile.file());
        let mut layers = Vec::new();
        for &root in self.templates.iter().filter(is_own).chain([&profile]) {
            self.expand(root, &mut Vec::new(), &mut layers);
        }
        layers
    }

    fn expand(&self, root: Node<'a>, open: &mut Vec<Node<'a>>, layers: &mut Vec<Node<'a>>) {
        open.push(root);
        for name in root.peek("archetypes").into_iter().flat_map(Node::list) {
            let Some(text) = name.str() else { continue };
            if layers.len() + open.len() > MAX_LAYERS {
                open[0]
                    .error(Code::Limit, format!("this draws on more than {MAX_LAYERS} archetypes"));
                break;
            }
            match self.archetypes.get(&namespaced(text)) {
                None if name.is_lost(Code::UnknownArchetype, text) => {}
                None => {
                    let hint = name.hint(text, self.archetypes.keys().map(String::as_str));
                    name.error(Code::UnknownArchetype, format!("unknown archetype `{text}`{hint}"));
                }
                Some(Some(next)) if open.iter().any(|it| it.span() == next.span()) => {
                    name.error(
                        Code::ArchetypeCycle,
                        format!("archetype `{text}` includes itself, in a cycle"),
                    );
                }
                Some(Some(next)) => self.expand(*next, open, layers),
                Some(None) => {}
            }
        }
        open.pop();
        layers.push(root);
    }
}

fn stem(file: File<'_>) -> &str {
    file.key().rsplit_once('.').map_or("", |(stem, _)| stem)
}

/// The root of a file that may have `extra` keys besides those of every layer.
pub(super) fn layer<'a>(file: File<'a>, extra: &[&'a str]) -> Option<Node<'a>> {
    let root = file.json()?;
    let mut object = if root.is_null() { Object::new(root) } else { root.object()? };
    for keys in [super::ENTITY_KEYS, super::OWN_KEYS, &["archetypes"], extra] {
        object.ignore(keys);
    }
    object.finish();
    Some(root)
}
