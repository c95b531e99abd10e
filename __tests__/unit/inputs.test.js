import fc from 'fast-check';
import { DAY, MINUTE, SECOND } from '../../src/core/duration.ts';
import { INPUTS, parseInput, parseInputs } from '../../src/core/inputs.ts';
import { hasCode, Problem } from '../../src/core/problem.ts';
import { resultOrProblem } from './fuzzing.js';

describe('inputs', () => {
  it.each([undefined, '', ' \n'])('take their defaults from the value %j', (value) => {
    expect(parseInputs(() => value)).toEqual({
      mode: 'start',
      name: 'agent',
      path: '.',
      reserve: 2 * MINUTE,
      interval: 2 * MINUTE,
      'max-age': 7 * DAY,
      'max-passes': 5,
      'base-policy': 'disjoint',
      resume: 'auto',
      notice: 'auto',
      continue: false,
      'resolve-threads': false,
      'require-claim': true,
      'require-new-work': true,
      retention: 30 * DAY,
      'dry-run': false,
      'on-refusal': 'clean',
      storage: 'auto',
      'keep-commits': false,
      since: 30 * DAY,
    });
  });

  it.each([
    ['mode', ' Gate ', 'gate'],
    ['issue', '#7', { number: 7 }],
    ['name', 'Dev-Lead', 'dev-lead'],
    ['target', 'refs/heads/Release/1.x', 'Release/1.x'],
    ['budget', '45 Min', 45 * MINUTE],
    ['reserve', '0', 0],
    ['interval', '1s', SECOND],
    ['interval', 'OFF', 'off'],
    ['max-passes', '1', 1],
    ['base-policy', 'RESOLVE', 'resolve'],
    ['resume', 'Force', 'force'],
    ['on-refusal', 'Stop', 'stop'],
    ['storage', ' Refs', 'refs'],
    ['agent', 'Claude-Code', 'claude-code'],
    ['exclude', '*.log\r\n\r\n  !keep.log ', ['*.log', '!keep.log']],
    ['secrets', 'one, two\nThree', ['one, two', 'Three']],
    ['continue', 'TRUE', true],
    ['continue', 'yes', true],
    ['require-claim', 'Off', false],
    ['keep-dependencies', './node_modules/, .venv\nweb\\vendor', ['node_modules', '.venv', 'web/vendor']],
    ['outcome', 'Canceled', 'cancelled'],
    ['verify', 'npm test -- A', 'npm test -- A'],
  ])('read %s: %j as people type it', (name, typed, value) => {
    expect(parseInput(name, typed)).toEqual(value);
  });

  it.each([
    ['mode', 'begin', 'start, gate, guard, sweep'],
    ['issue', 'seven', '#7'],
    ['on-refusal', 'fail', 'clean, stop'],
    ['storage', 'tags', 'branches'],
    ['agent', 'my-agent', 'claude-code'],
    ...['a/b', 'my agent', 'a..b', 'a.lock', '-a', 'a'.repeat(37)].map((name) => ['name', name, 'letters, digits']),
    ...['my branch', '--force', 'a..b', 'a:b'].map((branch) => ['target', branch, 'name of a branch']),
    ['budget', '45', '45 minutes or 45 seconds'],
    ['budget', '0', '1s'],
    ['interval', '0.5s', '1s'],
    ...['0', '-1', '2.5', '1e3'].map((number) => ['max-passes', number, 'whole number']),
    ['continue', 'maybe', 'true or false'],
    ...['../a', '/a', '.git', 'a/*', '~/.npm', 'C:\\a'].map((path) => [
      'keep-dependencies',
      path,
      'inside the checkout',
    ]),
  ])('refuse %s: %j, naming the input, the value and what is accepted', (name, typed, accepted) => {
    const problem = resultOrProblem(() => parseInput(name, typed));
    expect(problem.exit).toBe('usage');
    for (const part of [`\`${name}\``, `\`${typed}\``, accepted]) expect(problem.message).toContain(part);
  });

  it('give a value or a one-line refusal for any text', () => {
    const property = fc.property(
      fc.constantFrom(...Object.keys(INPUTS)),
      fc.string({ unit: 'binary' }),
      (name, text) => {
        const result = resultOrProblem(() => parseInput(name, `${text}\n::error::`));
        expect(result instanceof Problem ? result.message : '').not.toMatch(/[\r\n]/);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

it('a system error is recognised by its code', () => {
  const missing = Object.assign(new Error('no such file'), { code: 'ENOENT' });
  expect(hasCode(missing, 'EACCES', 'ENOENT')).toBe(true);
  expect([missing, new Error('EACCES'), 'EACCES'].some((error) => hasCode(error, 'EACCES'))).toBe(false);
});
