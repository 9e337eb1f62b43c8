//! An entity as tables, for a person.

use std::io;

use mobkiln_facts::short_name;

use super::{Entity, Kinds, Patch, Trait, Use, animations};
use crate::cli::report::Report;

pub(super) fn print(entity: &Entity, report: &mut Report<'_>) -> io::Result<()> {
    report.line(format_args!("{}, from {}", entity.entity, entity.source))?;
    if !entity.patches.is_empty() {
        report.line("")?;
        report.line("Set by profiles (what they add has its line in their file, below too)")?;
        let row =
            |it: &Patch| [it.path.into(), it.value.into(), format!("{}:{}", it.source, it.line)];
        report.table(["Key", "Value", "From"], entity.patches.iter().map(row))?;
    }
    if !entity.traits.is_empty() {
        report.line("")?;
        let row = |it: &Trait| [it.id.into(), it.cost.to_string(), it.source.clone()];
        report.table(["Trait or expression", "Cost", "From"], entity.traits.iter().map(row))?;
    }
    if !entity.properties.is_empty() {
        report.line("")?;
        let rows = entity
            .properties
            .iter()
            .map(|it| [it.line.to_string(), it.name.into(), it.values.clone()]);
        report.table(["Line", "Property", "Values"], rows)?;
    }
    print_kinds(&entity.base, "Always", report)?;
    for group in &entity.groups {
        print_kinds(&group.kinds, &format!("Group {} (line {})", group.name, group.line), report)?;
    }
    for event in &entity.events {
        report.line("")?;
        report.line(format_args!("Event {} (line {})", event.name, event.line))?;
        event.steps.iter().try_for_each(|step| report.line(format_args!("  {step}")))?;
    }
    for animations::Animation { kind, name, id, source, line, steps } in &entity.animations {
        report.line("")?;
        report.line(format_args!("{kind} {name} ({id}, {source}:{line})"))?;
        steps.iter().try_for_each(|step| report.line(format_args!("  {step}")))?;
    }
    Ok(())
}

fn print_kinds(kinds: &Kinds, title: &str, report: &mut Report<'_>) -> io::Result<()> {
    let row = |used: &Use| {
        let note = if used.simulated { "" } else { " (not simulated)" };
        let priority = used.priority.map_or(String::new(), |priority| priority.to_string());
        [
            used.line.to_string(),
            format!("{}{note}", short_name(used.kind)),
            priority,
            used.settings.into(),
        ]
    };
    let rows: Vec<_> = kinds.components.iter().chain(&kinds.goals).map(row).collect();
    if rows.is_empty() {
        return Ok(());
    }
    report.line("")?;
    report.line(title)?;
    report.table(["Line", "Kind", "Priority", "Settings"], rows)
}
