import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { validate } from '../../src/opencheckpoint/validate.ts';
import { describeWithSharedData, officialSchemaErrors, sharedData } from '../rig/shared-data.js';

const [EARLIER, NOW, LATER] = ['2030-05-01T11:00:00Z', '2030-05-01T12:00:00Z', '2030-05-01T13:00:00Z'];

const task = (status) => ({ objective: 'Fix the parser', status });
const checkpoint = (more) => ({
  opencheckpoint: '0.1',
  id: 'child',
  created_at: NOW,
  source: { producer: { name: 'tests' } },
  task: task('active'),
  ...more,
});
const item = (id, more) => ({ id, description: 'Something', ...more });
const file = (more) => ({ id: 'file', kind: 'file', uri: 'file:///a.txt', ...more });
const note = (more) => ({ id: 'note', kind: 'constraint', text: 'Keep the API', origin: { type: 'user' }, ...more });
const action = (more) => item('push', { kind: 'action', status: 'planned', ...more });
const stop = (more) => ({ stop_conditions: [item('stop', more)] });
const replaced = (more) => note({ status: 'superseded', superseded_by: 'new', ...more });

const check = (more, parent) => validate(JSON.stringify(checkpoint(more)), parent);
const located = (findings) => findings.map(({ code, path }) => `${code} ${path}`);
const withExtension = (json) =>
  JSON.stringify(checkpoint({ extensions: { 'com.example': 'HERE' } })).replace('"HERE"', () => json);

const software = { name: 'editor', version: '1', uri: 'urn:editor' };
const session = { protocol: 'acp', id: 'file', event: '7', uri: 'urn:session' };
const digest = { algorithm: 'sha-256', value: 'ab12' };
const extensions = { 'com.example/v2': { id: 'file', target: 'nowhere', observed_at: LATER } };
const evidence = ['file'];
const refs = ['stop'];

/** Uses every member of the format. */
const everything = checkpoint({
  parent: { id: 'parent', digest },
  source: {
    producer: software,
    agent: software,
    model: { provider: 'p', name: 'm' },
    session_refs: [session],
    extensions,
  },
  task: {
    ...task('paused'),
    title: 'Parser',
    outcome: 'It parses',
    success_criteria: [item('goal', { state: 'met', evidence })],
    scope: { includes: ['src'], excludes: ['docs'] },
    extensions,
  },
  progress: {
    completed: [item('done', { completed_at: EARLIER, evidence })],
    focus: { description: 'Lexer', refs },
    next: [item('next', { blocked_by: ['push', 'new', 'file', 'git'], requires: ['git'], refs })],
    extensions,
  },
  statements: [
    replaced({
      kind: 'hypothesis',
      verification: { state: 'stale', method: 'ran it', checked_at: EARLIER, revalidate: 'never' },
    }),
    note({
      id: 'new',
      kind: 'observation',
      origin: { type: 'agent', name: 'a', ref: 'file' },
      evidence,
      recorded_at: EARLIER,
      extensions,
    }),
    note({ id: 'asked', kind: 'question', status: 'resolved', resolution: 'Yes' }),
    note({ id: 'chosen', kind: 'decision', rationale: 'Simpler' }),
    note({ id: 'told', kind: 'instruction' }),
    note({ id: 'quoted', kind: 'external', origin: { type: 'tool' } }),
  ],
  resources: [
    file({
      title: 'A',
      description: 'A',
      media_type: 'text/plain',
      revision: '1',
      digest,
      size: 1,
      observed_at: EARLIER,
    }),
    {
      id: 'row',
      kind: 'record',
      locator: { system: 'db', type: 'row', key: '1' },
      availability: 'unknown',
      sensitivity: 'public',
      resolver: { protocol: 'mcp', hint: { id: 'file' } },
      excerpt: 'a',
      extensions,
    },
  ],
  application_context: [
    {
      id: 'app',
      application: software,
      view: { name: 'diff', uri: 'urn:diff' },
      selections: [{ resource: 'file', role: 'open', detail: { ref: 'nowhere' } }],
      filters: { refs: ['nowhere'] },
      drafts: [item('draft', { target: 'file', state: 'saved', content: 'a', content_ref: 'row' })],
      state: { record: 'nowhere' },
      state_schema: 'urn:state',
      observed_at: EARLIER,
      extensions,
    },
  ],
  operations: [
    action({
      status: 'uncertain',
      effect: 'unknown',
      resume: 'ask',
      target: 'file',
      record: 'row',
      idempotency_key: 'k',
      call: { tool: 'git', arguments: { target: 'nowhere' } },
      last_attempt_at: EARLIER,
      depends_on: ['review'],
      extensions,
    }),
    item('review', {
      kind: 'approval',
      status: 'approved',
      requested_from: 'owner',
      requested_at: EARLIER,
      expires_at: LATER,
      approval: { decided_by: 'owner', decided_at: EARLIER, scope: 'all', evidence },
    }),
  ],
  continuation: {
    requirements: [item('git', { kind: 'tool', name: 'git', necessity: 'required', fallback: 'Ask', refs })],
    preconditions: [item('clean', { on_failure: 'halt', refs })],
    ...stop({ refs, applies_to: ['push'], until: [{ operation: 'review', status: 'approved' }] }),
    recovery: [item('look', { refs })],
    incompatibilities: ['Windows'],
    extensions,
  },
  derivation: {
    method: 'forked',
    inputs: [{ checkpoint: 'parent' }, { session }],
    omissions: [{ description: 'Logs', reason: 'size', recoverable_from: 'file' }],
    transformations: [{ description: 'Shortened', affected: refs }],
  },
  extensions,
});

function pathsIn(value, path = []) {
  const children = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  return [path, ...children.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

const valueAt = (document, path) => path.reduce((value, key) => value[key], document);
const copyOf = (value) => JSON.parse(JSON.stringify(value));

/** A copy with one member set, or removed if the value is undefined. */
function changed(document, path, value) {
  const copy = copyOf(document);
  const [holder, key] = [valueAt(copy, path.slice(0, -1)), path.at(-1)];
  if (value !== undefined) Object.defineProperty(holder, key, { value, enumerable: true, configurable: true });
  else if (Array.isArray(holder)) holder.splice(key, 1);
  else delete holder[key];
  return copy;
}

describe('a valid document', () => {
  test('comes back as it was written, with no defaults added', () => {
    const text = JSON.stringify(everything);
    const { document, ...rest } = validate(text);
    expect(rest).toEqual({ result: 'valid', errors: [], warnings: [] });
    expect(JSON.stringify(document)).toBe(text);
  });

  test('keeps a __proto__ key in an extension as plain data', () => {
    const text = withExtension('{"__proto__":{"polluted":true}}');
    const { document } = validate(text);
    expect(JSON.stringify(document)).toBe(text);
    expect(document.extensions['com.example'].polluted).toBeUndefined();
  });

  test.each([
    ['a size beyond 2^53', { resources: [file({ size: 2 ** 60 })] }],
    ['an id of 256 code points', { id: '😀'.repeat(256) }],
    ['a URI that is not one', { resources: [file({ uri: 'no uri' })] }],
    ['an @ in the path of a URI', { resources: [file({ uri: 'https://example.com/@scope/a' })] }],
    ['an earlier time in a zone further east', { resources: [file({ observed_at: '2030-05-01T17:29:00+05:30' })] }],
    ['an event at the moment of creation', { resources: [file({ observed_at: '2030-05-01T12:00:00.000Z' })] }],
    [
      'a completed task with a failed operation',
      { task: task('completed'), operations: [action({ status: 'failed' })] },
    ],
    ['a task blocked on an awaited operation', { task: task('blocked'), operations: [action({ status: 'awaiting' })] }],
    [
      'a task blocked at a next step',
      { task: task('blocked'), resources: [file()], progress: { next: [item('n', { blocked_by: ['file'] })] } },
    ],
    ['a fork with a harmless action', { derivation: { method: 'forked' }, operations: [action({ effect: 'none' })] }],
  ])('may have %s', (_, more) => {
    expect(check(more)).toMatchObject({ result: 'valid', warnings: [] });
  });
});

describe('text that is not I-JSON', () => {
  test.each([
    ['an empty file', ' \n', /empty/],
    ['a trailing comma', '{\n  "a": 1,\n}', /line 3, column 1.*trailing comma/],
    ['a comment', '{\r\n  // why\r\n}', /line 2, column 3.*comment/],
    ['curly quotes', '{“a”: 1}', /line 1, column 2.*curly quotes/],
    ['single quotes', "{'a': 1}", /single quotes/],
    ['a missing comma', '{"a": 1 "b": 2}', /column 9.*comma/],
    ['a bare backslash', '{"a": "C:\\dir"}', /backslash/],
    ['a line break in a string', '{"a": "b\nc"}', /line breaks/],
    ['a byte order mark', '\uFEFF{}', /byte order mark/],
    ['a cut-off file', '{\n"a":', /line 2, column 5.*ends too early/],
    ['a repeated key, however it is spelled', '{"a": 1, "\\u0061": 2}', /"a" is repeated at line 1, column 10/],
    ['an escaped lone surrogate', '["\\ud800"]', /lone surrogate/],
    ['a raw lone surrogate in a key', '{"\udc00": 1}', /lone surrogate/],
    ['a number beyond a double', '[-1e999]', /too large/],
    ['endless nesting', '['.repeat(20_000), /deeper than 32/],
    ['endless nesting before a stray letter', `${'['.repeat(20_000)}x`, /column 20001/],
    ['too many bytes in few characters', `"${'€'.repeat(340_000)}"`, /larger than 1000000 bytes/],
  ])('is refused for %s', (_, text, message) => {
    expect(validate(text)).toMatchObject({
      result: 'schema',
      errors: [{ code: 'json', message: expect.stringMatching(message) }],
    });
  });

  test('is located by a JSON Pointer', () => {
    expect(located(validate('{"a/b": [{"c": 1}, {"c": "c", "c": 2}]}').errors)).toEqual(['json /a~1b/1/c']);
  });

  test('begins one level and one byte past the limits', () => {
    const nested = (depth) => withExtension('['.repeat(depth - 2) + ']'.repeat(depth - 2));
    const padded = (bytes) => JSON.stringify(checkpoint()).padEnd(bytes);
    const results = [nested(32), nested(33), padded(1_000_000), padded(1_000_001)].map((text) => validate(text).result);
    expect(results).toEqual(['valid', 'schema', 'valid', 'schema']);
  });

  test('is not suspected inside strings', () => {
    expect(validate(withExtension(JSON.stringify(`${'['.repeat(40)} 1e999 \\ud800 "\\`))).result).toBe('valid');
  });
});

describe('a schema error', () => {
  test.each([
    ['another version alone', { opencheckpoint: '0.2', novel: 1 }, '/opencheckpoint', /version "0.2" is not supported/],
    ['a missing member', { task: { objective: 'a' } }, '/task/status', /Add the required member "status"/],
    ['an unknown member', { notes: 1 }, '/notes', /Unknown member "notes"/],
    ['a __proto__ member', JSON.parse('{"__proto__":{}}'), '/__proto__', /Unknown member/],
    ['the allowed values', { task: task('done') }, '/task/status', /one of "active", "blocked"/],
    ['the expected type', { resources: {} }, '/resources', /Use an array/],
    ['the longest length', { id: '😀'.repeat(257) }, '/id', /256 characters/],
    ['an extension without a namespace', { extensions: { mine: 1 } }, '/extensions/mine', /reverse-DNS/],
    ['a flood of errors', { resources: Array(140_000).fill(1) }, '', /too many errors/],
  ])('names %s', (_, more, path, message) => {
    expect(check(more)).toMatchObject({
      result: 'schema',
      errors: [{ code: 'schema', path, message: expect.stringMatching(message) }],
    });
  });
});

describe('the semantic rules', () => {
  test.each([
    ['OCP-S001 /statements/0/id', { resources: [file()], statements: [note({ id: 'file' })] }],
    ['OCP-S002 /operations/0/target', { operations: [action({ target: 'nowhere' })] }],
    ['OCP-S003 /operations/0/depends_on/0', { resources: [file()], operations: [action({ depends_on: ['file'] })] }],
    ['OCP-S004 /parent/id', { parent: { id: 'child' } }],
    ['OCP-S005 /resources/0/observed_at', { resources: [file({ observed_at: '2030-05-01T11:30:00-01:00' })] }],
    ['OCP-S005 /statements/0/recorded_at', { statements: [note({ recorded_at: '2030-05-01T12:00:00.0001Z' })] }],
    ['OCP-S005 /operations/0/requested_at', { operations: [action({ requested_at: '2030-06-30T23:59:60Z' })] }],
    ['OCP-S006 /operations/0/status', { task: task('completed'), operations: [action()] }],
    ['OCP-S007 /statements/0/superseded_by', { statements: [replaced({ id: 'new' })] }],
    ['OCP-S007 /statements/1/superseded_by', { statements: [note({ id: 'new', kind: 'question' }), replaced()] }],
    ['OCP-S008 /resources/0/uri', { resources: [file({ uri: 'ssh://someone@example.com/a' })] }],
    [
      'OCP-S009 /continuation/stop_conditions/0/until/0',
      { operations: [action()], continuation: stop({ until: [{ operation: 'push', status: 'rejected' }] }) },
    ],
  ])('report the error %s', (expected, more) => {
    const { result, errors } = check(more);
    expect([result, ...located(errors)]).toEqual(['semantic', expected]);
  });

  test.each([
    ['OCP-W001 /task/status', { task: task('blocked') }],
    [
      'OCP-W002 /statements/0',
      { statements: [note({ kind: 'observation', origin: { type: 'agent' }, evidence: [] })] },
    ],
    ['OCP-W003 /operations/0/expires_at', { operations: [action({ status: 'awaiting', expires_at: NOW })] }],
    ['OCP-W004 /operations/0', { derivation: { method: 'forked' }, operations: [action()] }],
  ])('report the warning %s', (expected, more) => {
    const { result, warnings } = check(more);
    expect([result, ...located(warnings)]).toEqual(['valid', expected]);
  });

  test.each([
    ['reopens a cancelled operation', { operations: [action()] }, ['OCP-T001 /operations/0/status']],
    ['names another parent', { parent: { id: 'other' } }, ['OCP-T002 /parent/id']],
    ['names no parent', { parent: undefined }, ['OCP-T002 /parent/id']],
    ['is older than its parent', { created_at: EARLIER }, ['OCP-T002 /created_at']],
    ['retries a failed operation and drops a final one', { operations: [action({ id: 'tag' })] }, []],
  ])('judge a child that %s', (_, more, expected) => {
    const parent = checkpoint({
      id: 'parent',
      operations: [action({ status: 'cancelled' }), action({ id: 'tag', status: 'failed' })],
    });
    expect(located(check({ parent: { id: 'parent' }, ...more }, parent).errors)).toEqual(expected);
  });

  test('follow every reference and read every past time', () => {
    const codesAfter = (from, to) =>
      pathsIn(everything)
        .filter(
          (path) => from.includes(valueAt(everything, path)) && !/^(id|name|tool|kind|on_failure)$/.test(path.at(-1)),
        )
        .flatMap((path) => validate(JSON.stringify(changed(everything, path, to))).errors.map(({ code }) => code));
    const typed = ['file', 'row', 'new', 'push', 'review', 'git'];
    expect(codesAfter([...typed, 'stop'], 'nowhere')).toEqual(Array(27).fill('OCP-S002'));
    expect(codesAfter([...typed, 'stop'], 'goal')).toEqual(Array(20).fill('OCP-S003'));
    expect(codesAfter([EARLIER], LATER)).toEqual(Array(8).fill('OCP-S005'));
  });
});

test('no finding repeats a credential, wherever it was pasted', () => {
  const token = ['ghp', 'aB3'.repeat(12)].join('_');
  const validations = [
    check({ resources: [file({ uri: `https://me:${token}@example.com/` })] }),
    check({ resources: [file({ id: token }), file({ id: token })] }),
    check({ operations: [action({ target: token })] }),
    check({ [token]: 1, extensions: { [token]: 1 }, task: task(token) }),
    check({ opencheckpoint: token }),
    validate(`{"${token}": 1, "${token}": 2}`),
    validate(`{"a": ${token}}`),
  ];
  expect(validations.map(({ result }) => result)).not.toContain('valid');
  expect(JSON.stringify(validations)).not.toContain('aB3aB3');
});

test('any text gives a result, and a syntax error exactly when JSON.parse has one', () => {
  const whole = JSON.stringify(checkpoint({ resources: everything.resources }), null, 1);
  const offset = fc.nat(whole.length);
  const noise = fc.string({ unit: fc.constantFrom(...'{}[]",:\\/-.eu019 \n\0“\ud800'), maxLength: 12 });
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.json(),
    noise,
    offset.map((end) => whole.slice(0, end)),
    fc.tuple(offset, noise).map(([at, extra]) => whole.slice(0, at) + extra + whole.slice(at)),
  );
  const parses = (text) => {
    try {
      JSON.parse(text);
      return true;
    } catch {
      return false;
    }
  };
  const property = fc.property(texts, (text) => {
    const { result, errors } = validate(text);
    expect(errors.length === 0).toBe(result === 'valid');
    expect(errors.some(({ message }) => /^Not JSON at line \d+, column \d+\./.test(message))).toBe(!parses(text));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

describeWithSharedData('the official OpenCheckpoint data', () => {
  const read = (name) => readFileSync(join(sharedData, name), 'utf8');
  const agreedVerdict = (document) => {
    const text = JSON.stringify(document);
    const passes = officialSchemaErrors(JSON.parse(text)).length === 0;
    if (passes === (validate(text).result === 'schema')) throw new Error(`The official schema says ${passes}: ${text}`);
    return passes;
  };

  function vocabulary() {
    const schema = JSON.parse(read('checkpoint.schema.json'));
    const under = (keyword) =>
      pathsIn(schema)
        .filter((path) => path.at(-1) === keyword)
        .map((path) => valueAt(schema, path));
    const lengths = [128, ...under('maxLength')].flatMap((length) => [length, length + 1]);
    return {
      names: [
        ...new Set(under('properties').flatMap(Object.keys)),
        '__proto__',
        'a.b',
        'a.b/C_1',
        'a-.b',
        'A.b',
        'a.b/',
        'a..b',
      ],
      enums: under('enum'),
      values: [
        ...[
          null,
          true,
          0,
          -1,
          1.5,
          2 ** 60,
          '',
          'a',
          '-a',
          'a b',
          'A1',
          '0.1',
          'a/b ;c',
          'a/b;\n',
          {},
          [],
          ['a'],
          ['a', 'a'],
          [{}],
        ],
        ...[NOW, `${NOW}\n`, '2030-99-99T99:99:99.5+99:99', NOW.toLowerCase(), NOW.slice(0, -1)],
        ...[...new Set(lengths)].flatMap((length) => ['a'.repeat(length), '😀'.repeat(length)]),
      ],
    };
  }

  test('gives every fixture its expected result', () => {
    const cases = JSON.parse(read('expected.json'));
    const codes = (findings) => [...new Set(findings.map(({ code }) => code))];
    const actual = cases.map(({ file, parent }) => {
      const { result, errors, warnings } = validate(read(file), parent && validate(read(parent)).document);
      return { file, result, errors: result === 'schema' ? [] : codes(errors), warnings: codes(warnings) };
    });
    expect(actual).toEqual(cases.map(({ file, expect }) => ({ file, errors: [], warnings: [], ...expect })));
    expect(cases.length).toBeGreaterThan(20);
  });

  test('has a software example that survives a round trip', () => {
    const text = read('software-development.json');
    expect(validate(text).document).toEqual(JSON.parse(text));
  });

  test('agrees on removing any one member, emptying it, or giving it a related enum value', () => {
    const { enums } = vocabulary();
    const verdicts = pathsIn(everything)
      .slice(1)
      .flatMap((path) => {
        const related = enums.filter((values) => values.includes(valueAt(everything, path))).flat();
        // The schema judges each top-level member alone, and a small document is quicker.
        const part = checkpoint({ [path[0]]: everything[path[0]] });
        return [undefined, '', ...new Set(related)].map((value) => agreedVerdict(changed(part, path, value)));
      });
    expect(new Set(verdicts)).toEqual(new Set([true, false]));
  });

  test('agrees on randomly mutated documents, both valid and invalid', () => {
    const { names, enums, values } = vocabulary();
    const fixtures = [
      'software-development',
      'valid/provenance',
      'valid/pending-approval',
      'valid/uncertain-operation',
    ];
    const documents = fc.oneof(
      fc.constant(everything),
      fc.constantFrom(...fixtures.map((name) => JSON.parse(read(`${name}.json`)))),
    );
    const place = fc.noBias(fc.nat(100_000));
    const mutation = fc.record({
      how: fc.constantFrom('delete', 'replace', 'replace', 'add', 'swap'),
      here: place,
      there: place,
      name: fc.constantFrom(...names),
      value: fc.oneof(fc.constantFrom(...enums.flat()), fc.constantFrom(...values)),
    });
    const mutate = (document, { how, here, there, name, value }) => {
      const paths = pathsIn(document).slice(1);
      const [path, other] = [paths[here % paths.length], paths[there % paths.length]];
      const holder = valueAt(document, path.slice(0, -1));
      if (how === 'add') return changed(document, path.with(-1, Array.isArray(holder) ? holder.length : name), value);
      if (how !== 'swap') return changed(document, path, how === 'delete' ? undefined : value);
      const half = changed(document, path, valueAt(document, other));
      const overlap = path.every((key, depth) => depth >= other.length || key === other[depth]);
      return overlap ? half : changed(half, other, valueAt(document, path));
    };
    const verdicts = { true: 0, false: 0 };
    const property = fc.property(
      documents,
      fc.array(mutation, { minLength: 1, maxLength: 2 }),
      (document, mutations) => {
        verdicts[agreedVerdict(mutations.reduce(mutate, document))]++;
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
    expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(25);
  });
});
