import { commandsIn, isFromProgram, looksLikeOrder } from '../../src/rules/start/comments.ts';
import {
  needsHumanLabel,
  readOrders,
  resumeMode,
  startsOnComments,
  unreadOrders,
} from '../../src/rules/start/orders.ts';

describe('a comment', () => {
  it.each([
    ['/checkpoint resume', ['resume']],
    ['  /Checkpoint   RESUME.  ', ['resume']],
    ['That edit changes nothing.\r\n/checkpoint resume\r\n/checkpoint accept', ['resume', 'accept']],
    ['/checkpoint resume `agent/a`', ['resume agent/a']],
    ['/checkpoint approve “my Plan.md”', ['approve my Plan.md']],
    ['/checkpoint approve @\u200btypes/a.md', ['approve @types/a.md']],
    ['```\nlog\n```\n/checkpoint restart', ['restart']],
    ['> **Next:** Comment `/checkpoint resume`.\n\n/checkpoint restart', ['restart']],
    ['/checkpoint', ['']],
  ])('%j gives the commands %j', (body, commands) => {
    expect(commandsIn(body).map(({ verb, rest }) => `${verb} ${rest}`.trim())).toEqual(commands);
  });

  it.each([
    'Should I say /checkpoint restart?',
    '/checkpoints restart',
    '> /checkpoint restart',
    'Like this:\n\n    /checkpoint restart',
    '~~~sh\n/checkpoint restart\n~~~',
    '````\n```\n/checkpoint restart\n````',
    '```\n/checkpoint restart',
    '<!--\n/checkpoint restart\n-->',
    '<!-- hidden -->/checkpoint restart',
  ])('%j gives no command', (body) => {
    expect([commandsIn(body), looksLikeOrder(body)]).toEqual([[], false]);
  });

  it('looks like an order if it would start the workflow, or holds a command', () => {
    expect(['/checkpoint, please', 'Go on.\n/checkpoint resume'].map(looksLikeOrder)).toEqual([true, true]);
  });

  it.each([
    ['Use the new parser.', false, false],
    ['Use the new parser.', true, true],
    ['<!-- pipeline status=failed -->\nEngine output', false, true],
    ['Keep the `<!-- toc -->` line.', false, false],
    ['```html\n<!-- toc -->\n```', false, false],
    ['> <!-- pipeline -->\n\nTry again.', false, false],
  ])('%j, by a bot: %s, is from a program: %s', (body, byBot, expected) => {
    expect(isFromProgram({ body, byBot })).toBe(expected);
  });
});

describe('the orders', () => {
  const by = 'maintainer';
  const read = (orders, answered = false) =>
    readOrders(
      orders.map((order) => ({ by, body: `/checkpoint ${order}`, answered })),
      (branch) => branch === 'agent/a',
    );
  const [resume, restart, accept] = [{ verb: 'resume', by }, { verb: 'restart', by }, { by }];

  it.each([
    [[], {}],
    [['resume'], { start: resume }],
    ...['', 'origin/', 'refs/heads/'].map((prefix) => [
      [`resume ${prefix}agent/a`],
      { start: { ...resume, branch: 'agent/a' } },
    ]),
    [['accept', 'resume'], { start: resume, accept }],
    [['restart', 'resume'], { start: resume }],
    [['resume', 'accept', 'restart'], { start: restart }],
    [['approve plan.md', 'reject my plan.md'], {}],
    [['resum', 'resume'], { start: resume }],
  ])('%j leave %j standing', (given, standing) => {
    expect(read(given)).toEqual(standing);
  });

  it.each([
    ['resum', '`/checkpoint resum`, which is not an order'],
    ['', '`/checkpoint`, which is not an order'],
    ['restart now', 'not an order'],
    ['resume it please', 'not an order'],
    ['accept all', 'not an order'],
    ['approve', 'not an order'],
    ['resume agent/gone', '`agent/gone`, which is no checkpoint'],
  ])('do not include %j, which is answered once and leaves earlier ones standing', (order, says) => {
    expect(read(['accept', order])).toEqual({ accept, wrong: expect.stringContaining(says) });
    expect(read(['accept', order], true)).toEqual({ accept });
  });

  it('are wrong if one line of a comment is', () => {
    expect(read(['acept\n/checkpoint restart']).wrong).toContain('acept');
  });
});

describe('an order in comment 20', () => {
  const comment = { id: 20, author: 'maintainer', byMaintainer: true, body: '/checkpoint restart', createdAt: 5000 };
  const saved = (lastOrder) => ({ startedAt: 9000, manifest: { format: 2, lastOrder } });
  const older = (startedAt) => ({ startedAt, manifest: { format: 1 } });
  const ran = (id) => ({ id, ran: true });
  const stopped = (id) => ({ id, ran: false });
  const unread = (facts) => unreadOrders({ comments: [comment], notices: [], checkpoints: [], ...facts });

  it.each([
    ['no snapshot records it, whatever the clocks say', { checkpoints: [saved(19)] }],
    ['it came after a format 1 pass began', { checkpoints: [older(4000)] }],
    ['it came in the second in which a format 1 pass began', { checkpoints: [older(5999)] }],
    ['there is no checkpoint, and it started this run', { trigger: 20 }],
    ['there is no checkpoint, and only a stop has come since', { notices: [ran(10), stopped(30)] }],
  ])('is still to be acted on if %s', (_, facts) => {
    expect(unread(facts)).toMatchObject({ given: [{ by: 'maintainer', body: comment.body }], lastOrder: 20 });
  });

  it.each([
    ['a snapshot records it, even in a re-run of its own run', { checkpoints: [saved(20)], trigger: 20 }],
    ['an older checkpoint records it', { checkpoints: [saved(), saved(20)] }],
    ['it came before a format 1 pass began', { checkpoints: [older(6000)] }],
    ['there is no checkpoint, and a pass has run since', { notices: [ran(10), ran(30)] }],
    [
      'a later pass published, and took its record with it',
      { checkpoints: [saved()], notices: [{ ...ran(30), published: true }] },
    ],
    ['its author may not write', { comments: [{ ...comment, byMaintainer: false }], trigger: 20 }],
  ])('is not acted on, now or later, if %s', (_, facts) => {
    expect(unread(facts)).toEqual({ given: [], lastOrder: 20 });
  });

  it.each([
    [{ notices: [stopped(10)] }, false],
    [{ notices: [stopped(30)] }, true],
    [{ notices: [stopped(30)], trigger: 20 }, false],
  ])('given %j has been answered: %s', (facts, answered) => {
    expect(unread({ checkpoints: [saved()], ...facts }).given).toMatchObject([{ answered }]);
  });

  it('stays recorded after the comment is deleted', () => {
    expect(unread({ comments: [], checkpoints: [saved(20)] }).lastOrder).toBe(20);
  });
});

describe('labels and comments', () => {
  it.each([
    ['auto', ['bug', 'other:restart'], undefined, 'auto'],
    ['never', [], undefined, 'never'],
    ['force', [], undefined, 'force'],
    ['force', ['Agent:Restart'], undefined, 'never'],
    ['never', ['agent:resume'], undefined, 'ordered'],
    ['auto', ['agent:resume', 'agent:restart'], undefined, 'never'],
    ['never', ['agent:restart'], 'resume', 'ordered'],
    ['force', ['agent:resume'], 'restart', 'never'],
  ])('turn resume: %s with %j and the order %s into %s', (input, labels, verb, mode) => {
    expect(resumeMode(input, 'agent', labels, { start: verb && { verb } })).toBe(mode);
  });

  it("ask for a person under the pipeline's name", () => {
    expect(needsHumanLabel('dev-lead')).toBe('dev-lead:needs-human');
  });
});

describe('an order starts a workflow', () => {
  const job = (condition) => `on: [issues, issue_comment]\njobs:\n  agent:\n    if: ${condition}\n`;
  const ORDER = "startsWith(github.event.comment.body, '/checkpoint ')";

  it.each([
    ['that starts on every comment', 'on: issue_comment\n', ['issue', 'pr']],
    ['that looks for orders', job(ORDER), ['issue', 'pr']],
    ['that looks for orders on issues', job(`${ORDER} && !github.event.issue.pull_request`), ['issue']],
    ['that looks for orders on pull requests', job(`${ORDER} && github.event.issue.pull_request`), ['pr']],
    ['that looks for something else', job("contains(github.event.comment.body, '@agent')"), []],
    ['whose trigger is commented out', 'on:\n  issues:\n  # issue_comment:\n', []],
    ['that could not be read', '', []],
  ])('%s, or does not', (_, workflow, kinds) => {
    expect(['issue', 'pr'].filter((kind) => startsOnComments(workflow, { kind }))).toEqual(kinds);
  });
});
