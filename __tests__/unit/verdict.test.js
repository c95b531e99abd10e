import fc from 'fast-check';
import { DAY, HOUR } from '../../src/core/duration.ts';
import { derive, known, tryFact, NOT_APPLICABLE, valueOf } from '../../src/core/fact.ts';
import { Problem } from '../../src/core/problem.ts';
import { decide, needsHumanLabel, resumeMode } from '../../src/rules/start/verdict.ts';

const SAFE = {
  revert: undefined,
  surroundings: 'read',
  found: { ours: true, otherNames: [] },
  running: false,
  editedByHand: false,
  flaw: undefined,
  blockers: [],
  unfinishedPasses: 0,
  age: HOUR,
  issue: 'same',
  settled: true,
  baseInTarget: true,
  landed: false,
  movements: [],
  baseInCheckout: true,
  overwrites: [],
};
const POLICY = { resume: 'auto', 'max-age': 7 * DAY, 'max-passes': 5, 'base-policy': 'disjoint', automatic: true };
const UNKNOWN = { is: 'unknown', why: 'could not ask' };

const facts = (values) => Object.fromEntries(Object.entries({ ...SAFE, ...values }).map(([k, v]) => [k, known(v)]));
const judge = (values, policy) => decide(facts(values), { ...POLICY, ...policy });
const moved = (more) => ({ commits: 3, overlap: [], conflicts: [], ...more });
const clash = (text) => moved({ overlap: ['a.js'], conflicts: [{ path: 'a.js', text }] });

// In order of precedence: the reason, its verdict, the facts that raise it, and what its detail must say.
const ROWS = [
  ['mid-revert', 'clean', { revert: { id: 'abcdef012', parent: 'b', good: 'c' } }, '`abcdef0`'],
  ['no-checkpoint', 'clean', { found: { ours: false, otherNames: [] } }, 'no saved work'],
  ['other-name', 'clean', { found: { ours: false, otherNames: ['dev-lead'] } }, '`dev-lead`'],
  ['pass-running', 'stop', { running: true }, 'still working'],
  ['requested', 'clean', {}, 'requested'],
  ['edited-by-hand', 'clean', { editedByHand: true }, 'committed on top'],
  ['malformed', 'clean', { flaw: 'its digest differs' }, 'its digest differs'],
  ['blocked', 'stop', { blockers: ['an approval is awaited'] }, 'an approval is awaited'],
  ['pass-limit', 'stop', { unfinishedPasses: 5 }, '5 passes'],
  ['too-old', 'clean', { age: 9 * DAY + 3 * HOUR }, /9 days 3 hours.*7 days/],
  ['issue-changed', 'clean', { issue: 'changed' }, 'edited'],
  ['unsettled', 'clean', { settled: false }, 'in the middle'],
  ['base-diverged', 'clean', { baseInTarget: false }, 'no longer'],
  ['already-landed', 'clean', { landed: true }, 'already holds'],
  ['conflict', 'clean', { movements: [clash(true)] }, '`a.js`'],
  ['base-moved', 'clean', { movements: [moved({ overlap: ['b.js'] })] }, /`b.js`.*`base-policy: disjoint`/],
  ['checkout-behind', 'clean', { baseInCheckout: false }, 'older'],
  ['workspace-dirty', 'clean', { overwrites: ['c.js'] }, '`c.js`'],
].map(([reason, verdict, values, says]) => ({ reason, verdict, values, says }));
const FORCEABLE = ['edited-by-hand', 'too-old', 'issue-changed'];

/** Where two rows read the same fact, the earlier row's value stands. */
function scene(rows, force) {
  const requested = rows.some(({ reason }) => reason === 'requested');
  const resume = requested ? 'never' : force ? 'force' : 'auto';
  return {
    facts: facts(Object.assign({}, ...rows.map(({ values }) => values).reverse())),
    policy: { ...POLICY, resume },
    standing: rows.filter(({ reason }) => resume !== 'force' || !FORCEABLE.includes(reason)),
  };
}

describe('the verdict', () => {
  it('resumes when nothing is wrong, and reports every check as passed', () => {
    const { checks, ...verdict } = judge({});
    expect(verdict).toEqual({ verdict: 'resume', reason: 'safe', detail: '' });
    const reasons = ROWS.map(({ reason }) => reason).toSpliced(1, 0, 'evaluation-failed');
    expect(checks).toEqual(reasons.map((reason) => ({ reason, result: 'passed' })));
  });

  it.each(ROWS)('is $verdict for $reason, and says why', (row) => {
    const { facts, policy } = scene([row]);
    const { verdict, reason, detail } = decide(facts, policy);
    expect([verdict, reason]).toEqual([row.verdict, row.reason]);
    expect(detail).toMatch(row.says);
  });

  it.each(Object.keys(SAFE))('is a clean start, even if forced, when the fact %s is missing', (name) => {
    const without = (fact) => decide({ ...facts({}), [name]: fact }, { ...POLICY, resume: 'force' });
    expect(without(UNKNOWN)).toMatchObject({ verdict: 'clean', reason: 'evaluation-failed', detail: 'could not ask' });
    expect(without(NOT_APPLICABLE)).toMatchObject({ verdict: 'clean', reason: 'evaluation-failed' });
    expect(without(NOT_APPLICABLE).detail).toMatch('could not check');
    expect(without(NOT_APPLICABLE).checks).toContainEqual({ reason: expect.any(String), result: 'skipped' });
  });

  it.each([
    ['work exactly as old as the limit', { age: 7 * DAY }, {}, 'safe'],
    ['work a moment older', { age: 7 * DAY + 1 }, {}, 'too-old'],
    ['one pass short of the limit', { unfinishedPasses: 4 }, {}, 'safe'],
    ["a person's dispatch past the limit", { unfinishedPasses: 9 }, { automatic: false }, 'safe'],
    ['our checkpoint beside one of another name', { found: { ours: true, otherNames: ['other'] } }, {}, 'safe'],
    ['an issue whose earlier text is unrecorded', { issue: 'unrecorded' }, {}, 'issue-changed'],
  ])('judges %s', (_, values, policy, reason) => {
    expect(judge(values, policy).reason).toBe(reason);
  });

  it.each([
    ['has not moved', moved({ commits: 0 }), 'safe safe safe safe'],
    ['changed other files', moved(), 'base-moved safe safe safe'],
    ["changed the work's files", moved({ overlap: ['a.js'] }), 'base-moved base-moved safe safe'],
    ['conflicts in text', clash(true), 'conflict conflict conflict safe'],
    ['conflicts in another way', clash(false), 'conflict conflict conflict conflict'],
  ])('applies exact, disjoint, merge and resolve when the target or the checkout %s', (_, movement, expected) => {
    const movements = [moved({ commits: 0 }), movement];
    for (const order of [movements, movements.toReversed()]) {
      const reason = (policy) => judge({ movements: order }, { 'base-policy': policy }).reason;
      expect(['exact', 'disjoint', 'merge', 'resolve'].map(reason).join(' ')).toBe(expected);
    }
  });

  it('does not blame another name when there is no checkpoint at all', () => {
    const { checks } = judge({ found: { ours: false, otherNames: [] } });
    expect(checks).toContainEqual({ reason: 'other-name', result: 'passed' });
  });

  it('counts the commits that exact does not allow', () => {
    expect(judge({ movements: [moved()] }, { 'base-policy': 'exact' }).detail).toMatch('3 commits');
  });

  it.each(ROWS.filter(({ reason }) => FORCEABLE.includes(reason)))('says that force overrode $reason', (row) => {
    const forced = judge(row.values, { resume: 'force' });
    expect(forced).toMatchObject({ verdict: 'resume', reason: 'forced', detail: expect.stringMatching(row.says) });
    expect(forced.checks).toContainEqual({ reason: row.reason, result: 'overridden', detail: forced.detail });
  });

  const scenes = fc.tuple(fc.subarray(ROWS, { maxLength: 5 }), fc.boolean()).map((drawn) => scene(...drawn));

  it('gives the first row that applies as the reason', () => {
    const property = fc.property(scenes, ({ facts, policy, standing: [first] }) => {
      const expected = first ? { verdict: first.verdict, reason: first.reason } : { verdict: 'resume' };
      expect(decide(facts, policy)).toMatchObject(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it('never resumes with an unknown fact or a failed check that was not overridden', () => {
    const doubts = fc.subarray(Object.keys(SAFE), { maxLength: 2 });
    const property = fc.property(scenes, doubts, ({ facts, policy, standing }, unknown) => {
      const { verdict } = decide({ ...facts, ...Object.fromEntries(unknown.map((name) => [name, UNKNOWN])) }, policy);
      expect(verdict === 'resume').toBe(standing.length + unknown.length === 0);
    });
    fc.assert(property, { seed: 2, numRuns: 1000 });
  });
});

describe('labels', () => {
  it.each([
    ['auto', ['bug', 'other:restart'], 'auto'],
    ['never', [], 'never'],
    ['force', ['Agent:Restart'], 'never'],
    ['never', ['agent:resume'], 'force'],
    ['auto', ['agent:resume', 'agent:restart'], 'never'],
  ])('turn resume: %s with %j into %s', (input, labels, mode) => {
    expect(resumeMode(input, 'agent', labels)).toBe(mode);
  });

  it("ask for a person under the pipeline's name", () => {
    expect(needsHumanLabel('dev-lead')).toBe('dev-lead:needs-human');
  });
});

describe('a fact', () => {
  it('is known when it can be found', async () => {
    expect(valueOf(await tryFact('count', async () => 0))).toBe(0);
  });

  it.each([
    [new Problem('give it `issues: read`'), 'give it `issues: read`'],
    [new Error('<b>502</b>'), '`<b>502</b>`'],
    ['reset', '`reset`'],
  ])('is unknown after %s, with outside text quoted', async (error, why) => {
    const fact = await tryFact('read the issue', () => Promise.reject(error));
    expect(fact).toEqual({ is: 'unknown', why: `could not read the issue: ${why}` });
    expect(valueOf(fact)).toBeUndefined();
  });

  it('is as uncertain as the fact that it follows from', () => {
    const doubled = [known(2), UNKNOWN, NOT_APPLICABLE].map((fact) => derive(fact, (value) => known(value * 2)));
    expect(doubled).toEqual([known(4), UNKNOWN, NOT_APPLICABLE]);
  });
});
