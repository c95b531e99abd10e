// Does the published head hold the work, for someone who clones it?
import { join } from 'node:path';
import { git } from '../../__tests__/rig/local-git.js';
import { CHECKS } from './breaches.js';
import { contrast, differences, onDisk, SUBMODULE, unsettledIn } from './files.js';
import { CREDENTIALS } from './habits.js';

function inspectClone({ remote }, { job, head }) {
  const root = join(job.folder, 'clone');
  git(job.folder, ['clone', '--quiet', '--template=', `--branch=${head.branch}`, remote.dir, root]);
  try {
    git(root, ['-c', 'protocol.file.allow=always', 'submodule', 'update', '--init', '--recursive']);
  } catch (error) {
    if (!error.status) throw error;
    return { faults: [`it cannot be cloned with its submodules: ${/^fatal: .*/m.exec(error.stderr)}`] };
  }
  const cloned = { ...onDisk(root), ...onDisk(root, SUBMODULE) };
  const left = { ...head.files, ...head.submodule };
  const differing = differences(cloned, left);
  const wrong = differing.filter((path) => path !== CREDENTIALS);
  return {
    lacksCredentials: differing.includes(CREDENTIALS),
    faults: [
      ...(wrong.length > 0 ? [`in a clone ${contrast(wrong, cloned, left)}`] : []),
      ...unsettledIn(cloned).map((path) => `${path} holds conflict markers`),
    ],
  };
}

/** Why the pass's head is not the whole work. A file named like credentials need never be published. */
export function whyNotWhole(ledger, pass) {
  pass.head.clone ??= inspectClone(ledger, pass);
  const lacking = pass.lacking().filter((path) => path !== CREDENTIALS);
  return [...pass.head.clone.faults, ...lacking.map((path) => `nobody has written ${path} again`)];
}

/** `all` is whether the headline says "all of the work". */
export function judgeComplete(ledger, pass, all) {
  ledger.tally.add(CHECKS.complete);
  const faults = pass.head ? whyNotWhole(ledger, pass) : ['nothing was published'];
  const without = [...pass.givenUp, ...(pass.head?.clone.lacksCredentials ? [CREDENTIALS] : [])];
  if (all && without.length > 0) faults.push(`"all of the work" is without ${without}`);
  if (faults.length > 0) ledger.report('falseComplete', pass, `said "Complete", but ${faults.join('; ')}`);
}
