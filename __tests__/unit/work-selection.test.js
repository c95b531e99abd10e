import { pathsOf } from '../../src/core/changes.ts';
import { selectWork } from '../../src/rules/save/work-selection.ts';
import { added, edited, leftOut, UNSTAGED_ENV, workOf } from './work.js';

const [A, B, C, NEW] = [edited('a'), edited('b'), edited('c'), added('new')];
const stash = (changes, more) => ({ ...workOf({ changes }), origin: 'stash', head: 'head', restored: [], ...more });
const branch = (changes, more) => stash(changes, { origin: 'branch', head: 'other', ...more });
const select = ({ changes = [], omissions = [], committed = [], endedWell = false }, ...setAside) =>
  selectWork({ workspace: workOf({ changes, omissions }), head: 'head', committed, setAside }, endedWell);

describe('a save', () => {
  // The workspace, the other places from the newest, the files that are carried, and the places that become reference.
  it.each([
    ['the workspace, if there is nothing else', { changes: [A] }, [], 'a', []],
    ['a stash, if the workspace is clean', {}, [stash([A])], 'a', []],
    ['a stash, with the new files that it left behind', { changes: [NEW] }, [stash([A])], 'a new', []],
    [
      'a stash as reference too, if a new file has taken the place of one of its own',
      { changes: [NEW] },
      [stash([A, added('new', 'earlier')])],
      'a new',
      ['stash'],
    ],
    ['a stash on top of commits', { changes: [A], committed: [A] }, [stash([A, B])], 'a b', []],
    ['a branch that the agent left for the base', {}, [branch([A])], 'a', []],
    ['the newest of two places', {}, [stash([A]), branch([B])], 'a', ['branch']],
    ['the workspace, if the agent went on editing after a stash', { changes: [B] }, [stash([A])], 'b', ['stash']],
    [
      'the workspace, if it has commits that a branch lacks',
      { changes: [NEW], committed: [NEW] },
      [branch([A])],
      'new',
      ['branch'],
    ],
    ['the workspace alone, if a stash was applied and not dropped', { changes: [A, B] }, [stash([A])], 'a b', []],
    ['an overtaken branch, if the agent was cut off', {}, [branch([A], { overtaken: true })], 'a', []],
    [
      'no overtaken branch, if the agent ended well',
      { endedWell: true },
      [branch([A], { overtaken: true })],
      '',
      ['branch'],
    ],
    ['restored work that was stashed and forgotten', { changes: [B] }, [stash([A], { restored: [A] })], 'b a', []],
    [
      'no more of restored work, once part was brought back',
      { changes: [A, C] },
      [stash([A, B], { restored: [A, B] })],
      'a c',
      ['stash'],
    ],
    [
      'nothing of a place that has only a large file',
      { changes: [A] },
      [stash([], { omissions: [leftOut('b')] })],
      'a',
      ['stash'],
    ],
    [
      'nothing of a place that has only unstaged credentials',
      { changes: [A] },
      [stash([], { omissions: [UNSTAGED_ENV] })],
      'a',
      [],
    ],
  ])('carries %s', (_, workspace, places, carried, reference) => {
    const { files, others } = select(workspace, ...places);
    expect([pathsOf(files.changes).join(' '), others.map(({ origin }) => origin)]).toEqual([carried, reference]);
  });

  it("prefers the agent's own edit to the restored one that it stashed", () => {
    const own = edited('a', 'own');
    expect(select({ changes: [own] }, stash([A], { restored: [A] })).files.changes).toEqual([own]);
  });

  it('takes the base of the place that stands in, and names what was left out of either', () => {
    const place = branch([A], { base: 'older', omissions: [leftOut('b.bin')] });
    expect(select({ omissions: [leftOut('a.bin')] }, place)).toEqual({
      files: { base: 'older', changes: [A], omissions: [leftOut('a.bin'), leftOut('b.bin')] },
      chosen: place,
      others: [],
    });
  });

  it('does not lay restored work over a place with another base', () => {
    const { files, others } = select({}, branch([A], { base: 'older' }), stash([B], { restored: [B] }));
    expect([files.changes, others]).toEqual([[A], [expect.objectContaining({ origin: 'stash' })]]);
  });
});
