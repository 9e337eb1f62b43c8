//! Writes an event's function.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use super::step::{Assigned, Step, Trigger};
use crate::emit::int;
use crate::filters::Filter;
use crate::names::ident;

/// Statements, with changes that are known at build time gathered into as few calls as can be.
pub(super) struct Block<'f> {
    /// The function of each of the entity's events.
    functions: &'f [Ident],
    statements: TokenStream,
    changes: Vec<TokenStream>,
}

impl<'f> Block<'f> {
    /// The statements that run `step` if its filter passes.
    pub fn of(step: &Step<'_>, functions: &'f [Ident]) -> TokenStream {
        Self::build(functions, |block| block.step(step))
    }

    fn build(functions: &'f [Ident], fill: impl FnOnce(&mut Self)) -> TokenStream {
        let mut block = Self { functions, statements: TokenStream::new(), changes: Vec::new() };
        fill(&mut block);
        block.push(TokenStream::new());
        block.statements
    }

    fn push(&mut self, statement: TokenStream) {
        match &std::mem::take(&mut self.changes)[..] {
            [] => {}
            [change] => self.statements.extend(quote!(cx.queue_one(#change);)),
            changes => self.statements.extend(quote!(cx.queue(&[#(#changes),*]);)),
        }
        self.statements.extend(statement);
    }

    fn guarded(&mut self, filter: &Filter, fill: impl FnOnce(&mut Self)) {
        match condition(filter) {
            None => fill(self),
            Some(condition) => {
                let body = Self::build(self.functions, fill);
                self.push(quote!(if #condition { #body }));
            }
        }
    }

    fn step(&mut self, step: &Step<'_>) {
        self.guarded(&step.filter, |block| block.effects(step));
    }

    /// The statements of a step whose filter has passed.
    fn branch(&self, step: &Step<'_>) -> TokenStream {
        Self::build(self.functions, |block| block.effects(step))
    }

    fn effects(&mut self, step: &Step<'_>) {
        self.changes.extend(step.remove.iter().map(|group| quote!(Change::Remove(#group))));
        self.changes.extend(step.add.iter().map(|group| quote!(Change::Add(#group))));
        for (slot, value) in &step.set {
            let slot = int(*slot);
            match value {
                Assigned::Value(value) => self.changes.push(quote!(Change::Set(#slot, #value))),
                Assigned::Molang(molang) => {
                    self.push(quote!(cx.set_result(#slot, #molang);));
                }
            }
        }
        self.changes
            .extend(step.actions.iter().map(|&it| int(it)).map(|it| quote!(Change::Act(#it))));
        for &(subject, action) in &step.delegated {
            let (subject, action) = (ident(subject), int(action));
            self.push(quote!(cx.delegate(#action, Subject::#subject);));
        }
        if let Some(trigger) = &step.trigger {
            self.guarded(&trigger.filter, |block| block.trigger(trigger));
        }
        step.sequence.iter().for_each(|child| self.step(child));
        self.randomize(&step.randomize);
        self.first_valid(&step.first_valid);
    }

    fn trigger(&mut self, Trigger { event, target, own, .. }: &Trigger<'_>) {
        let target = ident(target);
        self.push(match own.map(|at| &self.functions[at]) {
            Some(function) => quote!(cx.nested(#event, #function);),
            None => quote!(cx.trigger(#event, Subject::#target);),
        });
    }

    fn randomize(&mut self, branches: &[Step<'_>]) {
        if branches.is_empty() {
            return;
        }
        let bodies = branches.iter().map(|branch| (branch, self.branch(branch)));
        let statement = if branches.iter().all(|branch| branch.filter.function.is_none()) {
            let mut total = 0;
            let arms: Vec<_> = bodies
                .filter_map(|(branch, body)| {
                    let start = Literal::u64_unsuffixed(total);
                    total += u64::from(branch.weight);
                    let end = Literal::u64_unsuffixed(total);
                    (branch.weight > 0 && !body.is_empty())
                        .then(|| quote!(#start..#end => { #body }))
                })
                .collect();
            let total = Literal::u64_unsuffixed(total);
            quote!(match cx.view.rng.below_u64(#total) { #(#arms)* _ => {} })
        } else {
            let weights = branches.iter().map(|branch| {
                let weight = int(branch.weight);
                condition(&branch.filter).map_or_else(
                    || quote!(#weight),
                    |passes| quote!(if #passes { #weight } else { 0 }),
                )
            });
            let arms = bodies.enumerate().map(|(at, (_, body))| {
                let at = Literal::usize_unsuffixed(at);
                quote!(Some(#at) => { #body })
            });
            quote!(match cx.draw(&[#(#weights),*]) { #(#arms)* _ => {} })
        };
        self.push(statement);
    }

    fn first_valid(&mut self, candidates: &[Step<'_>]) {
        let fallback = candidates.iter().position(|step| step.filter.function.is_none());
        if fallback == Some(0) {
            return self.effects(&candidates[0]);
        }
        if candidates.is_empty() {
            return;
        }
        // Unlike a chain of `else if`, a `match` of any length nests no deeper.
        let arms = candidates[..fallback.unwrap_or(candidates.len())].iter().map(|step| {
            let (condition, body) = (condition(&step.filter), self.branch(step));
            quote!(() if #condition => { #body })
        });
        let otherwise = fallback.map(|at| self.branch(&candidates[at]));
        let statement = quote!(match () { #(#arms)* () => { #otherwise } });
        self.push(statement);
    }
}

fn condition(filter: &Filter) -> Option<TokenStream> {
    filter.function.as_ref().map(|function| quote!(#function(&cx.view)))
}
