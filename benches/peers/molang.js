// Prints how many nanoseconds npm's `molang` takes for each parsed expression, as JSON.
// Usage: node molang.js EXPRESSION…

const { Molang } = require("molang");

const sources = process.argv.slice(2);

// Rounds are short, so that on a busy machine most of them run uninterrupted.
const CALLS = 2000;
const ROUNDS = 1001;
const query = {
  last_hit_by_player: 1,
  equipment_count: 2,
  health: 14,
  max_health: 20,
  life_time: 0.35,
  is_baby: 1,
  is_on_fire: 0,
  variant: 1,
};
const molang = new Molang({ query }, { useCache: true });

/**
 * @param {string} source
 * @returns {number} The median over the rounds, which leaves out the warm-up.
 */
function time(source) {
  const parsed = molang.parse(source);
  const rounds = Array.from({ length: ROUNDS }, () => {
    let sum = 0;
    const start = performance.now();
    for (let call = 0; call < CALLS; call++) sum += Number(parsed.eval());
    const elapsed = performance.now() - start;
    if (!(sum > 0)) throw new Error(`${source} gave ${sum}`);
    return (elapsed * 1e6) / CALLS;
  });
  return rounds.sort((a, b) => a - b)[ROUNDS >> 1];
}

console.log(JSON.stringify(sources.map(time)));
