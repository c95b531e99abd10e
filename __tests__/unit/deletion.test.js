import { DAY } from '../../src/core/duration.ts';
import { planDeletions, whyNotDeletable, whySwept } from '../../src/rules/finish/deletion.ts';
import { added, leftOut } from './work.js';

const at = (branch, more) => ({ branch, commit: `tip of ${branch}`, ...more });
const [RESUMED, REFUSED, EMPTY] = [at('resumed'), at('refused'), at('empty', { empty: true })];
const successor = (more) => ({ successor: at('own', { omissions: [], ...more }) });
const FACTS = {
  earlier: [RESUMED, REFUSED, EMPTY],
  superseded: RESUMED,
  restored: [added('src/a.js')],
  inherited: [],
  ...successor(),
  reachesResumed: true,
  own: [at('own')],
  abandoned: [],
  unpublished: [],
};
const plan = (ending, facts) => planDeletions(ending, { ...FACTS, ...facts });
const idle = (...earlier) => ({ earlier, superseded: undefined, restored: [], ...successor({ empty: true }) });

describe('the end of a pass deletes', () => {
  it.each([
    ['complete', 'everything, its own last', {}, 'resumed refused empty own'],
    ['published', 'no refused work', {}, 'resumed empty own'],
    ['published', 'no checkpoint that was resumed only in part', { superseded: undefined }, 'empty own'],
    ['unfinished', 'what its snapshot replaces', {}, 'resumed empty'],
    ['kept', 'what its snapshot replaces', {}, 'resumed empty'],
    ['unfinished', 'nothing without a confirmed snapshot', { successor: undefined, abandoned: [at('left')] }, ''],
    ['unfinished', 'no work that its snapshot does not reach', { reachesResumed: false }, 'empty'],
    ['unfinished', 'no work that its snapshot had to leave out', successor({ omissions: [leftOut('src')] }), 'empty'],
    [
      'unfinished',
      'the resumed work if only a new file was left out',
      successor({ omissions: [leftOut('b.bin')] }),
      'resumed empty',
    ],
    [
      'unfinished',
      'the resumed work if that lacked the same',
      { inherited: [leftOut('src')], ...successor({ omissions: [leftOut('src')] }) },
      'resumed empty',
    ],
    ['unfinished', 'the name that it moved away from', { abandoned: [at('left')] }, 'resumed empty left'],
    ['unfinished', 'no empty snapshot of its own, as that counts the pass', idle(EMPTY), 'empty'],
    ['nothing-to-do', 'its own empty snapshot', idle(EMPTY), 'empty own'],
    ['nothing-to-do', 'no empty snapshot that remembers what was ordered of other work', idle(REFUSED), ''],
  ])('when %s, %s', (ending, _, facts, removed) => {
    const { remove, keep } = plan(ending, facts);
    expect([remove.map(({ branch }) => branch).join(' '), keep]).toEqual([removed, []]);
  });

  it('each at the tip that it saw, and knows which are its own', () => {
    expect(plan('complete', { earlier: [EMPTY], abandoned: [at('left')] }).remove).toEqual([
      at('empty', { own: false }),
      at('left', { own: true }),
      at('own', { own: true }),
    ]);
  });

  it('not its own checkpoint while that holds edits from after the gate, and says so', () => {
    expect(plan('complete', { earlier: [RESUMED], unpublished: ['late.js'] })).toEqual({
      remove: [at('resumed', { own: false })],
      keep: [{ branch: 'own', why: expect.stringContaining('`late.js`') }],
    });
  });
});

describe('a checkpoint', () => {
  it("is deletable unless it holds someone else's commit or heads an open pull request", () => {
    expect(whyNotDeletable({ onlyOurCommits: true, headsOpenPullRequest: false })).toBeUndefined();
    expect(whyNotDeletable({ onlyOurCommits: false, headsOpenPullRequest: false })).toMatch("someone else's commit");
    expect(whyNotDeletable({ onlyOurCommits: true, headsOpenPullRequest: true })).toMatch('open pull request');
  });

  it.each([
    [true, 0, 'closed'],
    [false, 31, 'expired'],
    [false, 30, undefined],
  ])('with its issue closed: %s, at %i days of 30, is swept as %s', (closed, days, why) => {
    expect(whySwept(closed, days * DAY, 30 * DAY)).toBe(why);
  });
});
