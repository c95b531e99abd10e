// The judge. It knows what each agent wrote and what happened to the issue, and shares no code with the action.
import { isDeepStrictEqual as same } from 'node:util';
import { inCommit } from './files.js';

export const BREACHES = {
  lost: 'lost confirmed snapshots',
  torn: 'torn restores',
  wrong: 'wrong resumes',
  lie: 'false "saved" or "complete"',
};

/** A snapshot may be taken between two edits, so each file may be from any of the states. */
function madeOf(files, states) {
  const names = new Set([files, ...states].flatMap(Object.keys));
  return [...names].every((name) => states.some((state) => state[name] === files[name]));
}

export class Ledger {
  #passes = [];
  /** Raised by everything after which an earlier checkpoint must be refused. */
  era = 0;

  constructor(world, breach) {
    Object.assign(this, { world, repository: world.repository, breach });
  }

  /** `states` are the settled states of its files, and `floor` is the last one that was said to be saved. */
  open(job) {
    const pass = { job, era: this.era, states: [], floor: 0, before: this.#newest() };
    this.#passes.push(pass);
    return pass;
  }

  #tipOf({ job }) {
    return this.repository.tip(`agent/issue-7-checkpoint-${job.run}`);
  }

  #snapshotsOf(tip) {
    const commits = this.repository.git('rev-list', '--grep=^checkpoint(agent)', tip).split('\n');
    return commits.map((commit) => inCommit(this.repository, commit));
  }

  #newest() {
    const pass = this.#passes.findLast(({ tip }) => tip);
    return pass && { pass, snapshots: this.#snapshotsOf(pass.tip) };
  }

  #report(kind, pass, story) {
    const earlier = pass.before?.pass.job.transcript ?? '';
    this.breach(BREACHES[kind], `run ${pass.job.run} ${story}\n${earlier}\n---\n${pass.job.transcript}`);
  }

  resumed(pass, files) {
    const { pass: source, snapshots = [] } = pass.before ?? {};
    Object.assign(pass, { source, states: [files] });
    if (source?.era !== pass.era) this.#report('wrong', pass, 'resumed work that had to be refused');
    else if (!snapshots.some((snapshot) => same(snapshot, files))) this.#report('torn', pass, 'restored no snapshot');
    else if (!madeOf(files, source.states)) this.#report('wrong', pass, 'restored a state that was never settled');
    else if (!madeOf(files, source.states.slice(source.floor))) this.#report('lost', pass, 'resumed stale work');
  }

  /** `undisturbed` says that no request failed, which leaves no excuse for refusing sound work. */
  startedClean(pass, files, reason, undisturbed) {
    const source = pass.before?.pass;
    pass.states = [files];
    if (pass.job.git('status', '--porcelain')) this.#report('torn', pass, 'started clean in a changed workspace');
    if (source && reason === 'no-checkpoint') this.#report('lost', pass, 'overlooked a checkpoint');
    else if (undisturbed && source?.era === pass.era && (source.promised || reason !== 'unsettled')) {
      this.#report('lost', pass, `refused sound work as ${reason}`);
    }
  }

  /** The action has just said that the work is saved, and the agent has not touched it since. */
  saidSaved(pass) {
    const tip = this.#tipOf(pass);
    Object.assign(pass, { floor: pass.states.length - 1, promised: true });
    if (!tip || !same(inCommit(this.repository, tip), pass.states.at(-1))) {
      this.#report('lie', pass, 'said "saved" of work that the remote does not have');
    }
  }

  saidComplete(pass) {
    if (!pass.published) this.#report('lie', pass, 'said "complete" of work that it did not finish and publish');
  }

  /** Once the pass is dead: whatever the remote has accepted is still there, or lives on in a later checkpoint. */
  close(pass) {
    const tip = this.#tipOf(pass);
    // Killed in its start, after it had pushed what it restored.
    if (tip && !pass.states[0]) this.resumed(pass, inCommit(this.repository, tip));
    if (pass.published) return;
    if (pass.promised && !tip) this.#report('lost', pass, 'lost its own checkpoint');
    pass.tip = tip;
    for (const earlier of this.#passes.filter((other) => other.tip && this.#tipOf(other) !== other.tip)) {
      const heir = tip && pass.source === earlier && same(pass.states[0], inCommit(this.repository, earlier.tip));
      if (!heir) this.#report('lost', pass, `removed or moved the checkpoint of run ${earlier.job.run}`);
      earlier.tip = undefined;
    }
  }
}
