import { known } from '../../src/core/fact.ts';
import { LIMITS } from '../../src/core/limits.ts';
import { quoteError } from '../../src/core/problem.ts';
import { code } from '../../src/core/quote.ts';
import { foldJournal } from '../../src/format/journal.ts';
import { renderBriefing } from '../../src/report/briefing.ts';
import { renderNotice } from '../../src/report/notice/notice.ts';
import { whyStopped } from '../../src/rules/finish/causes.ts';
import { judgeWork } from '../../src/rules/gate.ts';
import { decide } from '../../src/rules/start/verdict.ts';
import { HOSTILE } from './fuzzing.js';

const AT = '2030-05-01T12:00:00Z';
const COMMIT = 'a'.repeat(64);
const BRANCH = `refs/checkpoints/${'a'.repeat(36)}/issue-1000000-checkpoint-${'1'.repeat(20)}-10-2`;
const LOCATED = { branch: BRANCH, commit: COMMIT, base: COMMIT, parkedWorkflows: true };
const WEB = `https://github.com/${'o'.repeat(39)}/${'r'.repeat(100)}`;

// Many short items fill each list's room to the brim; a few long ones test the cutting of each item.
const SHAPES = [
  [12, 5000],
  [100, 100],
];
// Quoting lengthens each of these in another way.
const PIECES = ['a', '`', '語', '@a##[\n::', '\b', HOSTILE.join('')];
const FLOODS = PIECES.flatMap((piece) =>
  SHAPES.map(([amount, length]) => {
    const text = piece.repeat(Math.ceil(length / piece.length));
    const output = piece.repeat(Math.floor(LIMITS.verifyOutputBytes / Buffer.byteLength(piece)));
    const name = `${amount} texts of ${length} × ${JSON.stringify(piece.slice(0, 4))}`;
    return { name, text, output, texts: Array.from({ length: amount }, (_, index) => text + index) };
  }),
);

// Clauses such as a verdict's detail arrive already quoted, so they are made here by the code that makes them.
function verdictOver({ text, texts }, resumed) {
  const movement = { commits: 9, overlap: texts, conflicts: texts.map((path) => ({ path, text: true })) };
  const values = {
    ...{ allowed: true, revert: undefined, surroundings: 'read', found: { ours: true, otherNames: texts } },
    ...{ running: false, editedByHand: true, flaw: undefined, blockers: [], unfinishedPasses: 0, historyLost: false },
    ...{ age: 1e12, issue: 'changed', settled: true, baseInTarget: true, landed: false, baseInCheckout: true },
    ...{ movements: [movement], overwrites: resumed ? [] : texts },
  };
  const facts = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, known(value)]));
  if (!resumed) facts.landed = { is: 'unknown', why: quoteError(text) };
  return decide(facts, { resume: 'ordered', 'max-age': 1000, 'max-passes': 5, 'base-policy': 'disjoint' });
}

const omissionsOf = (texts) => texts.flatMap((path) => ['secret', 'excluded'].map((reason) => ({ path, reason })));
const referenceOf = ({ texts }) =>
  texts.slice(0, LIMITS.referencePieces).map((origin, n) => ({
    ...{ name: `piece-${n}`, kind: ['stash', 'vanished', 'checkpoint'][n % 3], origin: n % 3 === 1 ? COMMIT : origin },
    ...{ pass: 500, files: 20_000, paths: texts.slice(0, 5), bytes: 2e7, blob: COMMIT },
  }));

const openingOver = ({ text, texts }, resumed) => ({
  ...{ id: 'pass', number: 500, at: Date.parse(AT), subject: { kind: 'pr', number: 7 }, name: 'agent', moved: 9 },
  verdict: verdictOver({ text, texts }, resumed),
  where: { kind: 'workflow', run: { id: '1', attempt: 1 }, webUrl: WEB, runUrl: `${WEB}/actions/runs/1` },
  checkpoint: { ...LOCATED, savedAt: 0 },
  ...{ target: text, triggerLabel: text.slice(0, 50), restored: texts, conflicts: texts, passedOver: texts },
  ...{ others: texts, unmarked: texts, awaiting: texts, closed: true, budget: 1e7, refused: BRANCH },
  orders: { start: { verb: 'resume', by: text }, accept: { by: text } },
  unused: texts.map((_, n) => ({ branch: BRANCH + n, reason: 'issue-changed' })),
  commits: { kept: 100, folded: 100, merged: true },
  omissions: omissionsOf(texts),
  history: texts.map((cause, number) => ({ number, cause, ending: 'unfinished', used: 3000 })),
});

function stoppedOver({ text, texts, output }, reason) {
  const missing = texts.map((path) => ({ path, reason: 'encrypted' }));
  const verifyFailed = { reason, detail: `\`verify\` (${code(text)}) exited with code 1`, output };
  const gate = reason === 'missing-work' ? judgeWork({ unsettled: [], missing }) : verifyFailed;
  return whyStopped('unfinished', { gate });
}

function closingOver(flood, end) {
  const { text, texts } = flood;
  const complete = end === 'complete';
  const changes = texts.map((path) => ({ path }));
  const omissions = omissionsOf(texts);
  return {
    ending: complete ? end : 'unfinished',
    stopped: complete ? undefined : stoppedOver(flood, end),
    snapshot: complete ? undefined : { ...LOCATED, changes, omissions, encrypted: [], reference: referenceOf(flood) },
    publication: complete ? { branch: text, commit: COMMIT } : undefined,
    ...{ unsettled: [code(text)], hasSettledSnapshot: true, testsChanged: text, takenFrom: text, omissions },
    ...{ awaiting: texts, deleted: texts.slice(0, 6), raced: texts, issue: { edited: true }, labelStays: true },
    toReview: { unchecked: texts, runnerConfig: texts },
    partialHeads: texts.map((branch) => ({ branch, commit: COMMIT, missing: texts })),
    threads: texts.map((path, n) => ({ id: `PRRT_${n}`, path, result: 'earlier-pass', reopened: true })),
    notDeleted: texts.map((branch) => ({ branch, why: quoteError(text) })),
    chain: { dispatched: false, why: quoteError(text), needsHuman: true },
    usage: { tokens: { input: 1e9, output: 1e9 }, cost: 1000 },
  };
}

function journalOver({ text, texts }) {
  const common = { text, evidence: text, pass: 1, at: AT, seq: 1 };
  const kinds = ['next', 'advice', 'question', 'external'];
  const records = texts.flatMap((_, n) => [
    { ...common, type: 'note', id: `n${n}`, kind: kinds[n % kinds.length], origin: 'agent' },
    { ...common, type: 'note', id: `u${n}`, kind: 'instruction', origin: 'user' },
    { ...common, type: 'retraction', id: `n${n * 5}` },
    { ...common, type: 'task', id: `t${n}`, event: n % 2 ? 'start' : 'done' },
    { ...common, type: 'effect', id: `e${n}`, event: n % 2 ? 'begin' : 'done' },
  ]);
  return foldJournal(records, 2);
}

function briefOver(flood, resumed) {
  const { text, texts } = flood;
  const pass = { number: 499, ending: 'unfinished', cause: 'verify-failed' };
  const comments = [
    { author: 'linter', body: text },
    { author: 'maintainer', body: text },
  ];
  return {
    opening: openingOver(flood, resumed),
    journal: journalOver(flood),
    earlier: ['verify-failed', 'missing-work'].map((reason) => ({ pass, stopped: stoppedOver(flood, reason) })),
    reference: referenceOf(flood),
    policy: { verify: text, 'require-claim': true, 'require-new-work': true },
    ...{
      forgottenNotes: 1000,
      timeLeft: 1e7,
      subjects: texts,
      pinned: texts,
      decrypted: texts.slice(texts.length / 2),
      targetPaths: texts,
    },
    approvals: texts.map((path) => ({ path, state: 'stale' })),
    comments: texts.map((body, n) => ({ author: 'someone', body, byMaintainer: n % 2 === 0 })),
    threads: texts.map((path, n) => ({
      id: `PRRT_${n}`,
      path,
      anchor: { on: 'file' },
      openedBy: 'linter',
      excerpt: text,
      comments,
    })),
  };
}

describe.each(FLOODS)('with every part full of $name', (flood) => {
  it('a notice fits in a comment, keeps its advice, and holds no mention, command or second marker', () => {
    const warnings = flood.texts.map(quoteError);
    const progress = { used: 1e7, journal: journalOver(flood), movedToRefs: quoteError(flood.text) };
    for (const end of [undefined, 'verify-failed', 'missing-work', 'complete']) {
      const closing = end && closingOver(flood, end);
      const notice = renderNotice(openingOver(flood, end === 'verify-failed'), warnings, { progress, closing });
      expect(notice.length).toBeLessThanOrEqual(LIMITS.commentCharacters);
      expect(notice.match(/^\*\*Next:|@\w|##\[|^\s*::|<!--|-->/gm)).toEqual(['**Next:', '<!--', '-->']);
    }
  });

  it("a briefing's file holds the whole task, its output fits in a variable, and neither has a workflow command", () => {
    const task = { title: 'Fix the parser', body: '語'.repeat(65_536) };
    const brief = { ...briefOver(flood, flood.texts.length > 50), task };
    const [whole, cut] = [renderBriefing(brief), renderBriefing(brief, '/temp/briefing.md')];
    expect(whole.includes(`${task.title}\n\n${task.body}`)).toBe(true);
    expect(Buffer.byteLength(whole) - Buffer.byteLength(task.title + task.body)).toBeLessThanOrEqual(
      LIMITS.briefingBytes,
    );
    expect(Buffer.byteLength(cut)).toBeLessThanOrEqual(LIMITS.briefingOutputBytes);
    expect(cut.slice(0, 200)).toContain('`/temp/briefing.md`');
    for (const briefing of [whole, cut]) {
      expect(briefing.match(/##\[|^[^\S\n]*::/gm)).toBeNull();
      expect(briefing.slice(-2000)).toContain('`checkpoint done`');
    }
  });
});

it('backticks in the task cannot inflate its fence', () => {
  const brief = briefOver(FLOODS[0], true);
  const lengthWith = (body) => renderBriefing({ ...brief, task: { title: 'Fix the parser', body } }).length;
  expect(lengthWith('`'.repeat(60_000))).toBeLessThanOrEqual(lengthWith('a'.repeat(60_000)));
});
