import { statusOf } from '../rig/commits.js';
import { maintainer, recovered } from '../rig/maintainer.js';
import {
  claimAndGate,
  endingOf,
  headline,
  lastNotice,
  manifestOf,
  newestCheckpoint,
  publish,
  save,
  savedFiles,
  savedText,
  setUp,
  started,
  succeeded,
  unfinishedPass,
  verdictOf,
} from '../rig/scenario.js';
import { json } from '../rig/shell.js';

const REFS = { storage: 'refs' };
const BRANCHES = { storage: 'branches' };
const branch = (run, issue = 7) => `agent/issue-${issue}-checkpoint-${run}-1`;
const hidden = (run, issue) => `refs/checkpoints/${branch(run, issue)}`;
const pushes = ({ hub }) => hub.requests.filter(({ name }) => name === 'git push').length;

test('a chain of passes may mix the storages, and leaves nothing in either', async () => {
  const world = await setUp();
  const { repository } = world;
  await unfinishedPass(world, { 'one.txt': '1\n' }, REFS);
  expect(Object.keys(repository.refs())).toEqual([hidden(101), 'refs/heads/main']);
  expect(lastNotice(world)).toContain(`/compare/${repository.tip('main')}...${repository.tip(hidden(101))}`);

  const second = await unfinishedPass(world, { 'two.txt': '2\n' }, BRANCHES);
  expect(second.outputs).toMatchObject({ verdict: 'resume', branch: hidden(101) });
  expect(world.checkpoints()).toEqual([branch(102)]);

  const third = await started(world, REFS);
  expect([third.outputs.pass, statusOf(third)]).toEqual(['3', '?? one.txt\n?? two.txt']);
  third.write({ 'three.txt': '3\n' });
  succeeded(await claimAndGate(third));
  await publish(third);
  succeeded(await third.post());
  expect([endingOf(world), world.checkpoints()]).toEqual(['complete', []]);
});

test('a maintainer lists, shows, restores, recovers and sweeps both kinds alike', async () => {
  const world = await setUp();
  const other = world.hub.addIssue(9, {});
  const work = (text) => `echo ${text} > work.txt; git commit --allow-empty -m Begin; checkpoint note 'Try ${text}'`;
  await unfinishedPass(world, work('hidden'), { ...REFS, 'keep-commits': true });
  await unfinishedPass(world, work('plain'), BRANCHES, { issue: 9 });
  const kinds = [
    { number: 7, branch: hidden(101), text: 'hidden', typed: hidden(101) },
    { number: 9, branch: branch(102, 9), text: 'plain', typed: '9' },
  ];

  const listed = await json(maintainer(world), 'list');
  expect(listed.map((row) => row.branch).sort()).toEqual(kinds.map((kind) => kind.branch).sort());
  for (const { number, branch, text, typed } of kinds) {
    const clone = maintainer(world);
    const shown = succeeded(await clone.checkpoint('show', String(number))).stdout;
    for (const words of [branch, 'work.txt', `Try ${text}`]) expect(shown).toContain(words);
    expect(await json(clone, 'restore', typed)).toMatchObject({ branch, files: ['work.txt'] });
    expect(clone.read('work.txt')).toBe(`${text}\n`);

    const byGit = await recovered(world, number);
    expect([statusOf(byGit), byGit.read('work.txt')]).toEqual(['A  work.txt', `${text}\n`]);
  }

  world.issue.state = other.state = 'closed';
  succeeded(await maintainer(world).checkpoint('sweep'));
  expect(world.checkpoints()).toEqual([]);
});

test("a person's commit on a hidden ref is neither overwritten nor swept", async () => {
  const world = await setUp();
  const job = await started(world, REFS);
  job.write({ 'work.txt': 'first\n' });
  await save(job);
  const theirs = world.repository.commit(hidden(101), { 'theirs.txt': 'theirs\n' });
  job.write({ 'work.txt': 'second\n' });
  succeeded(await job.post('failure'));
  expect([newestCheckpoint(world), savedText(world, 'work.txt')]).toEqual([`${hidden(101)}-2`, 'second\n']);

  world.issue.state = 'closed';
  succeeded(await world.dispatch({ event: 'schedule', ref: null }).use({ mode: 'sweep' }));
  expect([world.checkpoints(), world.repository.tip(hidden(101))]).toEqual([[hidden(101)], theirs]);
});

describe('in a repository that will not take the branch', () => {
  const branchNamedAgent = ({ repository }) => repository.commit('agent', { 'theirs.txt': '' });
  const listed = (rules) => (world) => world.enforce(rules);
  const unlisted = (rules) => (world) => world.repository.enforce(rules);

  test.each([
    ['a branch named `agent`', branchNamedAgent],
    ['a ruleset on signatures', listed({ signatures: true })],
    ['a rule on addresses that the API does not list', unlisted({ committerEmail: '@company\\.invalid$' })],
  ])('with %s, the work is saved to a hidden ref, and the notice says so once', async (_, forbid) => {
    const world = await setUp();
    forbid(world);
    await unfinishedPass(world);
    expect([world.checkpoints(), savedText(world, 'work.txt')]).toEqual([[hidden(101)], 'half\n']);
    expect(headline(world)).toContain('the work is saved');
    expect(lastNotice(world).match(/hidden ref/g)).toHaveLength(1);
  });

  test('a rule that appears during the pass moves it to a hidden ref, and the later work is resumed', async () => {
    const world = await setUp();
    const job = await started(world);
    job.write({ 'work.txt': 'first\n' });
    await save(job);
    world.repository.enforce({ message: '^[A-Z]+-\\d+' });
    job.write({ 'work.txt': 'second\n' });
    succeeded(await job.post('failure'));
    const next = await started(world);
    expect([verdictOf(next), next.read('work.txt')]).toEqual(['resume safe', 'second\n']);
    expect(world.checkpoints()).toEqual([hidden(101), hidden(102)]);
  });

  test.each([
    ['a branch named `agent`', branchNamedAgent, /`agent`.*`name`/],
    ['a ruleset on branch names', listed({ branchName: '^(main|feature/.+)$' }), /branch_name_pattern/],
    ['a ruleset on addresses', listed({ authorEmail: '@company\\.invalid$' }), /commit_author_email_pattern/],
  ])('with %s and `storage: branches`, the start warns and gives a remedy', async (_, forbid, cause) => {
    const world = await setUp();
    forbid(world);
    await started(world, BRANCHES);
    expect(lastNotice(world)).toMatch(cause);
    expect(lastNotice(world)).toContain('`storage: refs`');
  });
});

describe('a push that is refused', () => {
  test('for some paths and extensions is made without them, and they are named', async () => {
    const world = await setUp();
    world.enforce({ paths: '^deploy/', extensions: ['.jar'] });
    const refused = { 'deploy/live site.yml': 'replicas: 2\n', 'lib/tool.jar': 'jar\n' };
    await unfinishedPass(world, { ...refused, 'work.txt': 'half\n' });
    expect(world.checkpoints()).toEqual([branch(101)]);
    expect(savedFiles(world).filter((path) => path in refused || path === 'work.txt')).toEqual(['work.txt']);
    expect(headline(world)).not.toContain('and the work is saved');
    for (const path of Object.keys(refused)) expect(lastNotice(world)).toContain(`\`${path}\`: the remote refused it`);
  });

  test('because a ruleset forbids deletion names the rule and the remedy, and the new work is saved', async () => {
    const world = await setUp();
    await unfinishedPass(world);
    world.repository.enforce({ deletion: 'checkpoint' });
    await unfinishedPass(world, { 'work.txt': 'more\n' });
    expect([world.checkpoints(), savedText(world, 'work.txt')]).toEqual([[branch(101), branch(102)], 'more\n']);
    expect(lastNotice(world)).toMatch(/not deleted.*Cannot delete this branch.*Exclude `agent\/\*-checkpoint-\*`/);
  });

  test('because the workflow check keeps timing out is tried again, then explained with the remedy', async () => {
    const world = await setUp();
    world.enforce({ workflowTimeout: true });
    const job = await started(world);
    job.write({ 'work.txt': 'half\n' });
    expect((await job.post('failure')).code).toBe(1);
    expect(pushes(world)).toBeGreaterThan(1);
    expect(headline(world)).toContain('NOT saved');
    expect(lastNotice(world)).toMatch(/workflow files kept timing out.*`workflows: write`/);
  });
});

test('a checkpoint that was deleted, and cannot be pushed again, is not said to be saved', async () => {
  const world = await setUp();
  const job = await started(world, BRANCHES);
  job.write({ 'work.txt': 'half\n' });
  await save(job);
  world.repository.remove(branch(101));
  world.enforce({ ruleset: 'checkpoint' });
  expect([(await job.post('failure')).code, headline(world)]).toEqual([1, expect.stringContaining('NOT saved')]);
});

test('a completed pass whose checkpoint cannot be deleted is not taken for one that died', async () => {
  const world = await setUp();
  world.enforce({ deletion: 'checkpoint' });
  const job = await started(world, { continue: true });
  job.write({ 'work.txt': 'all\n' });
  succeeded(await claimAndGate(job));
  await publish(job);
  succeeded(await job.post());
  expect(manifestOf(world).pass.ending).toBe('complete');
});
