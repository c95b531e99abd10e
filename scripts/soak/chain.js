// Passes at one issue, one after another, while people change the issue and the target.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { Repository } from '../../__tests__/rig/repository.js';
import { World } from '../../__tests__/rig/world.js';
import { BREACHES } from './breaches.js';
import { FOLDER, LOG, SUBMODULE } from './files.js';
import { Ledger } from './ledger.js';
import { runPass } from './pass.js';

const MOST_PASSES = 8;
const FILES = Object.fromEntries(['log', 'a', 'b', 'c'].map((name) => [`${FOLDER}/${name}`, `${name}\n`]));
const NO_CHECKPOINT_BRANCHES = `if grep -q ' refs/heads/agent/'; then
  echo 'error: GH013: Repository rule violations found.'
  echo '- Cannot create ref due to creations being restricted.'
  exit 1
fi`;

const UPSETS = {
  'the issue is edited': ({ world, ledger }, text) => {
    world.issue.body += `\nAlso do ${text}.`;
    ledger.era++;
  },
  'the target is rewritten': ({ world, ledger, files }, text) => {
    world.repository.commit('main', files, { from: null, message: `Rewrite for ${text}` });
    ledger.era++;
  },
  'the target changes a file that the agent may have': ({ world }, text) =>
    world.repository.commit('main', { [LOG]: `${text}\n` }),
};

/** Gives the files that it adds to the target. */
function addSubmodule(world, project) {
  const library = new Repository(join(world.folder, 'remote/lib.git'));
  const commit = library.commit('main', { code: 'code\n' }, { from: null });
  project.inSubmoduleRemote.add(commit);
  const files = {
    '.gitmodules': `[submodule "lib"]\npath = ${SUBMODULE}\nurl = file://${library.dir}\n`,
    [SUBMODULE]: { submodule: commit },
  };
  world.repository.commit('main', files);
  return files;
}

/** Gives the story of the whole chain. */
export async function runChain({ dice, tally, breach, enough, canMount }) {
  const world = await World.create({ files: FILES });
  const keepsCommits = dice.chance(0.5);
  const project = {
    hasSubmodule: dice.chance(0.25),
    keepsCommits,
    /** After most other habits its commits may be folded, and then cannot be checked one by one. */
    commitsOften: keepsCommits && dice.chance(0.35),
    refusesBranches: dice.chance(0.1),
    secret: randomBytes(12).toString('hex'),
    /** Commits and marks. */
    inSubmoduleRemote: new Set(),
  };
  const ledger = new Ledger({ world, project, tally, breach });
  try {
    const files = { ...FILES, ...(project.hasSubmodule && addSubmodule(world, project)) };
    if (project.hasSubmodule) ledger.note('The project has a submodule.');
    if (project.refusesBranches) {
      ledger.note('A ruleset refuses checkpoint branches.');
      ledger.remote.hook('pre-receive', NO_CHECKPOINT_BRANCHES);
    }
    for (let number = 1; number <= MOST_PASSES && !enough(); number++) {
      const pass = await runPass({ ledger, tally, dice: dice.fork(number), canMount });
      if (pass.head) break;
      if (dice.chance(0.2)) {
        ledger.note('Then the target moves, in a file of its own.');
        world.repository.commit('main', { 'NEWS.md': `${number}\n` });
      }
      if (dice.chance(0.12)) {
        const [what, upset] = dice.pick(Object.entries(UPSETS));
        ledger.note(`Then ${what}.`);
        upset({ world, ledger, files }, `part ${number}`);
      }
    }
  } catch (error) {
    // The other chains still have something to tell.
    breach(BREACHES.unjudged, error.message.split('\n')[0], `${ledger.story(1)}\n${error.stack}`);
  } finally {
    await world.close();
  }
  return ledger.story(MOST_PASSES);
}
