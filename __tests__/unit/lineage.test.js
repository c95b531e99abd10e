import {
  chooseCheckpoint,
  isReference,
  newestFirst,
  passedEarlierGate,
  restartStands,
  unusedCheckpoints,
} from '../../src/rules/start/lineage.ts';

/** With no `number` it has no manifest, as a dev-lead checkpoint has none. */
const stored = (branch, number, { startedAt = 0, savedAt = 0, start = 'safe', id = branch, ...manifest } = {}) => ({
  ...{ branch, tip: { id: `tip of ${branch}` }, startedAt, savedAt },
  manifest: number && { format: 2, pass: { id, number, start }, refused: [], ...manifest },
});
const refusals = (reasons) => Object.entries(reasons).map(([branch, reason]) => ({ branch, reason }));

describe('the newest checkpoint', () => {
  it.each([
    [
      'has the highest pass number, whatever the clocks say',
      [stored('a', 2, { startedAt: 1 }), stored('b', 1, { startedAt: 9 })],
    ],
    [
      'of two that raced started last',
      [stored('a', 2, { startedAt: 2 }), stored('b', 2, { startedAt: 1, savedAt: 9 })],
    ],
    ['of one pass was saved last', [stored('a', 2, { savedAt: 2 }), stored('b', 2, { savedAt: 1 })]],
    [
      'may have no number, if it started last',
      [stored('a', undefined, { startedAt: 2 }), stored('b', 5, { startedAt: 1 })],
    ],
    [
      'is not upset by one with no number in between',
      [stored('a', 2, { startedAt: 1 }), stored('b', undefined, { startedAt: 2 }), stored('c', 1, { startedAt: 3 })],
    ],
  ])('%s', (_, ordered) => {
    expect(newestFirst(ordered)).toEqual(ordered);
    expect(newestFirst(ordered.toReversed())).toEqual(ordered);
  });
});

describe('the checkpoint to judge', () => {
  const ORDERED = { ordered: true };
  const after = (reasons, more) => [
    stored('c', 3, { refused: refusals(reasons), ...more }),
    stored('b', 2),
    stored('a', 1),
  ];

  it.each([
    ['the newest, with no order', after({ a: 'too-old' }), { lastRefused: 'a' }, 'c'],
    ['the newest that holds work', after({}, { empty: true }), {}, 'b'],
    ['none, if none holds work', [stored('a', 1, { empty: true })], ORDERED, undefined],
    ['the newest, if it is ordered and none was refused', after({}), ORDERED, 'c'],
    ['the one refused most recently, if it is ordered', after({ b: 'too-old', a: 'conflict' }), ORDERED, 'a'],
    ['the one that a later notice says was refused', after({ a: 'too-old' }), { ...ORDERED, lastRefused: 'b' }, 'b'],
    ['not one that is gone', after({ a: 'too-old', gone: 'too-old' }), { ...ORDERED, lastRefused: 'gone' }, 'a'],
    ['not one that was dismissed or only passed over', after({ a: 'requested', b: 'passed-over' }), ORDERED, 'c'],
    [
      'the one that is named, even if it was dismissed',
      after({ a: 'requested', b: 'too-old' }),
      { ...ORDERED, named: 'a' },
      'a',
    ],
    ['the one before a pass that could not list them', after({}, { start: 'evaluation-failed' }), ORDERED, 'b'],
    ['no other in place of a named one', after({}), { ...ORDERED, named: 'gone' }, undefined],
    [
      'a hidden ref that is named as a branch',
      [stored('refs/checkpoints/a', 1)],
      { ...ORDERED, named: 'a' },
      'refs/checkpoints/a',
    ],
    [
      'the branch, if a hidden ref has its name too',
      [stored('refs/checkpoints/a', 1), stored('a', 1)],
      { ...ORDERED, named: 'a' },
      'a',
    ],
  ])('is %s', (_, all, choice, branch) => {
    expect(chooseCheckpoint(all, choice)?.branch).toBe(branch);
  });
});

describe('the unused checkpoints', () => {
  const RESUME = { verdict: 'resume', reason: 'safe' };
  const clean = (reason) => ({ verdict: 'clean', reason });
  const A = stored('a', 1);
  const refusedA = stored('b', 2, { refused: refusals({ a: 'too-old' }) });

  // The checkpoints from the newest, the one that was judged, its verdict, and each unused one with its reason.
  it.each([
    ['none after a plain resume', [A], 'a', RESUME, {}],
    ['the one that was refused', [A], 'a', clean('too-old'), { a: 'too-old' }],
    ['one that an earlier pass refused', [refusedA, A], 'b', RESUME, { a: 'too-old' }],
    [
      'both after a second refusal, the latest last',
      [refusedA, A],
      'b',
      clean('conflict'),
      { a: 'too-old', b: 'conflict' },
    ],
    ['the newer one, when the refused one is resumed', [refusedA, A], 'a', RESUME, { b: 'passed-over' }],
    ['all dismissed by a restart', [refusedA, A], 'b', clean('requested'), { a: 'requested', b: 'requested' }],
    ['not one that a later pass went on from', [stored('b', 2, { line: ['tip of a'] }), A], 'b', RESUME, {}],
    [
      'one that has moved since a pass went on from it',
      [stored('b', 2, { line: ['older'] }), A],
      'b',
      RESUME,
      { a: 'passed-over' },
    ],
    ['not one that the same pass left behind', [stored('b', 1, { id: 'a' }), A], 'b', RESUME, {}],
    ['not one that holds no work', [stored('b', 2, { empty: true }), A], 'a', RESUME, {}],
    [
      'dismissed by a restart under format 1',
      [stored('b', 2, { format: 1, start: 'requested' }), A],
      'b',
      RESUME,
      { a: 'requested' },
    ],
  ])('are %s', (_, all, judged, verdict, expected) => {
    expect(
      unusedCheckpoints(
        all,
        all.find(({ branch }) => branch === judged),
        verdict,
      ),
    ).toEqual(refusals(expected));
  });

  it('remember that no order would get one resumed', () => {
    const refused = unusedCheckpoints([A], A, { ...clean('base-diverged'), final: true });
    const later = stored('b', 2, { refused });
    expect(unusedCheckpoints([later, A], later, RESUME)).toEqual([
      { branch: 'a', reason: 'base-diverged', final: true },
    ]);
  });

  it('are reference, unless they were dismissed, are damaged or have landed', () => {
    const reasons = ['requested', 'malformed', 'already-landed', 'issue-changed', 'history-lost', 'passed-over'];
    expect(reasons.filter((reason) => isReference({ reason }))).toEqual(reasons.slice(3));
  });
});

it.each([
  ['ended with nothing saved', 'unfinished', { a: 'requested' }, true],
  ['was killed, or still runs', undefined, { a: 'requested' }, false],
  ['only refused that work', 'unfinished', { a: 'too-old' }, false],
  ['dismissed other work', 'unfinished', { older: 'requested' }, false],
])('whether a restart stands follows from its pass, which %s', (_, ending, reasons, stands) => {
  const latest = stored('b', 2, { empty: true, pass: { ending }, refused: refusals(reasons) });
  expect(restartStands(latest, stored('a', 1))).toBe(stands);
});

it.each([
  [[], false],
  [['deadline', 'publish-failed'], true],
  [['not-published'], true],
  [['publish-failed', 'no-new-work', 'never-ran'], true],
  [['publish-failed', 'deadline'], false],
  [['publish-failed', undefined], false],
  [['no-new-work'], false],
])('after passes that ended with %j, the work as it stands has passed a gate: %s', (causes, passed) => {
  expect(passedEarlierGate(causes.map((cause) => ({ cause })))).toBe(passed);
});
