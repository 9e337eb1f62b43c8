//! `mobkiln spawns`

use mobkiln_runtime::spawning::{Candidate, Condition, Medium, Refusal, Site, SpawnRule};
use mobkiln_runtime::world::BiomeType;
use mobkiln_runtime::{Config, Difficulty, Dimension, Rng, Scene, Simulation};
use serde_json::json;

use super::report::percent;
use super::{Context, Failure};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The biome, such as `plains`.
    #[arg(long)]
    biome: String,
    /// Noon or midnight.
    #[arg(long, value_enum, default_value_t = Time::Day)]
    time: Time,
    /// Under the open sky, in a dark cave, or in the water of either.
    #[arg(long, value_enum, default_value_t = Place::Surface)]
    place: Place,
    /// The difficulty.
    #[arg(long, default_value = "normal", value_parser = Difficulty::find)]
    difficulty: Difficulty,
    /// The height of the place; any height if left out.
    #[arg(long, allow_negative_numbers = true, value_name = "Y")]
    height: Option<i32>,
    /// Says for each condition of this mob's rule why it holds or not.
    #[arg(long, visible_alias = "why")]
    entity: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Time {
    Day,
    Night,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Place {
    Surface,
    Underground,
    Underwater,
    Lava,
}

/// The place that the arguments describe.
struct Survey<'a> {
    scene: &'a Scene,
    /// A condition holds if it does at any of these.
    sites: Vec<Site>,
    rng: Rng,
}

pub(super) fn run(args: &Args, cx: &mut Context<'_>) -> Result<(), Failure> {
    let biomes = &cx.registry.biomes;
    let biome = cx.registry.find_biome(&args.biome)?;
    let mut sim = Simulation::new(cx.registry, Config::default());
    let env = sim.env_mut();
    env.difficulty = args.difficulty;
    env.time = match args.time {
        Time::Day => 6000,
        Time::Night => 18_000,
    };
    env.dimension = match biomes.get(biome).class {
        BiomeType::TheNether => Dimension::Nether,
        BiomeType::TheEnd => Dimension::TheEnd,
        _ => Dimension::Overworld,
    };
    let has_sky = env.dimension == Dimension::Overworld;
    let (surfaces, medium): (&[bool], _) = match args.place {
        Place::Surface => (&[true], Medium::Air),
        Place::Underground => (&[false], Medium::Air),
        Place::Underwater => (&[true, false], Medium::Water),
        Place::Lava => (&[true, false], Medium::Lava),
    };
    let site = |&is_surface| {
        let site = Site::somewhere(biome, is_surface, medium);
        let light = if has_sky { site.light } else { mobkiln_runtime::world::Light::DARK };
        Site { height: args.height, light, ..site }
    };
    let survey =
        Survey { scene: &sim, sites: surfaces.iter().map(site).collect(), rng: Rng::new(cx.seed) };
    match &args.entity {
        Some(name) => explain(&survey, cx.registry.find_spawn_rule(name)?, cx),
        None => list(&survey, cx),
    }
}

impl Survey<'_> {
    fn refusal(&self, rule: &'static SpawnRule, condition: &'static Condition) -> Option<Refusal> {
        let refusal = |site| Candidate { rule, condition }.refusal(self.scene, site, &self.rng);
        let refusals: Vec<_> = self.sites.iter().map(refusal).collect::<Option<_>>()?;
        let is_depth = |it: &Refusal| matches!(it, Refusal::NotOnSurface | Refusal::NotUnderground);
        refusals.into_iter().min_by_key(is_depth)
    }

    /// The rule's conditions that hold.
    fn holding(&self, rule: &'static SpawnRule) -> Vec<&'static Condition> {
        let conditions = rule.conditions.iter().map(|(_, condition)| condition);
        conditions.filter(|condition| self.refusal(rule, condition).is_none()).collect()
    }
}

fn weight(conditions: &[&Condition]) -> i64 {
    conditions.iter().map(|condition| i64::from(condition.weight.default)).sum()
}

/// The smallest and the largest herd, such as `2-4`.
fn herd_sizes(conditions: &[&Condition]) -> String {
    let sizes = conditions.iter().flat_map(|condition| {
        let alone = condition.herds.is_empty().then_some(1);
        condition.herds.iter().flat_map(|herd| [herd.min_size, herd.max_size]).chain(alone)
    });
    let (min, max) = (sizes.clone().min().unwrap_or(0), sizes.max().unwrap_or(0));
    if min == max { min.to_string() } else { format!("{min}-{max}") }
}

fn list(survey: &Survey<'_>, cx: &mut Context<'_>) -> Result<(), Failure> {
    let rules = cx.registry.spawn_rules.iter().map(|&rule| (rule, survey.holding(rule)));
    let mut rules: Vec<_> = rules.filter(|(_, holding)| !holding.is_empty()).collect();
    rules.sort_by_key(|(rule, holding)| (rule.pool, -weight(holding)));
    if cx.report.is_json {
        let entities = rules.iter().map(|(rule, holding)| {
            json!({"entity": rule.identifier, "pool": rule.pool.name(), "weight": weight(holding)})
        });
        return Ok(cx.report.json(&json!({"entities": Vec::from_iter(entities)}))?);
    }
    if rules.is_empty() {
        return Ok(cx
            .report
            .line("Nothing spawns there. `--entity NAME` says why a mob does not.")?);
    }
    let total: i64 = rules.iter().map(|(_, holding)| weight(holding)).sum();
    let rows = rules.iter().map(|(rule, holding)| {
        let (weight, herd) = (weight(holding), herd_sizes(holding));
        let share = percent(weight as f64 / total as f64);
        [rule.identifier.into(), rule.pool.name().into(), weight.to_string(), share, herd]
    });
    Ok(cx.report.table(["Entity", "Pool", "Weight", "Share", "Herd"], rows)?)
}

fn explain(
    survey: &Survey<'_>,
    rule: &'static SpawnRule,
    cx: &mut Context<'_>,
) -> Result<(), Failure> {
    let verdicts = rule.conditions.iter().map(|(line, it)| (line, survey.refusal(rule, it)));
    let verdicts: Vec<_> = verdicts.collect();
    let spawns = verdicts.iter().any(|(_, refusal)| refusal.is_none());
    if cx.report.is_json {
        let conditions = verdicts.iter().map(
            |(line, refusal)| json!({"line": line, "refusal": refusal.map(|it| it.to_string())}),
        );
        let (entity, file, conditions) =
            (rule.identifier, rule.source.to_string(), Vec::from_iter(conditions));
        let answer =
            json!({"entity": entity, "spawns": spawns, "file": file, "conditions": conditions});
        return Ok(cx.report.json(&answer)?);
    }
    let may = if spawns { "may" } else { "cannot" };
    cx.report.line(format_args!("{} {may} spawn there.", rule.identifier))?;
    if verdicts.is_empty() {
        cx.report.line(format_args!("{}: the rule has no conditions", rule.source))?;
    }
    for (line, refusal) in verdicts {
        let verdict = refusal.map_or_else(|| "holds".to_owned(), |it| it.to_string());
        cx.report.line(format_args!("{}:{line}: {verdict}", rule.source))?;
    }
    Ok(())
}
