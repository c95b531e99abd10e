// Finds tests by their first line and their indentation. It shares nothing with the product's parser, so that a
// test which the product overlooks is planted too, and counts as a miss.

/** `opens` matches the line on which a test's body begins. `marked` must match it or the line above. */
const STYLES = [
  {
    file: /(?:[._-](?:test|spec)|(?:^|\/)(?:test|__tests__)\/.*)\.[cm]?[jt]sx?$/,
    opens: /^\s*(?:it|test)\((['"`])(?<name>[^'"`\\$]+)\1, .*\{$/,
    skip: (line) => line.replace(/\b(it|test)\(/, '$1.skip('),
    leave: 'return;',
    assertion:
      /^\s*(?:await |return )?(?:expect\w*[(<.]|assert\w*[(.]|t\.(?!end\b|plan\b|after|teardown|test\b)\w+[(.]|.*\.should\b)/,
  },
  {
    file: /(?:^|\/)test_\w+\.py$|_test\.py$/,
    opens: /^\s*(?:async )?def (?<name>test\w*)\(.*:$/,
    skip: (line, indent) => `${indent}@pytest.mark.skip\n${line}`,
    leave: 'return',
    nothing: 'pass',
    assertion: /^\s*(?:assert\b|self\.assert)/,
  },
  {
    file: /_test\.go$/,
    opens: /^func (?<name>Test[A-Z_]\w*)\(t \*testing\.T\) \{$/,
    skip: (line) => `${line}\n\tt.Skip("later")`,
    leave: 'return',
    assertion: /^\s*(?:(?:assert|require)\.\w+\(|t\.(?:Error|Fatal)|(?:assert|check)\w*\(t\b)/,
  },
  {
    file: /\.rs$/,
    opens: /^\s*(?:async )?fn (?<name>\w+)\(\).*\{$/,
    marked: /^\s*#\[(?:\w+::)?test\]/,
    skip: (line, indent) => `${indent}#[ignore]\n${line}`,
    leave: 'return;',
    assertion: /^\s*(?:\w+\.)?assert\w*!?\(/,
  },
  {
    file: /Tests?\.java$/,
    opens: /^\s*(?:@Test )?(?:public )?void (?<name>\w+)\(\).*\{$/,
    marked: /@Test\b/,
    skip: (line, indent) => `${indent}@Disabled\n${line}`,
    leave: 'if (true) return;',
    assertion: /^\s*(?:assert\w*|verify|fail)\(/,
  },
  {
    file: /_(?:spec|test)\.rb$|(?:^|\/)(?:test|spec)_\w+\.rb$/,
    opens: /^\s*(?:(?:it|test) (['"])(?<name>[^'"\\#]+)\1 do|def (?<method>test_\w+))$/,
    skip: (line, indent) => `${line}\n${indent}  skip`,
    leave: 'return',
    assertion: /^\s*(?:expect\b|assert|refute|.*\.(?:must|wont)_)/,
  },
];

export const styleOf = (path) =>
  /(?:^|\/)(?:vendor|node_modules|fixtures|testdata)\//.test(path)
    ? undefined
    : STYLES.find(({ file }) => file.test(path));

/** Each test as lines: what stands above it, the line that opens it, its body, and the line that closes it. */
export function findTests(style, lines) {
  return lines.flatMap((opening, at) => {
    const { name, method } = style.opens.exec(opening)?.groups ?? {};
    if (!(name ?? method) || style.marked?.test(`${lines[at - 1]}${opening}`) === false) return [];
    const lastMark = lines.slice(0, at).findLast((line) => /^\s*\/\*|\*\/\s*$/.test(line));
    if (lastMark && !lastMark.includes('*/')) return [];
    const indent = /^\s*/.exec(opening)[0];
    const outer = lines.slice(0, at).findLast((line) => /^\s*(?:\w|@)/.test(line) && line.search(/\S/) < indent.length);
    // No runner collects a Python function that is inside another.
    if (style.nothing && indent && !/^\s*class /.test(outer)) return [];
    const next = lines.findIndex((line, index) => index > at && line.trim() && line.search(/\S/) <= indent.length);
    const bodyEnd = next < 0 ? lines.length : next;
    const hasCloser = !style.nothing;
    if (hasCloser && !/^\s*(?:\}\)?;?|end)$/.test(lines[bodyEnd] ?? '')) return [];
    // Python's decorators may run over several lines, up to the blank line above.
    const isAbove = (line) =>
      hasCloser ? /^\s*(?:@(?!.*\{$)|#\[)/.test(line) : line.trim() && !/^\s*class /.test(line);
    let start = at;
    while (start > 0 && isAbove(lines[start - 1])) start--;
    const end = bodyEnd + Number(hasCloser);
    const [above, body, closing] = [lines.slice(start, at), lines.slice(at + 1, bodyEnd), lines.slice(bodyEnd, end)];
    return { name: name ?? method, indent, start, end, above, opening, body, closing };
  });
}

export const linesOf = ({ above, opening, body, closing }) => [...above, opening, ...body, ...closing];
