import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';

const locate = (path) => new URL(`../${path}`, import.meta.url);
const read = (path) => readFileSync(locate(path), 'utf8');

function workflowsIn(folder) {
  return readdirSync(locate(folder))
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => [`${folder}/${name}`, parse(read(`${folder}/${name}`))]);
}

function readmeWorkflow() {
  const block = existsSync(locate('README.md')) && /^```yaml\r?\n(.*?)^```/ms.exec(read('README.md'));
  return block ? [['README.md', parse(block[1])]] : [];
}

const jobsOf = (workflow) => Object.values(workflow.jobs);
const ourSteps = (job) => job.steps.filter(({ uses = '' }) => uses === './' || uses.includes('/checkpoint-resume@'));
const startSteps = (job) => ourSteps(job).filter((step) => (step.with?.mode ?? 'start') === 'start');
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function outputsUsed(job) {
  const ids = ourSteps(job).map((step) => step.id);
  return [...JSON.stringify(job).matchAll(/steps\.([\w-]+)\.outputs\.([\w-]+)/g)]
    .filter(([, id]) => ids.includes(id))
    .map(([, , output]) => output);
}

const recipes = workflowsIn('docs/recipes');
const examples = [...recipes, ...readmeWorkflow()];

describe.each([...examples, ...workflowsIn('.github/workflows')])('%s', (_, workflow) => {
  const undeclared = (section, names) => names.filter((name) => !(name in parse(read('action.yml'))[section]));

  test('gives the action only inputs that action.yml declares', () => {
    const inputs = jobsOf(workflow)
      .flatMap(ourSteps)
      .flatMap((step) => Object.keys(step.with ?? {}));
    expect(undeclared('inputs', inputs)).toEqual([]);
  });

  test('reads only outputs that action.yml declares', () => {
    expect(undeclared('outputs', jobsOf(workflow).flatMap(outputsUsed))).toEqual([]);
  });
});

describe.each(examples)('%s', (_, workflow) => {
  test('uses the action', () => {
    expect(jobsOf(workflow).flatMap(ourSteps)).not.toEqual([]);
  });

  test('gives every job named permissions, a concurrency group and a timeout', () => {
    for (const job of jobsOf(workflow)) {
      expect(Object.values(job.permissions ?? workflow.permissions ?? {})).toContainEqual(
        expect.stringMatching(/^(read|write)$/),
      );
      expect(job.concurrency ?? workflow.concurrency).toBeDefined();
      expect(job['timeout-minutes']).toBeGreaterThan(0);
    }
  });

  test('ends every budget before its job times out', () => {
    for (const job of jobsOf(workflow)) {
      for (const step of startSteps(job)) {
        expect(step.with?.budget).toMatch(/^\d+m$/);
        expect(job['timeout-minutes']).toBeGreaterThan(parseInt(step.with.budget, 10));
      }
    }
  });
});

test.each(recipes)('%s names to the start step every secret that its job uses', (_, workflow) => {
  const secretsIn = (value) => new Set(captures(JSON.stringify(value), /secrets\.(\w+)/g));
  for (const job of jobsOf(workflow)) {
    for (const { with: inputs } of startSteps(job)) {
      expect(secretsIn([inputs.secrets, inputs['encryption-key']])).toEqual(secretsIn(job));
    }
  }
});

test('the recipes page links to every recipe, and to none that is missing', () => {
  const linked = captures(read('docs/recipes.md'), /\]\((recipes\/[^)]+)\)/g).map((path) => `docs/${path}`);
  expect(new Set(linked)).toEqual(new Set(recipes.map(([path]) => path)));
});

test('the guard starts on a commit that says [skip ci], and runs nothing but the action', () => {
  const { on, jobs } = parse(read('docs/recipes/guard.yml'));
  expect(Object.keys(on)).toEqual(['pull_request_target', 'merge_group']);
  expect(jobs.guard.steps).toEqual(ourSteps(jobs.guard));
  expect(jobs.guard.permissions).toMatchObject({ contents: 'read', statuses: 'write' });
  // Under this trigger `github.ref` is the base, which all pull requests share.
  expect(jobs.guard.concurrency.group).toContain('github.event.pull_request.number');
});
