import { approvalCommands, approvalState } from '../../src/rules/agent/approval.ts';
import { code } from '../../src/core/quote.ts';

const APPROVE = '/checkpoint approve plan.md';

describe('an approval command', () => {
  it.each([
    APPROVE,
    'Looks right.\r\n  /Checkpoint  APPROVE  ./plan.md \r\nThanks',
    '/checkpoint approve `plan.md`',
    '/checkpoint approve “plan.md”',
    `\`\`\`\nan example\n\`\`\`\n${APPROVE}`,
  ])('is read from %j', (body) => {
    expect(approvalCommands(body)).toEqual([{ decision: 'approved', path: 'plan.md' }]);
  });

  it.each([
    `> ${APPROVE}`,
    `    ${APPROVE}`,
    `\`\`\`text\n${APPROVE}\n\`\`\``,
    `~~~\n${APPROVE}`,
    `~~~~\n~~~\n${APPROVE}`,
    `~~~\n\`\`\`\n${APPROVE}`,
    `<!--\n${APPROVE}\n-->`,
    `Do not ${APPROVE}`,
    `\`${APPROVE}\``,
    '/checkpoint approve',
    '/checkpoint approved plan.md',
  ])('is not read from %j', (body) => {
    expect(approvalCommands(body)).toEqual([]);
  });

  it('can share a comment with others', () => {
    expect(approvalCommands(`${APPROVE}\n/checkpoint reject my notes.md`)).toEqual([
      { decision: 'approved', path: 'plan.md' },
      { decision: 'rejected', path: 'my notes.md' },
    ]);
  });

  it('can be copied from a notice, invisible breaks and all', () => {
    const copied = code('/checkpoint approve @types/plan.md').slice(1, -1);
    expect(approvalCommands(copied)).toEqual([{ decision: 'approved', path: '@types/plan.md' }]);
  });
});

describe('an approval request', () => {
  const request = { path: 'plan.md', sha256: 'asked' };
  const [yes, no] = ['approved', 'rejected'].map((decision) => ({ ...request, decision, by: 'maintainer' }));

  it.each([
    ['awaiting', 'the file merely exists', 'asked', []],
    ['awaiting', 'another file was approved', 'asked', [{ ...yes, path: 'other.md' }]],
    ['awaiting', 'another version was approved', 'asked', [{ ...yes, sha256: 'older' }]],
    ['approved', 'the last word is yes', 'asked', [no, yes]],
    ['rejected', 'the last word is no', 'asked', [yes, no]],
    ['stale', 'the approved file changed', 'edited', [yes]],
    ['stale', 'the approved file is gone', undefined, [yes]],
    ['stale', 'the file is gone before any answer', undefined, []],
    ['stale', 'the rejected file changed', 'edited', [no]],
    ['withdrawn', 'the rejected file is gone', undefined, [no]],
  ])('is %s when %s', (state, _, current, decisions) => {
    expect(approvalState(request, current, decisions)).toBe(state);
  });
});
