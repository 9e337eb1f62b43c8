//! Compiled Molang against npm's `molang`, on the three expressions of `benches/molang_pack`.

use std::hint::black_box;

use anyhow::{Context, Result, ensure};
use mobkiln::scenario::Session;
use mobkiln_runtime::fields::Molang;
use mobkiln_runtime::{Config, Occasion, Registry};

use crate::peers::{node, output_of};
use crate::timing::{self, Comparison};

mobkiln_runtime::include_packs!(mod molang_pack);

const PEER: &str = "molang@2.0.1";
/// Evaluations between readings of the clock.
const CALLS: usize = 256;

/// Gives a mob the state that `molang.js` passes to the peer as constants.
const SET_UP: [&str; 6] = [
    "player Alex 0 64 0",
    "summon bench:subject 2 64 0",
    "tick 7",
    "damage @e[type=bench:subject] 6 entity_attack entity Alex",
    "replaceitem entity @e[type=bench:subject] slot.armor.head 0 iron_helmet",
    "replaceitem entity @e[type=bench:subject] slot.armor.feet 0 iron_boots",
];

pub fn measure(_: &'static Registry) -> Result<Comparison> {
    let mut session = Session::new(&molang_pack::REGISTRY, Config::default());
    for line in SET_UP {
        session.execute(line).map_err(anyhow::Error::msg)?;
    }
    let mob = session.sim.entities.iter().find(|it| !it.id.is_player()).context("no mob")?;
    let (id, expressions) =
        (mob.id, Vec::from_iter(mob.def().properties.iter().map(|it| it.default)));
    let theirs = time_peer(&expressions)?;

    let live = session.live();
    let cx = live.view(id, &Occasion::ALONE);
    let mut total_ns = 0.0;
    for (expression, peer_ns) in expressions.iter().zip(&theirs) {
        ensure!(expression.eval(&cx) > 0.0, "`{expression}` takes its short branch");
        let evaluate =
            || (0..CALLS).for_each(|_| _ = black_box(black_box(expression).eval(black_box(&cx))));
        let ns = timing::median_ns(evaluate) / CALLS as f64;
        eprintln!("  {:.1}x  {ns:.1} ns against {peer_ns:.1} ns  {expression}", peer_ns / ns);
        total_ns += ns;
    }
    let count = expressions.len() as f64;
    Ok(Comparison {
        peer: format!("npm {PEER}"),
        unit: "evaluation",
        mobkiln_ns: total_ns / count,
        peer_ns: theirs.iter().sum::<f64>() / count,
    })
}

fn time_peer(expressions: &[Molang]) -> Result<Vec<f64>> {
    let sources = expressions.iter().map(Molang::to_string);
    Ok(serde_json::from_slice(&output_of(node("molang.js")?.args(sources))?)?)
}
