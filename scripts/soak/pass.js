// One pass: a random agent between the start and post steps, and a runner that dies at a random moment.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FOLDER, onDisk, put } from './files.js';

const NAMES = ['a', 'b', 'c', 'd', 'e', 'f'];
/** Breaks a file for a moment and has that saved, as a temporary revert would. */
const BREAK = `cp ${FOLDER}/log ../log; echo broken >${FOLDER}/log; checkpoint save || :; mv ../log ${FOLDER}/log`;

function edit({ job, states }, dice, name = dice.pick(NAMES)) {
  const content = `${job.run} ${states.length}\n`.repeat(dice.pick([1, 100, 20_000]));
  if (name !== 'log' && dice.chance(0.25)) rmSync(join(job.workspace, FOLDER, name), { force: true });
  else put(job, name, content, dice.pick([0o644, 0o644, 0o755]));
  states.push(onDisk(job));
}

const STEPS = {
  async start({ pass, ledger, tally, faults }) {
    const { outputs, code, log } = await pass.job.start({ interval: '1s' });
    if (code === 'SIGKILL') return;
    if (code !== 0) throw new Error(`The start step failed:\n${log}`);
    tally.add(`starts judged ${outputs.reason}`);
    if (outputs.verdict === 'resume') ledger.resumed(pass, onDisk(pass.job));
    else ledger.startedClean(pass, onDisk(pass.job), outputs.reason, faults() === 0);
  },

  /** Long enough for the watchdog to save while files change. */
  async work({ pass, dice, dead }) {
    for (let left = 2 + dice.below(5); left > 0 && !dead(); left--) {
      edit(pass, dice);
      if (dice.chance(0.2)) pass.job.git('add', '--all');
      if (dice.chance(0.2)) pass.job.git('commit', '--quiet', '--all', '--allow-empty', '--message=Step');
      await sleep(dice.below(600));
    }
  },

  async save({ pass, dice, ledger, tally }) {
    edit(pass, dice);
    if (!/^Saved /m.test((await pass.job.checkpoint('save')).stdout)) return;
    tally.add('claims of "saved" checked');
    ledger.saidSaved(pass);
  },

  hold: ({ pass }) => pass.job.checkpoint('hold', '--', 'sh', '-c', BREAK),

  async gate({ pass, dice, dead }) {
    const { job } = pass;
    await job.checkpoint('done');
    if (dead() || (await job.gate()).code !== 0 || dead() || dice.chance(0.4)) return;
    job.git('add', '--all');
    job.git('commit', '--quiet', '--allow-empty', '--message=Finish');
    job.git('push', '--quiet', job.hub.repository.dir, 'HEAD:main');
    pass.published = true;
  },

  async post({ pass, dice, ledger, tally, gated }) {
    const { summary } = await pass.job.post(gated ? pass.job.status : dice.pick(['failure', 'cancelled']));
    // A step that is killed may have posted its notice and not yet written its summary.
    const notice = ledger.world.notices().find((body) => body.includes(`"run":"${pass.job.env.GITHUB_RUN_ID}"`));
    const said = `${summary}\n${notice}`;
    if (said.includes('**Complete:**')) ledger.saidComplete(pass);
    if (!said.includes('and the work is saved:**')) return;
    tally.add('claims of "saved" checked');
    ledger.saidSaved(pass);
  },
};

/** How long each step last took when it was left alone, in milliseconds. */
const durations = new Map();

/** `onPush` takes a function to call when a push has reached the remote, and gives it no answer. */
export async function runPass({ ledger, dice, tally, faults, onPush }) {
  const pass = ledger.open(ledger.world.dispatch());
  const gated = dice.chance(0.15);
  const middle = Array.from({ length: 1 + dice.below(3) }, () => dice.pick(['work', 'work', 'save', 'save', 'hold']));
  const plan = ['start', ...middle, ...(gated ? ['gate'] : []), 'post'];
  const [fatal, moment, midPush] = [dice.below(plan.length), dice.fraction(), dice.chance(0.3)];

  let death;
  for (const [index, step] of plan.entries()) {
    const die = (how) => {
      if (death) return;
      death = pass.job.kill();
      for (const what of ['passes killed', `passes killed in: ${step}`, how].filter(Boolean)) tally.add(what);
    };
    if (index >= fatal && midPush) onPush(() => die('passes killed with a push in flight'));
    const timer = index === fatal && !midPush && setTimeout(die, moment * (durations.get(step) ?? 1000));
    // Every snapshot differs from the base in this file, so a change to it on the target must lead to a refusal.
    if (index === 1) edit(pass, dice, 'log');
    const began = Date.now();
    await STEPS[step]({ pass, ledger, tally, faults, gated, dice: dice.fork(index), dead: () => death !== undefined });
    clearTimeout(timer);
    if (death) break;
    if (faults() === 0) durations.set(step, Date.now() - began);
  }
  onPush(undefined);
  if (!death) tally.add('passes that ended by themselves');
  await death;
  await pass.job.kill();
  return pass;
}
