import { planFinish } from '../../src/rules/finish/finish-plan.ts';
import { added, leftOut, workOf } from './work.js';

const head = (more) => ({ branch: 'fix', commit: 'c', pushedByPass: true, missing: [], without: [], ...more });
const onRemote = (publication, changed = true) => ({ pushed: { changed, heads: [publication], publication } });
const withWork = (more) => ({ work: workOf({ changes: [added('a')], ...more }) });
const CHECKPOINTS = {
  earlier: [],
  restored: [],
  inherited: [],
  own: [{ branch: 'own' }],
  abandoned: [],
  unpublished: [],
};
const SETTINGS = { 'trigger-label': 'agent', 'max-passes': 3, 'resolve-threads': true };
const FACTS = {
  ...{ outcome: 'success', gate: 'none', settings: SETTINGS, target: 'main', issueClosed: false, openWork: false },
  ...{ ...withWork(), awaiting: [], unfinishedBefore: 0, oldTrees: ['old'], checkpoints: CHECKPOINTS },
};
const FAILED = { outcome: 'failure', stopped: { cause: 'failed', why: 'it failed' } };
const PUBLISHED = onRemote(head());
const COMPLETE = { gate: 'open', ...PUBLISHED };
const LIMIT = { limit: { cause: 'usage-limit' } };
const plan = (...facts) => planFinish(Object.assign({}, FACTS, ...facts));

describe('the plan', () => {
  const SAVES = { save: true, publication: undefined, deletions: { remove: [] } };
  const PUBLISHES = {
    save: false,
    publication: head(),
    removeLabel: undefined,
    deletions: { remove: [{ branch: 'own' }] },
  };

  it.each([
    ['complete', 'gated work is published', COMPLETE],
    ['complete', 'the agent met a limit, and the gate opened all the same', { ...COMPLETE, ...LIMIT }],
    ['published', 'ungated work is published', PUBLISHED],
  ])('is %s, and deletes instead of saving, when %s', (ending, _, facts) => {
    expect(plan(facts)).toMatchObject({ ...PUBLISHES, ending, failsJob: false, stopped: undefined });
  });

  it.each([
    ['unfinished', 'the agent failed after it published', { ...FAILED, ...PUBLISHED }],
    ['unfinished', 'the gate closed, though the work is published', { gate: { reason: 'no-claim' }, ...PUBLISHED }],
    ['unfinished', 'the agent exited 0 at a limit', LIMIT],
    ['kept', 'the remote did not answer', { gate: 'open' }],
    [
      'kept',
      'what was pushed is in the middle of a revert',
      { ...PUBLISHED, ...withWork({ unsettled: ['a revert'] }) },
    ],
    ['kept', 'the only work is in a stash', withWork({ changes: [], elsewhere: [{}] })],
    ['kept', 'the only work is too large', withWork({ changes: [], omissions: [leftOut('a.bin')] })],
  ])('is %s, and saves, when %s', (ending, _, facts) => {
    expect(plan(facts)).toMatchObject({ ...SAVES, ending, failsJob: false });
  });

  it('frees the label only after an unfinished pass', () => {
    expect([plan(FAILED).removeLabel, plan({ gate: 'open' }).removeLabel]).toEqual(['agent', undefined]);
  });

  it('keeps work that lies elsewhere, though the remote shows no change', () => {
    expect(plan(withWork({ changes: [], elsewhere: [{}] }), { pushed: { changed: false, heads: [] } }).ending).toBe(
      'kept',
    );
  });

  it('has nothing to do for what is no work', () => {
    expect(plan(withWork({ changes: [], omissions: [leftOut('a.log', 'excluded')] })).ending).toBe('nothing-to-do');
  });

  it('fails the job when only restored work went out, with no gate', () => {
    const checkpoints = { ...CHECKPOINTS, restored: [added('a')] };
    expect(plan({ checkpoints }, onRemote(head(), false))).toMatchObject({
      ...SAVES,
      ending: 'unfinished',
      failsJob: true,
    });
  });

  it.each([
    ['a save with this ending was tried', { lastSave: { ending: 'unfinished' } }, false],
    ['the ending has changed since the last save', { lastSave: { ending: 'kept' } }, true],
    ['the workspace could not be read', { work: undefined }, false],
  ])('knows whether to save when %s', (_, facts, save) => {
    expect(plan(FAILED, facts).save).toBe(save);
  });
});

describe("a head's status", () => {
  const theirs = onRemote(head({ pushedByPass: false }));

  it.each([
    ['a complete pass pushed it', COMPLETE, ['success']],
    ['something else published a complete pass to it', { gate: 'open', ...theirs }, ['success']],
    ['an unfinished pass pushed it', { ...FAILED, ...PUBLISHED }, ['failure']],
    ['someone else pushed it during an unfinished pass', { ...FAILED, ...theirs }, []],
    ['it lacks part of the gated work', { gate: 'open', pushed: { heads: [head({ missing: ['a'] })] } }, ['failure']],
    ['it is in the middle of a revert', { ...PUBLISHED, ...withWork({ unsettled: ['a revert'] }) }, ['failure']],
    ['no gate ran', PUBLISHED, []],
  ])('is planned when %s', (_, facts, states) => {
    expect(plan(facts).statuses.map(({ state }) => state)).toEqual(states);
  });
});

describe('a thread that the gate found earned', () => {
  const thread = { id: 'T', path: 'a', resolved: false, comments: [{ id: 'c' }] };
  const threads = { atStart: [thread], live: { threads: [thread], ourLogin: 'us' }, judged: { T: 'earned' } };

  it.each([
    ["the work is on the pull request's head", { target: 'fix' }, { result: 'earned', action: 'resolve' }],
    ['the work is on another branch', {}, { result: 'unpublished' }],
    ['a later step failed', { target: 'fix', ...FAILED }, { result: 'incomplete' }],
  ])('is settled when %s', (_, facts, expected) => {
    expect(plan(COMPLETE, { threads }, facts).threads).toEqual([{ id: 'T', path: 'a', ...expected }]);
  });
});

describe('the next pass', () => {
  const saved = (tree, certain = true) => ({ lastSave: { ending: 'unfinished', snapshot: { tree }, certain } });
  const PROGRESS = {
    ...FAILED,
    ...saved('new'),
    pushed: { changed: true, heads: [] },
    settings: { ...SETTINGS, continue: true },
  };

  it('is dispatched after an unfinished pass that saved new work', () => {
    expect(plan(PROGRESS, { unfinishedBefore: 1 }).next).toEqual({ dispatch: true });
  });

  it('is no question without `continue`, or for work that was kept', () => {
    expect(plan(PROGRESS, { settings: SETTINGS }).next).toBeUndefined();
    expect(plan(PROGRESS, { stopped: undefined }).next).toBeUndefined();
  });

  it.each([
    ['no new work', saved('old'), true],
    ['no new work', { pushed: { changed: false, heads: [] } }, true],
    ['could not be saved', saved('new', false), true],
    ['approval', { awaiting: ['plan.md'] }, true],
    ['max-passes', { unfinishedBefore: 2 }, true],
    ['key was refused', { limit: { cause: 'auth-failed' } }, true],
    ['usage limit', LIMIT, false],
    ['issue-closed', { issueClosed: true }, false],
  ])('is not dispatched, with the words "%s" (%#)', (says, facts, needsHuman) => {
    expect(plan(PROGRESS, facts).next).toEqual({ dispatch: false, why: expect.stringContaining(says), needsHuman });
  });
});
