import { branchName, isCheckpointBranch, markerMessage, markerName, parseBranch } from '../../src/format/marker.ts';

const ISSUE = { kind: 'issue', number: 7 };
const RUN = { id: '123', attempt: 2 };

describe('the marker', () => {
  it.each([ISSUE, { kind: 'pr', number: 7 }])('for a $kind skips CI and refers to nothing', (subject) => {
    const message = markerMessage('agent', subject);
    expect(message).toMatch(/^checkpoint\(agent\): INCOMPLETE — [^#\n]*\[skip ci\]\n$/);
    expect(markerName(message)).toBe('agent');
  });

  it.each([
    [
      'checkpoint(dev-lead): INCOMPLETE — partial work for issue #7 (stage timeout — unreviewed, do not merge)',
      'dev-lead',
    ],
    ['checkpoint(Agent): INCOMPLETE —', 'agent'],
    ['Revert "checkpoint(agent): INCOMPLETE — partial work"', undefined],
    ['checkpoint(agent): add a save button', undefined],
    ['checkpoint(): INCOMPLETE —', undefined],
  ])('in %j names %s', (subject, name) => {
    expect(markerName(subject)).toBe(name);
  });
});

describe('a branch name', () => {
  it.each([
    [ISSUE, 0, 'agent/issue-7-checkpoint-123-2'],
    [ISSUE, 1, 'agent/issue-7-checkpoint-123-2-2'],
    [{ kind: 'pr', number: 12 }, 0, 'agent/pr-12-checkpoint-123-2'],
  ])('for %j, after losing the branch %i times, is %s and is read back', (subject, fork, branch) => {
    expect(branchName('agent', subject, RUN, fork)).toBe(branch);
    expect(parseBranch(branch)).toEqual({ name: 'agent', subject, form: { is: 'ours' } });
    expect(isCheckpointBranch(branch)).toBe(true);
  });

  it.each([
    ['dev-lead/issue-7-20300102-0304', { is: 'dated', startedAt: Date.UTC(2030, 0, 2, 3, 4) }],
    ['dev-lead/issue-7-20301302-0304', { is: 'other' }],
    ['Dev-Lead/issue-7-checkpoint-ideas', { is: 'other' }],
  ])('%s has the form %j, and is not ours', (branch, form) => {
    expect(parseBranch(branch)).toEqual({ name: 'dev-lead', subject: ISSUE, form });
    expect(isCheckpointBranch(branch)).toBe(false);
  });

  it.each(['main', 'issue-7-a', 'agent/issue-7', 'agent/issue-07-a', 'agent/issue-7-$(id)'])(
    '%s belongs to no issue',
    (branch) => expect(parseBranch(branch)).toBeUndefined(),
  );
});
