import { hasGeneratedPart, isPlaceholder } from './placeholders.ts';

/** What a template engine, a shell or a secret store fills in. */
const EXPRESSION =
  /\$?\{\{.*?\}\}|\{%.*?%\}|<%.*?%>|\$\{[\w.:/-]+?(?::?\?[^}]*|:?-)?\}|\$\([^()]*\)|\$[A-Z_][A-Z\d_]*\b|<path:[^>]*>|\b(?:op|vault|ref\+\w+):\/\/[^\s"']+/g;
const ASSIGNMENT = /^[\s#-]*(?:export\s+)?["']?([\w./-]+?)["']?\s*(?:=|:(?=[\s"']|$))(.*)$/;
const PUNCTUATION = /^[\s"',|>[\]{}-]*$/;
const DIRENV_COMMAND = /^(use|layout|dotenv\w*|source_\w+|watch_file|PATH_add)\b/;
/** The parts of a Kubernetes object that describe it, unlike `data` and `stringData`. */
const DESCRIBING = new Set(['apiVersion', 'kind', 'type', 'immutable', 'metadata', 'spec']);
const HOLDS_VALUE = /^value$|(password|passwd|pass|pwd|token|secret|(api|access|private)[-_]?key)$/i;

/** `{{ "hunter2!" | b64enc }}` is written like a reference, and is the value. */
function holdsLiteral(expression: string): boolean {
  if (/\$\{\w+:?[-=][^}]/.test(expression)) return true;
  return [...expression.matchAll(/(?:\{\{-?|<%=|default|echo|\|\|)\s*\(?["']([^"']+)["']/g)].some(
    ([, literal = '']) => !isPlaceholder(literal),
  );
}

/** Whether a file only says where its secrets come from. A line that is not understood counts as a secret. */
export function holdsOnlyReferences(text: string): boolean {
  if (hasGeneratedPart(text.replaceAll('=', ' '))) return false;
  const isManifest = /^apiVersion:/m.test(text) && /^kind:/m.test(text);
  let [section, references] = ['', 0];
  for (const line of text.split(/\r?\n/)) {
    const expressions = line.match(EXPRESSION) ?? [];
    if (expressions.some(holdsLiteral)) return false;
    const rest = line.replace(EXPRESSION, '').replace(/\s#\s.*/, '');
    const [, name, value = rest] = ASSIGNMENT.exec(rest) ?? [];
    if (name !== undefined && /^\w/.test(line)) section = name;
    const isCommand = DIRENV_COMMAND.test(line);
    if (expressions.length > 0 || isCommand || name?.endsWith('Ref')) references++;
    const isComment = /^\s*#/.test(line) && !HOLDS_VALUE.test(name ?? '');
    const describes = isManifest && DESCRIBING.has(section) && !HOLDS_VALUE.test(name ?? '') && !/:\/\/.*@/.test(value);
    if (!PUNCTUATION.test(value) && !isComment && !isCommand && !describes) return false;
  }
  return references > 0;
}
