import { type Language, query } from './language.ts';

const MODIFIERS =
  'skip|todo|fixme|fail|fails|failing|ignore|only|concurrent|sequential|serial|parallel|shuffle|each|for|prop|skipIf|runIf|todoIf|if';
// A modifier may be called in turn, as in it.skipIf(isCi).each(table).
const MODIFIER = `\\s*\\.(?:${MODIFIERS})\\b`;
const CHAIN = `(?:(?:${MODIFIER})+(?:[(<\`][^]*[)\`](?:${MODIFIER})*)?)?(?<!\\.(?:each|for|prop|\\w+If|if))$`;
const TEST = new RegExp(`^(?:(?:t|tap|suite|Deno|QUnit)\\.)?[xf]?(?:it|test|specify)${CHAIN}`);
const SUITE = new RegExp(`^(?:(?:test|t)\\.)?[xf]?(?:describe|context|suite)${CHAIN}`);
const DECLARER =
  '^(?:\\w+\\.)?(?:it|test|specify|describe|context|suite)(?:(?:\\s*\\.\\w+)*|\\.\\w+If\\([^]*\\))\\s*\\.';
const modifiedBy = (names: string) => new RegExp(`${DECLARER}(?:${names})\\b`);

const SKIPPED = new RegExp(
  `^x(?:it|test|specify|describe|context)\\b|${modifiedBy('skip|todo|fixme|fail|fails|failing|ignore').source}`,
);
const FOCUSED = new RegExp(`^f(?:it|describe|context)\\b|${modifiedBy('only').source}`);
const SKIP_CALL = /^(?:(?:this|t|ctx|context|testInfo)\.(?:skip|todo|fixme)|skip|pending)$/;
const ASSERTER =
  /^(?:assert|expect|should)(?:$|[A-Z_])|^(?:ok|(?:not)?(?:[dD]eep)?(?:[sS]trict)?[eE]qual|throws|rejects)$/;
const NOT_A_CHECK =
  /^(?:test|plan|end|skip|todo|log|comment|diagnostic|teardown|timeout|mock|before\w*|after\w*|pass)$/;
const CALLBACK = '[(arrow_function body: (_) @body) (function_expression body: (_) @body)]';
const RUNNABLE = '[(arrow_function) (function_expression) (identifier) (call_expression)]';
const TITLE = '[(string) (template_string) (binary_expression)]';
const BARE_RETURN = /^\{?\s*return(?: (?:undefined|done\(\)|t\.end\(\)))?;?\s*\}?$/;

export const javascript: Language = {
  nestsTests: true,
  query: query`
(call_expression function: (_) @_f arguments: (arguments . (_) @name ${CALLBACK}) (#match? @_f ${TEST})) @test
(call_expression function: (_) @_f arguments: (arguments . ${TITLE} @name) (#match? @_f ${TEST})) @test
(call_expression function: (member_expression object: (identifier) property: (_) @_f)
  arguments: (arguments . ${TITLE} @name ${CALLBACK}) (#eq? @_f "test")) @test
(call_expression function: (_) @_f arguments: (arguments . (_) @name ${CALLBACK}) (#match? @_f ${SUITE})) @suite
(call_expression function: (identifier) @_f arguments: (arguments . (string) . ) (#match? @_f ${/^(?:it|test|specify)$/})) @skip
(function_declaration name: (_) @name body: (_) @body) @helper
(variable_declarator name: (identifier) @name value: ${CALLBACK}) @helper

(call_expression function: (_) @_f arguments: (arguments . (_) ${RUNNABLE}) (#match? @_f ${SKIPPED})) @skip
(call_expression function: (_) @_f arguments: (arguments . ${TITLE} .) (#match? @_f ${SKIPPED})) @skip
(call_expression function: (_) @_f arguments: (arguments) @_a
  (#match? @_f ${/^test\.(?:skip|fixme|fail)$/}) (#match? @_a ${/^\((?:true)?\)$/})) @skip
(call_expression function: (_) @_f (#match? @_f ${modifiedBy('skip|fixme|skipIf|runIf|todoIf|if')})) @skip.maybe
(call_expression function: (_) @_f arguments: (arguments) @_a
  (#match? @_f ${SKIP_CALL}) (#match? @_a ${/^\(\s*[)'"`]/})) @skip
(call_expression function: (_) @_f (#match? @_f ${FOCUSED})) @focus
${option('skip|todo|fails', '[(true) (string)]', '@skip')}
${option('skip|todo|fails', '(_) @_value (#not-match? @_value "^(false|undefined)$")', '@skip.maybe')}
${option('only', '(true)', '@focus')}

(call_expression function: [(identifier) @asserter (member_expression property: (_) @asserter)]
  (#match? @asserter ${ASSERTER}))
(member_expression object: (identifier) @asserter (#match? @asserter ${/^(?:assert|should)$/}))
(member_expression property: (_) @asserter (#match? @asserter ${/^(?:should|assert|soft)$/}))
(call_expression function: (member_expression object: (identifier) @asserter property: (_) @_method)
  (#eq? @asserter "t") (#not-match? @_method ${NOT_A_CHECK}))
(throw_statement "throw" @delegate)
(arguments (identifier) @delegate (#match? @delegate ${/^(?:done|t)$/}))

(call_expression function: (_) @_f (#match? @_f ${/^(?:t\.plan|expect\.(?:assertions|hasAssertions))$/})) @dead
; Without a matcher it checks nothing.
(expression_statement (call_expression function: (identifier) @_f) (#eq? @_f "expect")) @dead
(statement_block (_) @statement)
(arrow_function body: (_) @statement)
[(if_statement) (switch_statement) (catch_clause) (ternary_expression)] @branch
(statement_block (return_statement) @exit) @block
(statement_block (if_statement condition: (_) @_if consequence: (_) @_then) @exit
  (#match? @_if ${/^\((?:true|1)\)$/}) (#match? @_then ${BARE_RETURN})) @block
(statement_block (if_statement consequence: (_) @_then) @guard (#match? @_then ${BARE_RETURN})) @block
(if_statement condition: (_) @_if consequence: (_) @dead (#match? @_if ${/^\((?:false|0)\)$/}))
(try_statement body: (_) @dead handler: (catch_clause body: (_) @_catch)
  (#not-match? @_catch ${/throw|assert|expect|should|done|reject|fail|\bt\.|=/}))
`,
};

/** An option of a test or a suite, as in it('a', { skip: true }, run). */
function option(keys: string, value: string, capture: string): string {
  return query`(call_expression function: (_) @_f
    arguments: (arguments (object (pair key: (_) @_key value: ${value}) ${capture}))
    (#match? @_key ${new RegExp(`^(?:${keys})$`)}) (#match? @_f ${new RegExp(`${TEST.source}|${SUITE.source}`)}))`;
}
