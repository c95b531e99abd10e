// Passes at one issue, one after another, while requests fail and people change the issue and the target.
import { World } from '../../__tests__/rig/world.js';
import { FOLDER } from './files.js';
import { Ledger } from './ledger.js';
import { runPass } from './pass.js';

const MOST_PASSES = 8;
const FILES = Object.fromEntries(['log', 'a', 'b', 'c'].map((name) => [`${FOLDER}/${name}`, `${name}\n`]));
const FAULTS = [{ status: 500 }, { status: 502, after: true }, { reset: true }, { reset: true, after: true }];

/** Each must make every earlier checkpoint unfit. */
const UPSETS = [
  (world, mark) => (world.issue.body += `\nAlso do ${mark}.`),
  ({ repository }, mark) => repository.commit('main', { [`${FOLDER}/log`]: `${mark}\n` }),
  ({ repository }, mark) => repository.commit('main', FILES, { from: null, message: `Rewrite for ${mark}` }),
];

/** Makes a share of the requests fail, and lets a pass die as its push arrives. */
function disturb(hub, dice, tally) {
  const odds = dice.pick([0, 0.05, 0.15, 0.4]);
  let [faults, atPush] = [0];
  hub.recover();
  hub.fail(/./, ({ name }) => {
    if (atPush && name === 'git push') {
      atPush();
      return { reset: true, after: dice.chance(0.5) };
    }
    if (!dice.chance(odds)) return undefined;
    faults++;
    tally.add('requests made to fail');
    return dice.pick(FAULTS);
  });
  return { faults: () => faults, onPush: (call) => (atPush = call) };
}

export async function runChain({ dice, tally, breach, enough }) {
  const world = await World.create({ files: FILES });
  const ledger = new Ledger(world, breach);
  try {
    for (let number = 1; number <= MOST_PASSES && !enough(); number++) {
      const trouble = disturb(world.hub, dice.fork(`faults ${number}`), tally);
      const pass = await runPass({ ledger, tally, dice: dice.fork(number), ...trouble });
      await world.hub.idle();
      ledger.close(pass);
      if (pass.published) return;
      if (dice.chance(0.2)) world.repository.commit('main', { 'NEWS.md': `${number}\n` });
      if (dice.chance(0.12)) {
        dice.pick(UPSETS)(world, `part ${number}`);
        ledger.era++;
      }
    }
  } finally {
    await world.close();
  }
}
