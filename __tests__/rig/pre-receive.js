// The stand-in's pre-receive hook: GitHub's rules for pushes, in GitHub's words.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** `ruleset` and `protection` are patterns for branch names, `secret` is a text, `maxBytes` a size. */
const { workflows, ruleset, protection, secret, maxBytes } = JSON.parse(readFileSync('rules.json', 'utf8'));
const lines = (...args) => execFileSync('git', args, { encoding: 'utf8', maxBuffer: 1e9 }).split('\n').filter(Boolean);

function filesOf(commit, ...paths) {
  return lines('ls-tree', '-r', '-l', commit, '--', ...paths).map((line) => {
    const [, id, bytes, path] = /^\d+ \w+ (\w+) +(\S+)\t(.*)$/.exec(line);
    return { id, bytes: Number(bytes), path };
  });
}

function refuse(...messages) {
  console.error(messages.join('\n'));
  process.exit(1);
}

/** A workflow file may be pushed only if some branch has the same one. */
function checkWorkflows(commit) {
  const tips = lines('for-each-ref', '--format=%(objectname)', 'refs/heads');
  const known = new Set(tips.flatMap((tip) => filesOf(tip, '.github/workflows')).map(({ id, path }) => id + path));
  const novel = filesOf(commit, '.github/workflows').find(({ id, path }) => !known.has(id + path));
  if (!novel) return;
  refuse(
    `refusing to allow a GitHub App to create or update workflow \`${novel.path}\` without \`workflows\` permission`,
  );
}

function checkContent(ref, commit) {
  for (const { id, bytes, path } of filesOf(commit)) {
    if (bytes > maxBytes) {
      refuse(
        `error: File ${path} is ${(bytes / 2 ** 20).toFixed(2)} MB; this exceeds GitHub's file size limit of 100.00 MB`,
        'error: GH001: Large files detected. You may want to try Git Large File Storage.',
      );
    }
    const line = secret ? lines('cat-file', 'blob', id).findIndex((text) => text.includes(secret)) : -1;
    if (line < 0) continue;
    refuse(
      `error: GH013: Repository rule violations found for ${ref}.`,
      '- GITHUB PUSH PROTECTION',
      '    - Push cannot contain secrets',
      '       locations:',
      `         - commit: ${commit}`,
      `           path: ${path}:${line + 1}`,
    );
  }
}

for (const update of readFileSync(0, 'utf8').trim().split('\n')) {
  const [, tip, ref] = update.split(' ');
  if (ruleset && new RegExp(ruleset).test(ref)) {
    refuse(
      `error: GH013: Repository rule violations found for ${ref}.`,
      '- Cannot create ref due to creations being restricted.',
    );
  }
  if (protection && new RegExp(protection).test(ref))
    refuse(`error: GH006: Protected branch update failed for ${ref}.`);
  for (const commit of /^0+$/.test(tip) ? [] : lines('rev-list', tip, '--not', '--branches')) {
    if (workflows) checkWorkflows(commit);
    if (secret || maxBytes) checkContent(ref, commit);
  }
}
