import { deadlineOf, minutesLeft, nearMiss } from '../../src/rules/budget.ts';
import { DAY, MINUTE } from '../../src/core/duration.ts';
import { chooseEnding, headStatus, whyChainStops } from '../../src/rules/finish/ending.ts';

const EVERY_PASS = ['agentFailed', 'restored', 'changed', 'openWork', 'published'].reduce(
  (passes, fact) => passes.flatMap((pass) => [true, false].map((value) => ({ ...pass, [fact]: value }))),
  ['none', 'open', 'closed'].map((gate) => ({ gate })),
);

describe('the ending', () => {
  const ungated = { agentFailed: false, gate: 'none' };
  const idle = { ...ungated, restored: false, changed: false };

  it.each(
    [
      ['unfinished', 'the agent failed', { agentFailed: true }],
      ['unfinished', 'a gate closed', { gate: 'closed' }],
      ['complete', 'sealed work is published', { agentFailed: false, gate: 'open', published: true }],
      ['kept', 'sealed work is not seen published', { agentFailed: false, gate: 'open', published: false }],
      ['published', 'new work went out with no gate', { ...ungated, changed: true, published: true }],
      ['kept', 'new work is not seen published', { ...ungated, changed: true, published: false }],
      ['kept', 'restored work is not seen published', { ...ungated, restored: true, published: false }],
      ['kept', 'only the journal holds something', { ...idle, openWork: true }],
      ['nothing-to-do', 'nothing was restored or changed', { ...idle, openWork: false }],
      ['unfinished', 'only restored work went out', { ...idle, restored: true, published: true }, true],
    ].map(([ending, when, given, failsJob]) => ({ ending, when, given, failsJob })),
  )('is $ending when $when, whatever else holds', ({ ending, given, failsJob }) => {
    const passes = EVERY_PASS.filter((pass) => Object.entries(given).every(([fact, value]) => pass[fact] === value));
    expect(passes).not.toEqual([]);
    for (const pass of passes) expect({ pass, ...chooseEnding(pass) }).toEqual({ pass, ending, failsJob });
  });

  it.each([
    ['complete', 'success'],
    ['unfinished', 'failure'],
    ['published', undefined],
    ['kept', undefined],
  ])('%s gives a pushed head the status %s, and failure if it lacks work', (ending, status) => {
    expect([headStatus(ending, true), headStatus(ending, false)]).toEqual([status, 'failure']);
  });
});

describe('automatic continuation', () => {
  const PROGRESS = {
    outcome: 'failure',
    saved: true,
    savedNewWork: true,
    awaitsApproval: false,
    unfinishedPasses: 4,
    maxPasses: 5,
  };

  it('goes on after a pass that saved new work within the limit', () => {
    expect(whyChainStops(PROGRESS)).toBeUndefined();
  });

  it.each([
    [{ outcome: 'cancelled' }, 'cancelled'],
    [{ issueClosed: true }, '`issue-closed`'],
    [{ cause: 'usage-limit' }, 'usage limit'],
    [{ cause: 'auth-failed' }, 'key was refused'],
    [{ saved: false }, 'could not be saved'],
    [{ awaitsApproval: true }, 'approval'],
    [{ savedNewWork: false }, 'no new work'],
    [{ unfinishedPasses: 5 }, /5 passes.*max-passes/],
  ])('stops given %j', (facts, says) => {
    expect(whyChainStops({ ...PROGRESS, ...facts })).toMatch(says);
  });
});

describe('the budget', () => {
  it.each([
    [50, 2, 48],
    [3, 2, 1.5],
    [10, 0, 10],
  ])('of %d minutes with %d in reserve gives the agent %d', (budget, reserve, minutes) => {
    expect(deadlineOf(1000, budget * MINUTE, reserve * MINUTE)).toBe(1000 + minutes * MINUTE);
  });

  it('when absent gives no deadline, 360 minutes and no near miss', () => {
    expect(deadlineOf(1000, undefined, MINUTE)).toBeUndefined();
    expect(minutesLeft(undefined, 1000)).toBe(360);
    expect(nearMiss(DAY, undefined)).toBeUndefined();
  });

  it('leaves whole minutes, and at least one', () => {
    expect([47.9, 0.5, -3].map((minutes) => minutesLeft(DAY + minutes * MINUTE, DAY))).toEqual([47, 1, 1]);
  });

  it('is nearly missed only over 80%', () => {
    expect([800, 801, 950].map((used) => nearMiss(used, 1000))).toEqual([undefined, 81, 95]);
  });
});
