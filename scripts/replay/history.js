import { spawnSync } from 'node:child_process';

/** The commits to replay, newest first, each with its first parent. Only plumbing touches the repository. */
export function openHistory({ source, from, commits: most }) {
  const git = (...args) => {
    const { status, stdout, stderr, error } = spawnSync('git', ['-C', source, ...args], {
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    if (status !== 0) throw new Error(`Could not read ${source}: ${error?.message ?? stderr.trim()}`);
    return stdout.trim();
  };
  const facts = git('rev-parse', '--path-format=absolute', '--git-path', 'objects', '--show-object-format');
  const [objects, objectFormat] = facts.split('\n');
  const format = ['--no-commit-header', '--format=%H%x00%P%x00%s'];
  const lines = git('rev-list', '--first-parent', `--max-count=${most}`, ...format, '--end-of-options', from, '--');
  const commits = lines.split('\n').flatMap((line) => {
    const [id, parents, subject] = line.split('\0');
    return parents ? { id, parent: parents.split(' ')[0], subject } : [];
  });
  if (commits.length === 0) throw new Error(`${from} has no commit with a parent. Is ${source} a shallow clone?`);
  return { objects, objectFormat, commits };
}
