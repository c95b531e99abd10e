import fc from 'fast-check';
import { foldJournal } from '../../src/format/journal.ts';
import { renderBriefing } from '../../src/report/briefing.ts';
import { renderNotice } from '../../src/report/notice/notice.ts';
import { known } from '../../src/core/fact.ts';
import { judgeWork } from '../../src/rules/gate.ts';
import { explain } from '../../src/core/problem.ts';
import { code } from '../../src/core/quote.ts';
import { decide } from '../../src/rules/start/verdict.ts';
import { HOSTILE, textOf } from './fuzzing.js';

const AT = '2030-05-01T12:00:00Z';
const COMMIT = 'a'.repeat(64);
const LOCATED = { branch: `agent/issue-7-${'a'.repeat(230)}`, commit: COMMIT, base: COMMIT, parkedWorkflows: true };

// Many short items fill each list's room to the brim; a few long ones test the cutting of each item.
const flood = fc
  .tuple(
    fc.oneof(textOf(HOSTILE, 4).filter(Boolean), fc.constantFrom('a', '`', '語', '@a', '##[')),
    fc.constantFrom([1, 1], [6, 5000], [60, 200], [500, 8]),
  )
  .map(([piece, [amount, length]]) => {
    const text = piece.repeat(Math.ceil(length / piece.length));
    return { text, texts: Array.from({ length: amount }, (_, index) => text + index) };
  });

// Clauses such as a verdict's detail arrive already quoted, so they are made here by the code that makes them.
function verdictOver({ text, texts }, resumed) {
  const trouble = resumed ? [] : texts;
  const movement = { commits: 9, overlap: trouble, conflicts: trouble.map((path) => ({ path, text: true })) };
  const values = {
    ...{ revert: undefined, surroundings: 'read', found: { ours: true, otherNames: texts }, running: false },
    ...{ editedByHand: true, flaw: undefined, blockers: trouble.map((one) => code(one)), unfinishedPasses: 0 },
    ...{ age: 1e12, issue: 'changed', settled: true, baseInTarget: true, landed: false, baseInCheckout: true },
    ...{ movements: [movement], overwrites: trouble },
  };
  const facts = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, known(value)]));
  if (!resumed) facts.landed = { is: 'unknown', why: explain(new Error(text)) };
  return decide(facts, { resume: 'force', 'max-age': 1000, 'max-passes': 5, 'base-policy': 'disjoint' });
}

const omissionsOf = (texts) => texts.flatMap((path) => ['secret', 'excluded'].map((reason) => ({ path, reason })));

const openingOver = ({ text, texts }, resumed) => ({
  ...{ id: 'pass', number: 500, at: Date.parse(AT), subject: { kind: 'pr', number: 7 }, name: 'agent', moved: 9 },
  verdict: verdictOver({ text, texts }, resumed),
  where: { kind: 'workflow', run: { id: '1', attempt: 1 }, webUrl: 'https://github.com/owner/repo' },
  checkpoint: { ...LOCATED, savedAt: 0 },
  ...{ target: text, triggerLabel: text, restored: texts, conflicts: texts, passedOver: texts, awaiting: texts },
  others: texts.map((branch) => ({ branch, name: branch })),
  omissions: omissionsOf(texts),
  history: texts.map((start, number) => ({ number, start, startedAt: AT })),
});

const closingOver = ({ text, texts }, ending) => ({
  ending,
  gate: judgeWork(
    { unsettled: [], substantial: true, openWork: [], newWork: true, weakened: texts.map((path) => ({ path })) },
    undefined,
    {},
  ),
  snapshot: { ...LOCATED, files: texts },
  publication: ending === 'complete' ? { branch: text, commit: COMMIT } : undefined,
  ...{ unsettled: [code(text)], hasSettledSnapshot: true, testsChanged: text, awaiting: texts },
  omissions: omissionsOf(texts),
  partialHeads: texts.map((branch) => ({ branch, commit: COMMIT, missing: texts })),
  threads: texts.map((path) => ({ id: path, path, result: 'earlier-pass', reopened: true })),
  notDeleted: texts.map((branch) => ({ branch, why: explain(new Error(text)) })),
});

function briefOver({ text, texts }, resumed) {
  const common = { text, evidence: text, pass: 1, at: AT, seq: 1 };
  const records = texts.flatMap((_, n) => [
    { ...common, type: 'note', id: `n${n}`, kind: ['next', 'advice', 'decision', 'external'][n % 4], origin: 'agent' },
    { ...common, type: 'note', id: `u${n}`, kind: 'instruction', origin: 'user' },
    { ...common, type: 'retraction', id: `n${n * 5}` },
    { ...common, type: 'task', id: `t${n}`, event: n % 2 ? 'start' : 'done' },
    { ...common, type: 'effect', id: `e${n}`, event: n % 2 ? 'begin' : 'done' },
  ]);
  return {
    opening: openingOver({ text, texts }, resumed),
    journal: foldJournal(records, 2),
    ...{ forgottenNotes: 1000, timeLeft: 1e7, subjects: texts, pinned: texts, targetPaths: texts },
    approvals: texts.map((path) => ({ path, state: 'stale' })),
    comments: texts.map((body, n) => ({ author: 'outsider', body, byMaintainer: n % 2 === 0 })),
    threads: texts.map((path, n) => ({ id: `T${n}`, path, anchor: { on: 'file' }, openedBy: 'linter', excerpt: text })),
  };
}

it('a notice fits in a comment and holds no mention, command or second marker, whatever it reports', () => {
  const ending = fc.constantFrom(undefined, 'unfinished', 'complete', 'kept');
  const property = fc.property(flood, fc.boolean(), ending, (input, resumed, ending) => {
    const warnings = input.texts.map((text) => explain(new Error(text)));
    const notice = renderNotice(openingOver(input, resumed), warnings, ending && closingOver(input, ending));
    expect(notice.length).toBeLessThanOrEqual(65_536);
    expect(notice.match(/@\w|##\[|^\s*::|<!--|-->/gm)).toEqual(['<!--', '-->']);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it('a briefing holds the whole task, at most 16,000 bytes more, and no workflow command', () => {
  const task = { title: 'Fix the parser', body: 'It drops the last line.\n'.repeat(2000) };
  const property = fc.property(flood, fc.boolean(), (input, resumed) => {
    const briefing = renderBriefing({ ...briefOver(input, resumed), task });
    expect(briefing.includes(task.title) && briefing.includes(task.body)).toBe(true);
    expect(Buffer.byteLength(briefing) - Buffer.byteLength(task.title + task.body)).toBeLessThanOrEqual(16_000);
    expect(briefing.match(/##\[|^\s*::/gm)).toBeNull();
    expect(briefing).toContain('`checkpoint done`');
  });
  fc.assert(property, { seed: 2, numRuns: 40 });
});

it('backticks in the task cannot inflate its fence', () => {
  const task = { title: 'Fix the parser', body: '`'.repeat(60_000) };
  const [input] = fc.sample(flood, { seed: 1, numRuns: 1 });
  expect(renderBriefing({ ...briefOver(input, true), task }).length).toBeLessThanOrEqual(76_000);
});
