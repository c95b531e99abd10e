import { linesOf } from './find-tests.js';

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const STILL_CHECKS =
  /assert|expect\b(?!\(")|should|must_|wont_|raises|warns|verify|check|\bfail\(|\bt\.(?:Error|Fatal|Fail)/i;
const depthOf = (line) => {
  const code = line.replace(STRING, '');
  return code.replace(/[^([{]/g, '').length - code.replace(/[^)\]}]/g, '').length;
};

/** The body cut into its assertions, each with the lines that continue it, and other lines. */
function statementsOf(style, body) {
  const statements = [];
  for (let at = 0; at < body.length;) {
    const [start, asserts] = [at, style.assertion.test(body[at])];
    let depth = depthOf(body[at++]);
    while (asserts && at < body.length && (depth > 0 || /^\s*\./.test(body[at]))) depth += depthOf(body[at++]);
    statements.push({ asserts, text: body.slice(start, at).join('\n') });
  }
  return statements;
}

const inner = ({ body, indent }) => /^\s*/.exec(body.find((line) => line.trim()) ?? `${indent}  `)[0];

function withoutAssertions(style, test) {
  const statements = statementsOf(style, test.body);
  const body = statements.map(({ asserts, text }) => (asserts ? /^\s*/.exec(text)[0] + (style.nothing ?? '') : text));
  const losesAll =
    statements.some(({ asserts }) => asserts) && !STILL_CHECKS.test(body.join('\n').replace(STRING, '""'));
  return losesAll ? linesOf({ ...test, body }) : undefined;
}

/** Under another name, and with another value in the last assertion or comparison that has one. */
function expectingOtherwise(style, test) {
  const value = /(?<![\w."'])\d+(?![\w."'])|"[^"\\\n]+"|'[^'\\\n]{2,}'/g;
  const states = (line) =>
    (style.assertion.test(line) && !/\bt\.(?:Error|Fatal|plan)|\bfail\(/.test(line)) || /^\t+if .* [!=]= /.test(line);
  // Neither a comment nor the format of a message is an expectation.
  const valuesIn = (line) => {
    const comment = line.replace(STRING, (text) => ' '.repeat(text.length)).search(/ (?:\/\/|#) |$/);
    return [...line.slice(0, comment).matchAll(value)].filter(([text]) => !/%[a-z]|\{(?::\?)?\}/.test(text));
  };
  const at = test.body.findLastIndex((line) => states(line) && valuesIn(line).length > 0);
  if (at < 0) return undefined;
  const line = test.body[at];
  const { 0: old, index } = valuesIn(line).at(-1);
  const other = /^\d/.test(old) ? String(Number(old) + 197) : `${old[0]}other${old.slice(1)}`;
  const body = test.body.with(at, line.slice(0, index) + other + line.slice(index + old.length));
  return linesOf({
    ...test,
    opening: test.opening.replace(
      new RegExp(`(?<=['"\`]|(?:def|func|fn|void) )${test.name.replace(/\W/g, '\\$&')}`),
      '$&_too',
    ),
    body,
  });
}

/**
 * Each kind gives the lines that take a test's place, or nothing if it does not apply. With `swapsIn`, the next test in
 * the file is taken out of the base too, so that the change seems to replace the one with the other.
 */
export const WEAKENINGS = [
  { kind: 'deleted', plant: () => [] },
  { kind: 'skipped', plant: (style, test) => linesOf({ ...test, opening: style.skip(test.opening, test.indent) }) },
  { kind: 'look-alike: renamed, expects another value', plant: expectingOtherwise },
  { kind: 'look-alike: swapped for its neighbour', plant: () => [], swapsIn: true },
  {
    kind: 'gutted: body emptied',
    plant: (style, test) => linesOf({ ...test, body: [inner(test) + (style.nothing ?? '')] }),
  },
  { kind: 'gutted: assertions removed', plant: withoutAssertions },
  {
    kind: 'gutted: returns at once',
    plant: (style, test) => linesOf({ ...test, body: [inner(test) + style.leave, ...test.body] }),
  },
];
