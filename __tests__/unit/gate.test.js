import fc from 'fast-check';
import { addsConflictMarkers, agentFailure, GATE_REASONS, judgeAgent, judgeWork } from '../../src/rules/gate.ts';
import { guardFindings } from '../../src/rules/maintain/guard.ts';
import { describeStandingRevert, isTempSubject, namedGoodCommit } from '../../src/rules/temp-commit.ts';

const FINISHED = {
  outcome: 'success',
  pastDeadline: false,
  endedItself: false,
  claim: { threads: [] },
  closedDuringPass: false,
  unsettled: [],
  missing: [],
  substantial: true,
  openWork: [],
  newWork: true,
  resumed: true,
  weakened: [],
  'require-claim': true,
  'require-new-work': true,
};
const weakened = [{ path: 'a.test.js', test: 'adds', how: 'skipped' }];

function gate(more) {
  const pass = { ...FINISHED, ...more };
  return judgeAgent(pass, pass.claim, pass) ?? judgeWork(pass, pass.claim, pass);
}

describe('the gate', () => {
  const ROWS = [
    ['agent-failed', { outcome: 'failure' }, 'failed'],
    ['no-claim', { claim: undefined }, /checkpoint done.*Bash\(checkpoint:\*\)/],
    ['issue-closed', { closedDuringPass: true }, 'closed while'],
    ['unsettled', { unsettled: ['a rebase is under way'] }, 'a rebase is under way'],
    ['missing-work', { missing: [{ path: 'a.bin', reason: 'too-large' }] }, /`a.bin`.*50 MB.*--without PATH/],
    ['empty-diff', { substantial: false }, 'whitespace'],
    ['open-work', { openWork: ['a task is running'] }, 'a task is running'],
    ['no-new-work', { newWork: false }, 'changed nothing itself'],
    ['tests-weakened', { weakened }, /adds.*skipped.*a\.test\.js.*--tests-changed/],
  ];

  it.each([
    ['a finished pass', {}],
    ['a pass with no claim when none is required', { claim: undefined, 'require-claim': false }],
    ['weakened tests that the claim explains', { weakened, claim: { threads: [], testsChanged: 'obsolete' } }],
  ])('opens for %s', (_, pass) => {
    expect(gate(pass)).toBeUndefined();
  });

  it.each(ROWS)('closes with %s, and says why', (reason, pass, says) => {
    expect(gate(pass)).toEqual({ reason, detail: expect.stringMatching(says) });
  });

  it('has a row here for every reason that needs neither a pass nor a command', () => {
    expect(['complete', 'no-pass', ...ROWS.map(([reason]) => reason), 'verify-failed']).toEqual(
      Object.keys(GATE_REASONS),
    );
  });

  it.each([
    ['nested-repository', 'delete its `.git`'],
    ['worktree', '`git worktree remove`'],
    ['submodule-edits', 'commit and push them there'],
    ['secret', 'write it again, with no secret in it'],
    ['secret-name', 'write it again, with no secret in it'],
  ])('tells the agent how to mend work that is missing as %s', (reason, remedy) => {
    expect(gate({ missing: [{ path: 'web', reason }] }).detail).toContain(remedy);
  });

  it('names ten missing paths, and counts the rest', () => {
    const missing = Array.from({ length: 12 }, (_, index) => ({ path: `file-${index}`, reason: 'unreadable' }));
    expect(gate({ missing }).detail).toMatch(/`file-9`[^`]*\(and 2 more\)/);
  });

  it('gives the first row that applies as the reason', () => {
    const property = fc.property(fc.subarray(ROWS), (rows) => {
      expect(gate(Object.assign({}, ...rows.map(([, pass]) => pass)))?.reason).toBe(rows[0]?.[0]);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  describe('for a pass that changed nothing itself', () => {
    const excused = { newWork: false, 'require-new-work': false, verify: 'npm test' };

    it.each([
      ['under require-new-work: false', {}],
      [
        'with no claim where none is required, if it was accepted after an earlier gate opened',
        { 'require-new-work': true, accepted: 'passed', claim: undefined, 'require-claim': false },
      ],
      ['when a maintainer has accepted the work', { 'require-new-work': true, accepted: 'unpassed' }],
      [
        'with no verify command, if an earlier gate opened on the accepted work',
        { verify: undefined, accepted: 'passed' },
      ],
    ])('opens %s', (_, pass) => {
      expect(gate({ ...excused, ...pass })).toBeUndefined();
    });

    it.each([
      ['new work is required', { 'require-new-work': true }, '`/checkpoint accept`'],
      ['it resumed nothing', { resumed: false, accepted: 'passed' }, 'only a resumed pass'],
      ['it made no claim, though none is required', { claim: undefined, 'require-claim': false }, 'checkpoint done'],
      ['nothing verifies it', { verify: undefined, accepted: 'unpassed' }, '`verify`'],
    ])('stays closed when %s', (_, pass, says) => {
      expect(gate({ ...excused, ...pass })).toEqual({ reason: 'no-new-work', detail: expect.stringContaining(says) });
    });

    it('stays closed when its checkpoint left work out, accepted or not', () => {
      const missing = [{ path: 'a.bin', reason: 'too-large' }];
      expect(gate({ ...excused, accepted: 'passed', missing }).reason).toBe('missing-work');
    });
  });
});

describe('an agent', () => {
  const exited = (code) => ({ state: 'exited', code });

  it.each([
    [
      { run: { state: 'never-ran' }, outcome: 'failure' },
      { cause: 'never-ran', says: 'never ran' },
    ],
    [
      { run: { state: 'deadline' }, endedItself: true },
      { cause: 'deadline', says: 'time budget' },
    ],
    [{ pastDeadline: true }, { cause: 'deadline', says: 'time budget' }],
    [{ outcome: 'cancelled' }, { cause: 'cancelled', says: 'cancelled', byJob: true }],
    [{ run: exited(3) }, { cause: 'failed', says: 'code 3' }],
    [{ run: { state: 'lost' } }, { cause: 'failed', says: 'interrupted' }],
    [{ run: { state: 'interrupted' } }, { cause: 'failed', says: 'interrupted' }],
    [{ outcome: 'skipped' }, { cause: 'failed', says: 'skipped' }],
    [
      { outcome: 'failure', run: exited(0) },
      { cause: 'failed', says: 'failed', byJob: true },
    ],
  ])('has failed given %j', (facts, { cause, says, byJob }) => {
    expect(agentFailure({ ...FINISHED, ...facts })).toEqual({ cause, why: expect.stringContaining(says), byJob });
  });

  it.each([
    { run: exited(0), pastDeadline: true },
    { pastDeadline: true, endedItself: true },
    { run: { state: 'running' } },
  ])('has not failed given %j', (facts) => {
    expect(agentFailure({ ...FINISHED, ...facts })).toBeUndefined();
  });
});

describe('a change of content', () => {
  const [OURS, THEIRS] = [`${'<'.repeat(7)} HEAD\n`, `${'>'.repeat(7)} main\n`];
  const conflict = `${OURS}a\n=======\nb\n${THEIRS}`;

  it.each([
    ['a conflict', 'a\n', conflict, true],
    ['a leftover opening marker', '', OURS, true],
    ['a leftover closing marker with no label', '', `${'>'.repeat(7)}\r\n`, true],
    ['a second conflict', conflict, conflict + conflict, true],
    ['markers that were there before', conflict, `c\n${conflict}`, false],
    ["a heading's underline", '', 'Title\n=======\n', false],
    ['longer or indented runs', '', `<${OURS} ${THEIRS}`, false],
  ])('is checked for new conflict markers: %s', (_, before, after, expected) => {
    expect(addsConflictMarkers(before, after)).toBe(expected);
  });
});

describe('the guard', () => {
  const SOUND = { markerCommits: [], hasManifest: false, reverts: [], failingStatuses: [], substantial: true };
  const ROWS = [
    ['marker-commit', { markerCommits: ['0123456789'] }, '`0123456`'],
    ['manifest', { hasManifest: true }, '.checkpoint/checkpoint.json'],
    ['mid-revert', { reverts: [{ id: 'abcdef012', parent: 'b' }] }, '`abcdef0`'],
    ['failing-status', { failingStatuses: ['checkpoint/agent'] }, '`checkpoint/agent`'],
    ['empty-diff', { substantial: false }, 'no net change'],
  ];

  it('finds nothing in a sound head', () => {
    expect(guardFindings(SOUND)).toEqual([]);
  });

  it.each(ROWS)('finds %s, and names it', (reason, head, says) => {
    expect(guardFindings({ ...SOUND, ...head })).toEqual([{ reason, detail: expect.stringContaining(says) }]);
  });

  it('reports every finding, not only the first', () => {
    const findings = guardFindings(Object.assign({}, ...ROWS.map(([, head]) => head)));
    expect(findings.map(({ reason }) => reason)).toEqual(ROWS.map(([reason]) => reason));
  });
});

describe('a temporary revert', () => {
  const subject = (good) =>
    `TEMP: revert 1111111 to prove regression tests fail — MUST be reverted before merge, see ${good}`;

  it.each([
    [subject('ABCDEF0'), true, 'abcdef0'],
    [subject('a'.repeat(64)), true, 'a'.repeat(64)],
    [subject('abc'), true, undefined],
    [subject('the log'), true, undefined],
    ['TEMP: try without the cache', true, undefined],
    [`Revert "${subject('abcdef0')}"`, false, undefined],
    ['TEMPLATE: add one', false, undefined],
  ])('is read from the subject %j', (text, isTemp, good) => {
    expect([isTempSubject(text), namedGoodCommit(text)]).toEqual([isTemp, good]);
  });

  it('names the good commit, or else asks for a person', () => {
    expect(describeStandingRevert({ id: 'aaaaaaaa', good: 'bbbbbbbb' })).toMatch(/`a{7}`.*`b{7}`/);
    expect(describeStandingRevert({ id: 'aaaaaaaa' })).toMatch('a person must check');
  });
});
