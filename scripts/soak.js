// Kills passes of the built action at random moments while the remote and the API fail, and counts broken promises.
import { parseArgs } from 'node:util';
import { runChain } from './soak/chain.js';
import { Dice } from './soak/dice.js';
import { BREACHES } from './soak/ledger.js';

const DEFAULTS = { passes: '1000', seed: '1', jobs: '4' };

function readOptions() {
  const options = Object.entries(DEFAULTS).map(([name, value]) => [name, { type: 'string', default: value }]);
  const given = Object.entries(parseArgs({ options: Object.fromEntries(options) }).values);
  const bad = given.find(([, text]) => !/^[1-9]\d*$/.test(text));
  if (bad) throw new Error(`--${bad[0]} takes a whole number from 1, not "${bad[1]}".`);
  return Object.fromEntries(given.map(([name, text]) => [name, Number(text)]));
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error.message}\nUsage: npm run soak -- [--passes 1000] [--seed 1] [--jobs 4]`);
  process.exit(2);
}

const counts = new Map();
const tally = {
  of: (what) => counts.get(what) ?? 0,
  add: (what) => counts.set(what, tally.of(what) + 1),
};
const enough = () => tally.of('passes killed') >= options.passes;

let chains = 0;
async function worker() {
  while (!enough()) {
    const chain = ++chains;
    const breach = (kind, story) => {
      tally.add(kind);
      console.error(`\n${kind} (seed ${options.seed}, chain ${chain}): ${story}`);
    };
    await runChain({ dice: new Dice(`${options.seed}/${chain}`), tally, breach, enough });
    if (chain % 20 === 0) console.error(`${tally.of('passes killed')} passes killed…`);
  }
}
await Promise.all(Array.from({ length: options.jobs }, worker));

const breaches = Object.values(BREACHES);
const rows = [...[...counts.keys()].filter((what) => !breaches.includes(what)).sort(), ...breaches];
for (const what of rows) console.log(`${String(tally.of(what)).padStart(7)}  ${what}`);
console.log(`Seed ${options.seed}, ${Math.round(process.uptime())} s.`);
if (breaches.some((kind) => tally.of(kind) > 0)) process.exitCode = 1;
