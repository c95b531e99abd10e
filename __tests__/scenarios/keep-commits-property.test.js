import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { commitsOf, pushedMessages, statusOf } from '../rig/commits.js';
import { setUp, started, stateOf, succeeded, verdictOf } from '../rig/scenario.js';

const TOKEN = `${'ghp'}_${randomBytes(18).toString('hex')}`;
const AUTHORS = ['agent <agent@example.invalid>', 'Aide « 語 » <aide@example.invalid>'];
const BODIES = ['', 'Closes #7', '# No comment\n\n---\n\nCo-authored-by: aide <aide@example.invalid>', 'Für 語 😀'];

const someFile = (pick) => `file=$(ls notes/* | sed -n "$((${pick} % $(ls notes | wc -l) + 1))p")`;

/** Shell lines, which leave the paths that they touched in "$@". */
const EDITS = {
  append: (n) => `echo 'change ${n}' >> src/app.txt; set -- src/app.txt`,
  add: (n) => `echo ${n} > 'notes/né ${n}.txt'; set -- 'notes/né ${n}.txt'`,
  binary: (n) => `printf '\\0\\377${n}\\r\\n' > data.bin; set -- data.bin`,
  rename: (n, pick) => `${someFile(pick)}; mv "$file" notes/moved-${n}; set -- notes`,
  remove: (n, pick) => `${someFile(pick)}; rm "$file"; set -- notes`,
  mode: (n, pick) => `${someFile(pick)}; chmod +x "$file"; set -- notes`,
};

const commit = (subject, { author, body }, n) =>
  `git add -A -- "$@"; git commit --allow-empty --author '${author}' --date '${1.7e9 + n * 60} +0530' -m 'Agent: ${subject} ${n}' -m '${body}'`;

/** What the agent does in one step, as a script. */
const STEPS = {
  commit: (n, step) => `${EDITS[step.edit](n, step.pick)}; ${commit(step.edit, step, n)}`,
  leave: (n, step) => EDITS[step.edit](n, step.pick),
  'merge a branch': (n, step) => `git switch -c side-${n}; echo ${n} > side-${n}.txt; set -- side-${n}.txt
    ${commit('on the side', step, n)}; git switch main; git merge --no-ff -m 'Agent: merge ${n}' side-${n}`,
  'merge the target': (n, _, { repository }) => {
    repository.commit('main', { [`pulled-${n}.txt`]: `${n}\n` });
    return `git fetch origin main; git merge -m 'Agent: take in main' origin/main`;
  },
  leak: (n, step) => `set -- settings-${n}.txt; echo ${TOKEN} > $1; ${commit('leak', step, n)}
    echo none > $1; ${commit('mend', step, n)}`,
};

const step = fc.record({
  kind: fc.constantFrom('commit', 'commit', 'leave', ...Object.keys(STEPS)),
  edit: fc.constantFrom(...Object.keys(EDITS)),
  pick: fc.nat(20),
  author: fc.constantFrom(...AUTHORS),
  body: fc.constantFrom(...BODIES),
});
const pass = fc.record({
  steps: fc.array(step, { minLength: 4, maxLength: 7 }),
  storage: fc.constantFrom('branches', 'refs'),
  targetMoves: fc.boolean(),
});
const chains = fc.sample(fc.noBias(fc.array(pass, { minLength: 2, maxLength: 3 })), { seed: 4, numRuns: 3 });

/** A merge of the target has nothing left to say on a checkout that already has it. */
const ownCommits = (job) => commitsOf(job).filter(({ message }) => !message.startsWith('Agent: take in main'));

/** A commit that leaked is folded into the one that mends it. */
const withLeaksFolded = (commits) =>
  commits.flatMap((commit, index) => {
    if (commit.message.startsWith('Agent: leak')) return [];
    const leak = commits[index - 1];
    if (!leak?.message.startsWith('Agent: leak')) return commit;
    return { ...commit, message: expect.stringContaining(commit.message), change: leak.change };
  });

test('the chains hold every kind of step', () => {
  const steps = chains.flat().flatMap((pass) => pass.steps);
  expect(new Set(steps.map(({ kind }) => kind))).toEqual(new Set(Object.keys(STEPS)));
  const committed = steps.filter(({ kind }) => kind === 'commit');
  expect(new Set(committed.map(({ edit }) => edit))).toEqual(new Set(Object.keys(EDITS)));
});

test.each(chains.map((passes, index) => [index, passes]))(
  'random work keeps its files, messages, authors and order, and none of its commits or secrets is pushed: chain %i',
  async (_, passes) => {
    const world = await setUp();
    const notes = Array.from({ length: 12 }, (_, index) => [`notes/${index}.txt`, `note ${index}\n`]);
    world.repository.commit('main', Object.fromEntries(notes));
    const start = (storage) => started(world, { 'keep-commits': true, 'base-policy': 'merge', storage });

    let n = 0;
    let job = await start(passes[0].storage);
    for (const [index, { steps, targetMoves }] of passes.entries()) {
      for (const step of steps) succeeded(await job.sh(STEPS[step.kind](++n, step, world)));
      succeeded(await job.post('failure'));
      const expected = { commits: withLeaksFolded(ownCommits(job)), status: statusOf(job) };
      if (targetMoves) {
        const retitled = (text) => ({ 'src/app.txt': text.replace(/.*/, `title ${n}`) });
        world.repository.commit('main', retitled(world.repository.read('main', 'src/app.txt')));
        job.write(retitled(job.read('src/app.txt')));
      }
      const files = stateOf(job.workspace);

      job = await start(passes[index + 1]?.storage ?? 'auto');
      expect(verdictOf(job)).toMatch(/^resume/);
      expect({ commits: ownCommits(job), status: statusOf(job) }).toEqual(expected);
      expect(stateOf(job.workspace)).toEqual(files);
      expect(pushedMessages(world)).not.toContain('Agent:');
    }
    expect(world.repository.everything().includes(TOKEN)).toBe(false);
  },
);
