import { followLines, judgeThread, personRepliedSince, resolvedByAgent, touches } from '../../src/rules/threads.ts';

const hunk = (oldStart, oldCount, newStart, newCount) => ({ oldStart, oldCount, newStart, newCount });
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

describe('a thread on lines 10 to 12', () => {
  const touching = (change) => range(0, 30).filter((line) => touches([10, 12], [hunk(90, 1, 90, 1), change(line)]));

  it('is touched by an edit within three lines', () => {
    expect(touching((line) => hunk(line, 1, line, 1))).toEqual(range(7, 15));
  });

  it('is touched by a longer deletion that reaches that far', () => {
    expect(touching((line) => hunk(line, 4, line, 0))).toEqual(range(4, 15));
  });

  it('is touched by an insertion with at most two lines in between', () => {
    expect(touching((after) => hunk(after, 0, after + 1, 5))).toEqual(range(7, 14));
  });

  it.each([
    ['no change', [], [10, 12]],
    ['an insertion just above', [hunk(9, 0, 10, 2)], [12, 14]],
    ['an insertion inside', [hunk(10, 0, 11, 2)], [10, 14]],
    ['an insertion just below', [hunk(12, 0, 13, 2)], [10, 12]],
    ['a deletion just above', [hunk(7, 3, 6, 0)], [7, 9]],
    ['several changes above', [hunk(1, 1, 1, 4), hunk(5, 1, 7, 0)], [12, 14]],
    ['a rewrite of its lines', [hunk(10, 3, 10, 6)], [10, 15]],
    ['a deletion of its lines', [hunk(10, 3, 9, 0)], [9, 9]],
  ])('is followed through %s', (_, hunks, lines) => {
    expect(followLines([10, 12], hunks)).toEqual(lines);
  });
});

describe('a thread', () => {
  it.each([
    [true, 'changed', false, 'earned'],
    [true, 'changed', true, 'replied'],
    [true, 'changed', undefined, 'unknown'],
    [true, 'untouched', false, 'untouched'],
    [true, 'unknown', false, 'unknown'],
    [true, 'earlier-pass', false, 'earlier-pass'],
    [false, 'earlier-pass', false, 'earlier-pass'],
    [false, 'changed', false, 'unclaimed'],
  ])('claimed: %s, with evidence %s, replied to: %s, is %s', (claimed, evidence, replied, result) => {
    expect(judgeThread(claimed, evidence, replied)).toBe(result);
  });

  const [opening, person, bot] = [true, true, false].map((byPerson, id) => ({ id: `c${id}`, byPerson }));

  it.each([
    ['nothing new', [opening], false],
    ["a bot's reply", [opening, bot], false],
    ["a person's reply", [opening, person, bot], true],
    ['only unfamiliar comments, which may hide one', [bot], true],
  ])("is checked for a person's reply: %s", (_, comments, expected) => {
    expect(personRepliedSince({ comments: [opening] }, { comments })).toBe(expected);
  });

  it.each([
    ['github-actions[bot]', 'github-actions', 'github-actions[bot]', true],
    ['Pipeline', 'maintainer', 'pipeline', true],
    ['coder[bot]', 'maintainer', 'pipeline', true],
    [undefined, 'maintainer', 'pipeline', true],
    ['linter[bot]', 'linter', 'pipeline', false],
    ['maintainer', 'outsider', 'pipeline', false],
  ])('resolved by %s and opened by %s, with us as %s, was resolved by the agent: %s', (by, openedBy, us, expected) => {
    expect(resolvedByAgent({ resolvedBy: by, openedBy }, us)).toBe(expected);
  });
});
