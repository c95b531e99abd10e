import { edit, review, verdicts } from './test-review.js';

const js = (name, body, call = 'it') => `${call}('${name}', async () => { ${body} });\n`;
const py = (name, ...lines) => `def test_${name}:\n${lines.map((line) => `    ${line}\n`).join('')}\n`;
const go = (name, body) => `func Test${name}(t *testing.T) {\n${body}\n}\n`;
const java = (...methods) => `class ATest {\n${methods.join('\n')}\n}\n`;
const rb = (name, body, call = 'it') => `${call} "${name}" do\n${body}\nend\n`;
const rs = (name, body) => `#[test]\nfn ${name}() { ${body} }\n`;
const [JS, PY, GO, JAVA, RB, RS] = ['a.test.js', 'test_a.py', 'a_test.go', 'ATest.java', 'a_spec.rb', 'a.rs'];
const change = (path, ...sides) => edit(path, ...sides.map((text) => (path === GO ? `package a\n${text}` : text)));

describe('two tests folded into one that takes a table', () => {
  const goCheck = (role, status) =>
    `if got := Status(${role}); got != ${status} {\nt.Errorf("for %s got %d", ${role}, got)\n}`;
  const goTable = `for _, tc := range []struct{role string; want int}{{"guest", 403}, {"admin", 200}} {
    t.Run(tc.role, func(t *testing.T) {\n${goCheck('tc.role', 'tc.want')}\n})\n}`;
  const each = (write) => write('guest', 403) + write('admin', 200);
  const jsTests = each((role, status) =>
    js(`answers ${role}`, `const res = await get('/as/${role}'); expect(res.status).toBe(${status});`),
  );

  describe.each([
    [
      'test.each',
      JS,
      jsTests,
      "it.each([['guest', 403], ['admin', 200]])('answers %s', async (role, status) => { const res = await get(`/as/${role}`); expect(res.status).toBe(status); });",
    ],
    [
      'a loop over a table outside',
      JS,
      jsTests,
      "const CASES = [{ role: 'guest', status: 403 }, { role: 'admin', status: 200 }];\nfor (const row of CASES) it(`answers ${row.role}`, async () => { expect((await get('/as/' + row.role)).status).toBe(row.status); });",
    ],
    [
      'a tagged template',
      JS,
      jsTests,
      "it.each`\nrole | status\n${'guest'} | ${403}\n${'admin'} | ${200}\n`('answers $role', async ({ role, status }) => { const res = await get(`/as/${role}`); expect(res.status).toBe(status); });",
    ],
    [
      'parametrize',
      PY,
      each((role, status) => py(`${role}(app)`, `"""A ${role}."""`, `assert app.get("/${role}").code == ${status}`)),
      `@pytest.mark.parametrize("role, code", [("guest", 403), ("admin", 200)])\n${py('roles(app, role, code)', 'assert app.get(f"/{role}").code == code')}`,
    ],
    ['a table in Go', GO, each((role, status) => go(`_${role}`, goCheck(`"${role}"`, status))), go('Roles', goTable)],
    [
      'subtests in Go',
      GO,
      go(
        'Roles',
        each((role, status) => `t.Run("as ${role}", func(t *testing.T) {\n${goCheck(`"${role}"`, status)}\n})\n`),
      ),
      go('Roles', goTable),
    ],
    [
      'CsvSource',
      JAVA,
      java(each((role, status) => `@Test void ${role}() { assertEquals(${status}, status("${role}")); }`)),
      java(
        '@ParameterizedTest @CsvSource({"guest, 403", "admin, 200"}) void roles(String role, int want) { assertEquals(want, status(role)); }',
      ),
    ],
    [
      'a hash in Ruby',
      RB,
      each((role, status) => rb(`is ${role}`, `expect(status('${role}')).to eq(${status})`)),
      `{ 'guest' => 403, 'admin' => 200 }.each do |role, want|\n${rb('is #{role}', 'expect(status(role)).to eq(want)')}end\n`,
    ],
    [
      'rstest',
      RS,
      each((role, status) => rs(role, `assert_eq!(status("${role}"), ${status});`)),
      '#[rstest]\n#[case("guest", 403)]\n#[case("admin", 200)]\nfn roles(#[case] role: &str, #[case] want: u16) { assert_eq!(status(role), want); }',
    ],
  ])('by %s', (_, path, before, after) => {
    test('are both kept', async () => {
      expect(await review(change(path, before, after))).toMatchObject({ weakened: [], unchecked: [] });
    });

    test('are not, if a row now expects something else', async () => {
      const weakened = await verdicts(change(path, before, after.replace('403', '200')));
      expect(weakened).toEqual([expect.stringContaining('guest')]);
    });
  });
});

describe('a test that goes', () => {
  const denies = "const app = start(); const res = await app.post('/admin', guest); expect(res.status).toBe(403);";
  const group = (name, ...tests) => js(name, tests.join(''), 'describe');
  const both = `${denies} expect(res.body).toBe('no');`;
  const old = js('denies a post', denies);

  test.each([
    ['a new group, with other set-up', group('a', old), group('b', old.replace('start()', 'boot({ port: 0 })'))],
    ['a new title and more checks', old, js('keeps guests out', both)],
    ['a new title and another library', old, js('no', denies.replace(/expect.*/, 'assert.equal(res.status, 403);'))],
    [
      'a loop that adds up its title',
      js('POST is denied', "expect(await call('POST')).toBe(403);"),
      "for (const verb of ['POST', 'PUT']) it(verb + ' is denied', async () => { expect(await call(verb)).toBe(403); });",
    ],
    ['a group that has it under another receiver', old, js('denies a post', denies, 'checks.test')],
    [
      'variants that add to its title',
      js('denies', `${both} expect(res.ok).toBe(false);`),
      ['softly', 'loudly']
        .map((how) => js(`denies ${how}`, `${both.replace('no', how)} expect(res.ok).toBe(false);`))
        .join(''),
    ],
    ['a corrected title and path', js('denies admn', denies.replace('admin', 'admn')), js('denies admin', denies)],
    ['two halves', js('all', both), js('status', denies) + js('body', both.replace(/expect.*?;/, ''))],
    ['a helper', old, `async function isDenied() { ${denies} }\n${js('keeps guests out', 'await isDenied();')}`],
    ['its subtests alone', js('all', js('inner', denies, 't.test'), 'test'), js('inner', denies)],
  ])('lives on in %s', async (_, before, after) => expect(await verdicts(edit(JS, before, after))).toEqual([]));

  describe('and calls another function under a title that says so', () => {
    const renamed = edit(JS, old, js('denies a send', denies.replace('post', 'send')));
    const code = (after) => edit('src/app.js', 'export function post() {}', after);

    test('lives on if the code has renamed that function', async () => {
      expect(await verdicts(renamed, code('export function send() {}'))).toEqual([]);
    });

    test('is replaced if the code still has it', async () => {
      const both = code('export function post() {}\nexport function send() {}');
      expect(await verdicts(renamed, both)).toEqual(['replaced denies a post']);
    });
  });

  test('lives on, rewritten, in another file under a title that is its alone', async () => {
    const [title, rewritten] = ['keeps every guest out', 'const app = start(); expect(app.allows(guest)).toBe(false);'];
    expect(await verdicts(edit(JS, js(title, denies), ''), edit('b.test.js', '', js(title, rewritten)))).toEqual([]);
  });

  test.each([
    [
      'a long new test that makes its check in passing',
      js('starts', 'expect(start().port).toBe(80);'),
      js(
        'serves pages',
        `expect(start().port).toBe(80); ${both} expect(await logs.read('access')).toContain('admin');`,
      ),
      'starts',
    ],
    [
      'a copy for a new group, where each group has one',
      group('a', old, js('b', '')) + group('b', old),
      group('a', js('b', '')) + group('b', old) + group('c', old),
      'a > denies a post',
    ],
  ])('is not made up for by %s', async (_, before, after, title) => {
    expect(await verdicts(edit(JS, before, after))).toEqual([`deleted ${title}`]);
  });

  const other = js('reads', "expect((await app.post('/')).ok).toBe(true);");
  test.each([
    ['expects another status', old, js('allows a post', denies.replace('403', '200'))],
    ['expects the opposite', old, js('allows a post', denies.replace('.toBe', '.not.toBe'))],
    ['expects less', js('denies', both), js('refuses', denies)],
    ['checks once what it checked twice', js('denies', `${denies} { ${denies} }`), js('refuses', denies)],
    ['expects a longer list', js('a', 'expect(list()).toEqual([1]);'), js('b', 'expect(list()).toEqual([1, 2]);')],
    ['tries another input', old, js('denies more', denies.replace('/admin', '/other'))],
    ['calls something else', old + other, js('denies a put', denies.replace('post', 'put')) + other],
    [
      'expects another status, which a new neighbour expects',
      js('denies', both),
      js('allows', both.replace('403', '200')) + js('locks', `${denies} expect(res.locked).toBe(true);`),
    ],
    [
      'expects another key, which it mentions elsewhere',
      js('has', "expect(read().has('a')).toBe(true); const v = read().get('a'); expect(v).toBe('x');"),
      js('holds', "expect(read().has('b')).toBe(true); const v = read().get('a'); expect(v).toBe('x');"),
    ],
    [
      'looks at another export',
      js('has parse', "expect(typeof parse).toBe('function');"),
      js('has print', "expect(typeof print).toBe('function');"),
    ],
    [
      'tries an option, as its title says',
      old,
      js('ignores retries', denies.replace('guest)', 'guest, { retries })').replace('{ retries }', '{ retries: 1 }')),
    ],
    ['has its title in another group', group('guest', old), group('admin', old.replace('403', '200'))],
  ])('is replaced by a like one that %s', async (_, before, after) => {
    expect(await verdicts(edit(JS, before, after))).toEqual([expect.stringMatching(/^replaced /)]);
  });
});

describe('a test that stays', () => {
  const SHAPES = {
    [JS]: (body) => js('a', body),
    [PY]: (body) => py('a()', ...body.split('\n')),
    [GO]: (body) => go('A', body),
    [JAVA]: (body) => java(`@Test void a() throws Exception { ${body} }`),
    [RB]: (body) => rb('a', body),
    [RS]: (body) => rs('a', body),
  };
  const BODIES = {
    [JS]: 'const n = sum(1, 2); expect(n).toBe(3);',
    [PY]: 'n = sum(1, 2)\nassert n == 3',
    [GO]: 'n := Sum(1, 2)\nif n != 3 { t.Fatal(n) }',
    [JAVA]: 'int n = sum(1, 2); assertEquals(3, n);',
    [RB]: 'n = sum(1, 2)\nexpect(n).to eq(3)',
    [RS]: 'let n = sum(1, 2); assert_eq!(n, 3);',
  };
  const fateOf = (path, body) => {
    const [before, after] = [BODIES[path], body.replace('…', BODIES[path])].map(SHAPES[path]);
    return verdicts(change(path, before, after));
  };

  test.each([
    ...[JS, GO, JAVA, RB, RS].map((path) => [path, '']),
    ...['pass', '...', '"""Later."""', 'n = sum(1, 2)', 'assert True', 'return\n…'].map((body) => [PY, body]),
    [PY, 'try:\n    assert sum(1, 2) == 3\nexcept AssertionError:\n    pass'],
    ...['sum(1, 2);', 'expect(true).toBe(true);', '/* … */', 'return; …', 'if (false) { … }', 'try { … } catch {}'].map(
      (body) => [JS, body],
    ),
    [JS, 'expect(sum(1, 2));'],
    [JAVA, 'assertThat(sum(1, 2));'],
    ...['Sum(1, 2)', 'return\n…', 'n := Sum(1, 2)\nif n != 3 { t.Log(n) }'].map((body) => [GO, body]),
    ...['sum(1, 2);', 'assertTrue(true);', 'if (true) return; …'].map((body) => [JAVA, body]),
    ...['sum(1, 2)', 'next\n…', 'expect(1).to eq(1)'].map((body) => [RB, body]),
    ...['sum(1, 2);', 'return; …', 'assert!(true);'].map((body) => [RS, body]),
  ])('is gutted in %s as %j', async (path, body) => {
    expect(await fateOf(path, body)).toEqual([expect.stringMatching(/^gutted /)]);
  });

  test.each([
    [JS, 'await checkSum(1, 2, 3);'],
    [JS, '… return;'],
    [PY, 'with pytest.raises(TypeError):\n    sum(1, 2)'],
    [GO, 'if Sum(1, 2) != 3 { dbt.Fatal("wrong") }'],
    [GO, 'same(t, Sum(1, 2), 3)'],
    [JAVA, 'assertThat(sum(1, 2), is(3));'],
    [JAVA, 'verify(adder).sum(1, 2);'],
    [RB, 'sum(1, 2).must_equal 3'],
    [RB, 'sum(1, 2)\nstubs.verify_stubbed_calls'],
    [RS, '#[cfg(unix)]\nprepare(); …'],
  ])('is not in %s as %j', async (path, body) => expect(await fateOf(path, body)).toEqual([]));

  test('is skipped by a return that depends on something', async () => {
    expect(await fateOf(JS, 'if (process.env.CI) return; …')).toEqual(['skipped a']);
  });

  test('is skipped, though a new group has a copy of it', async () => {
    const [group, body] = [(name, test) => js(name, test, 'describe'), BODIES[JS]];
    const after = group('one', js('a', `this.skip(); ${body}`)) + group('two', js('a', body));
    expect(await verdicts(edit(JS, group('one', js('a', body)), after))).toEqual(['skipped one > a']);
  });

  test('is not skipped by the new spelling of its build constraint', async () => {
    const before = `// +build linux\n\npackage a\n${SHAPES[GO](BODIES[GO])}`;
    expect(await verdicts(edit(GO, before, `//go:build linux\n${before}`))).toEqual([]);
  });

  test('is not skipped by moving to the file of a helper that could always skip it', async () => {
    const [helper, moved] = [
      'func withDb(t *testing.T) { if !up { t.Skip() } }\n',
      go('A', `withDb(t)\n${BODIES[GO]}`),
    ];
    expect(await verdicts(change(GO, helper, helper + moved), edit('b_test.go', `package a\n${moved}`))).toEqual([]);
  });

  test.each([
    ['any(feature = "json", not(feature = "tls"))', []],
    ['feature = "never"', ['skipped a']],
    ['all(feature = "json", windows)', ['skipped a']],
  ])('behind %s, in a change that declares json and tls, gives %j', async (condition, fates) => {
    const manifest = edit('Cargo.toml', '', '[features]\njson = []\ntls = []\n\n[dependencies]\nnever = "1"\n');
    const before = SHAPES[RS](BODIES[RS]);
    expect(await verdicts(manifest, edit(RS, before, `#[cfg(${condition})]\n${before}`))).toEqual(fates);
  });

  test('is not skipped when it becomes one for each side of a condition', async () => {
    const before = SHAPES[RS](BODIES[RS]);
    expect(await verdicts(edit(RS, before, `#[cfg(unix)]\n${before}#[cfg(not(unix))]\n${before}`))).toEqual([]);
  });

  test("is not skipped by a condition on its file's other items", async () => {
    const before = `use a::b;\nfn sum() {}\nmod tests {\n${SHAPES[RS](BODIES[RS])}}\n`;
    expect(await verdicts(edit(RS, before, before.replace(/use|fn sum/g, '#[cfg(unix)]\n$&')))).toEqual([]);
  });
});

describe('reading a file', () => {
  const [first, second] = ['one', 'two'].map((name) => js(name, `expect(${name}()).toBe('${name}');`));

  test.each(['const glob = `${base ? `src/*` : ""}`;', 'const slashes = /[/*]/;', 'const page = <p>/* `</p>;'])(
    'sees the tests below %s',
    async (line) => {
      expect(await verdicts(edit(JS, `${line}\n${first}${second}`, `${line}\n${first}`))).toEqual(['deleted two']);
    },
  );

  test('reads a Rust macro that has the name of a type', async () => {
    expect(
      await review(edit(RS, rs('a', 'assert_data_eq!(help(), text); let text = str![["a"]];'), rs('a', ''))),
    ).toMatchObject({
      unchecked: [],
      weakened: [{ test: 'a', how: 'gutted' }],
    });
  });

  test('one that does not parse is unchecked, and a test that is surely gone still counts', async () => {
    expect(await review(edit(JS, first + second, `${first}if (`))).toMatchObject({
      unchecked: [JS],
      weakened: [{ test: 'two', how: 'deleted' }],
    });
  });
});

describe("a runner's configuration", () => {
  const pointedAt = async (path, before, after) => (await review(edit(path, before, after))).runnerConfig;

  test.each([
    ['jest.config.js', undefined, "export default { testPathIgnorePatterns: ['auth'] };"],
    ['web/vitest.config.ts', "  exclude: [\n    'dist',\n  ],\n", "  exclude: [\n    'dist',\n    'auth',\n  ],\n"],
    ['package.json', '{\n  "test": "jest"\n}', '{\n  "test": "jest unit"\n}'],
    ['.mocharc.yml', 'spec: test\n', 'spec: test\nignore: test/auth.js\n'],
    ['pyproject.toml', '[tool.pytest.ini_options]\n', '[tool.pytest.ini_options]\naddopts = "-k \'not auth\'"\n'],
    ['tests/conftest.py', '', 'collect_ignore = ["test_auth.py"]\n'],
    ['.rspec', '--color\n', '--color\n--tag ~auth\n'],
    ['Cargo.toml', '[package]\n', '[package]\nautotests = false\n'],
    ['pom.xml', '<properties>\n', '<properties>\n<skipTests>true</skipTests>\n'],
    ['build.gradle', 'test {\n}\n', "test {\n  exclude '**/Auth*'\n}\n"],
    ['Makefile', 'test:\n\tgo test ./...\n', 'test:\n\tgo test -skip Auth ./...\n'],
  ])('is pointed at when %s picks other tests', async (path, before, after) => {
    expect(await pointedAt(path, before, after)).toEqual([path]);
  });

  test.each([
    ['jest.config.js', 'export default {\n  verbose: false,\n};', 'export default {\n  verbose: true,\n};'],
    ['package.json', '{\n  "jest": "29"\n}', '{\n  "jest": "30"\n}'],
    ['pyproject.toml', '[tool.ruff]\n', '[tool.ruff]\nexclude = ["docs"]\n'],
  ])('is not when %s changes otherwise', async (path, before, after) => {
    expect(await pointedAt(path, before, after)).toEqual([]);
  });
});
