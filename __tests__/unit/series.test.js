import fc from 'fast-check';
import { LIMITS } from '../../src/core/limits.ts';
import { COMMITS } from '../../src/format/layout.ts';
import { isPerson, parseSeries, seriesFiles } from '../../src/format/series.ts';
import { damaged, HOSTILE } from './fuzzing.js';
import { added } from './work.js';

const [BASE, OTHER, BLOB] = ['a', 'b', 'c'].map((digit) => digit.repeat(40));
const PERSON = 'agent <agent@example.com> 1900000000 +0530';
const commit = (more) => ({
  parents: [BASE],
  base: BASE,
  author: PERSON,
  committer: PERSON,
  message: 'Greet\n\nDis « bonjour ».\n',
  changes: [added('a', BLOB)],
  ...more,
});
const SERIES = {
  commits: [commit(), commit({ parents: [0, OTHER], changes: [{ path: 'a' }], partial: true })],
  tip: 1,
  foreign: [OTHER],
};
const parse = (more) => parseSeries(JSON.stringify({ ...SERIES, ...more }));
const only = (more) => ({ commits: [commit(more)], tip: 0 });

describe('a series of commits', () => {
  it.each([
    ['a merge and a deletion', {}],
    ['an empty commit with no message', only({ message: '', changes: [] })],
    ["no commit of the agent's, at the tip of another branch", { commits: [], tip: OTHER }],
    ['as many commits as are kept', { commits: Array(LIMITS.keptCommits).fill(commit()) }],
  ])('is read back with %s', (_, more) => {
    expect(parse(more)).toEqual({ ...SERIES, ...more });
  });

  it.each([
    ['a commit too many', { commits: Array(LIMITS.keptCommits + 1).fill(commit()) }],
    ['a tip past its end', { tip: 2 }],
    ['a commit that is its own parent', only({ parents: [0] })],
    ['a root commit', only({ parents: [] })],
    ['an option for a parent', only({ parents: ['--all'] })],
    ['a name for a foreign commit', { foreign: ['main'] }],
    ['a header after the author', only({ author: `${PERSON}\nparent ${OTHER}` })],
    ['a NUL in a message', only({ message: 'a\0b' })],
    ['a folder for a file', only({ changes: [{ path: 'a', after: { mode: '040000', id: BLOB } }] })],
    ...['../a', '/a', '.GIT/config', ''].map((path) => [`the path "${path}"`, only({ changes: [added(path, BLOB)] })]),
  ])('is refused with %s', (_, more) => {
    expect(parse(more)).toBeUndefined();
  });

  it('is refused or has its tip, however it was damaged', () => {
    const property = fc.property(damaged(JSON.stringify(SERIES), [...HOSTILE, '0', '9', ',', '}']), (text) => {
      const { commits, tip } = parseSeries(text) ?? SERIES;
      expect(commits[tip]).toBeDefined();
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('needs each version of a file once, and nothing for a deletion or a submodule', () => {
    const changes = [
      { path: 'run', after: { mode: '100755', id: BLOB } },
      { path: 'lib', after: { mode: '160000', id: OTHER } },
    ];
    expect(seriesFiles({ commits: [...SERIES.commits, commit({ changes })] })).toEqual([
      added(`${COMMITS}/${BLOB}`, BLOB),
    ]);
  });
});

it.each([
  ['語 <> 0 -0000', true],
  ['agent <a@example.com> 1 +1400', true],
  ['agent <a@example.com> 1 +1500', false],
  ['agent <a@example.com> yesterday', false],
  ['a <b> <c> 1 +0000', false],
])('%j is a person as git writes one: %s', (text, expected) => {
  expect(isPerson(text)).toBe(expected);
});
