import { pathsOf } from '../../src/core/changes.ts';
import {
  presentButUnread,
  publishedWithout,
  savedState,
  stillMissing,
  unpublishable,
  vanishedWork,
} from '../../src/rules/account.ts';
import { added, deleted, edited, leftOut, UNSTAGED_ENV, workOf } from './work.js';

const EMPTY_FILE = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391';

describe('a path that was left out', () => {
  /** What follows from it, for a head that lacks it. */
  function effects(work, without) {
    const lists = {
      'closes the gate': unpublishable(work, without),
      'must be on the head': presentButUnread(work, without),
      'is named as unpublished': publishedWithout(work, without, () => false),
    };
    return Object.keys(lists).filter((effect) => lists[effect].length > 0);
  }
  const here = (omission) => workOf({ omissions: [omission] });
  const earlier = (omission) => workOf({ inherited: [omission] });
  const STRANDED = ['nested-repository', 'worktree', 'submodule-edits'];
  const HOLDING_UP = [
    ...['too-large', 'secret', 'secret-name', 'refused'].map((reason) => [reason, 'must be on the head']),
    ...STRANDED.map((reason) => [reason, 'closes the gate']),
  ];

  it.each(HOLDING_UP)('as %s %s until it is given up, and is then named', (reason, effect) => {
    const work = here(leftOut('web/a', reason));
    expect(effects(work, [])).toEqual([effect]);
    expect(effects(work, ['web/a'])).toEqual(['is named as unpublished']);
  });

  it.each(['too-large', 'secret', 'encrypted', 'given-up'])(
    'by an earlier pass, as %s, closes the gate until it is given up',
    (reason) => {
      const work = earlier(leftOut('a', reason));
      expect(effects(work, [])).toContain('closes the gate');
      expect(effects(work, ['a'])).toEqual(['is named as unpublished']);
    },
  );

  it.each([UNSTAGED_ENV, leftOut('stash@{0}', 'set-aside')])(
    'as $reason may hold nothing up, now or later, and is named',
    (omission) => {
      for (const work of [here(omission), earlier(omission)])
        expect(effects(work, [])).toEqual(['is named as unpublished']);
    },
  );

  it.each(['dependencies', 'excluded', 'sandbox', 'once-ignored'])('as %s is no work', (reason) => {
    for (const work of [here(leftOut('a', reason)), earlier(leftOut('a', reason))])
      expect(effects(work, [])).toEqual([]);
  });

  it('is not named as unpublished if the head has it after all', () => {
    expect(publishedWithout(here(UNSTAGED_ENV), [], () => true)).toEqual([]);
  });

  it('is given up with its folder, and not with a name that only begins alike', () => {
    const inherited = ['out/a.bin', 'out/*.png', 'output.bin'].map((path) => leftOut(path));
    expect(pathsOf(unpublishable(workOf({ inherited }), ['out']))).toEqual(['output.bin']);
  });

  it.each([
    ['a.bin', ['a.bin'], []],
    ['a.bin', ['a.bin.txt', 'docs/a.bin'], ['a.bin']],
    ['out', ['out/a.png'], []],
    ['out/*.png', ['out/a.png'], []],
    ['out/*.png', ['out/a.txt', 'a.png'], ['out/*.png']],
  ])('as %s, once %j are written, leaves %j missing', (path, written, missing) => {
    expect(pathsOf(stillMissing([leftOut(path), leftOut('a.log', 'excluded')], written))).toEqual(missing);
  });

  test('as too many files, is not made up for by one of them', () => {
    const bulk = [leftOut('out/*.png', 'bulk')];
    expect([stillMissing(bulk, ['out/a.png']), stillMissing(bulk, ['out/*.png'])]).toEqual([bulk, []]);
  });
});

describe('a snapshot of pass 2', () => {
  const changes = [added('a')];
  const piece = (kind, pass = 2) => ({ kind, pass });

  it.each([
    ['its changes', { changes }, 'all'],
    ['only an encrypted file', { encrypted: [{ change: added('.env') }] }, 'all'],
    ['its changes, without what is no work', { changes, omissions: [leftOut('node_modules', 'dependencies')] }, 'all'],
    ['its changes, without a large file', { changes, omissions: [leftOut('a.bin')] }, 'part'],
    ['its changes, without credentials', { changes, omissions: [UNSTAGED_ENV] }, 'part'],
    ['only work that has vanished, and a stash', { reference: [piece('stash'), piece('vanished')] }, 'set-aside'],
    ['only work that has vanished', { reference: [piece('vanished')] }, 'vanished'],
    ['only a merge of another branch', { ancestry: 'kept' }, 'all'],
    ['only a stash', { reference: [piece('stash')] }, 'set-aside'],
    ["only an earlier pass's vanished work", { reference: [piece('vanished', 1)] }, 'nothing'],
    ['only a file that the key does not open', { encrypted: [{}] }, 'nothing'],
    ['no work, only so that the pass counts', { empty: true }, 'nothing'],
  ])('that holds %s', (_, held, state) => {
    expect(savedState({ changes: [], omissions: [], encrypted: [], reference: [], ...held }, 2)).toBe(state);
  });
});

describe('work that a snapshot held', () => {
  const vanished = (earlier, now) =>
    vanishedWork({ held: [], rewound: false, published: new Set(), vanished: [], ...earlier }, workOf(now));
  const held = [edited('a', 'second')];
  const committedFirst = [{ ...edited('a', 'first'), staged: 'first' }];

  it.each([
    ['the file is back at the base', { held }, {}],
    ['a deleted file is back', { held: [deleted('a')] }, { changes: [deleted('b')] }],
    [
      'an empty file is gone, though another is there',
      { held: [added('a', EMPTY_FILE)] },
      { changes: [added('b', EMPTY_FILE)] },
    ],
    ['the file is back at what was staged', { held: [{ ...held[0], staged: 'first' }] }, { changes: committedFirst }],
    ['HEAD was reset to an earlier commit of the pass', { held, rewound: true }, { changes: committedFirst }],
  ])('has vanished when %s', (_, earlier, now) => {
    expect(vanished(earlier, now)).toEqual({ fresh: earlier.held, all: earlier.held });
  });

  it.each([
    ['it is still there', {}, { changes: held }],
    ['it was edited further', {}, { changes: [edited('a', 'third')] }],
    ['it was edited further and committed', {}, { changes: [{ ...edited('a', 'third'), staged: 'third' }] }],
    ['it was edited further after a reset', { rewound: true }, { changes: [edited('a', 'third')] }],
    ['the file was renamed', {}, { changes: [deleted('a'), added('b', 'second')] }],
    ['a later version is in a stash', {}, { elsewhere: [{ changes: [edited('a', 'third')] }] }],
    ['it has reached the target', { published: new Set(['a']) }, {}],
    ['the file has grown too large, and is named as that', {}, { omissions: [leftOut('a')] }],
  ])('has not vanished when %s', (_, earlier, now) => {
    expect(vanished({ held, ...earlier }, now)).toEqual({ fresh: [], all: [] });
  });

  it('stays vanished through later snapshots, until its content is back', () => {
    expect(vanished({ vanished: held }, { changes: [edited('a', 'other')] })).toEqual({ fresh: [], all: held });
    expect(vanished({ vanished: held }, { changes: held }).all).toEqual([]);
  });

  it('is kept in its later version if a file vanishes twice', () => {
    expect(vanished({ vanished: [edited('a', 'first')], held }, {}).all).toEqual(held);
  });
});
