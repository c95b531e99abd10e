import { type Language, query } from './language.ts';

const TEST = /^(?:[xf]?(?:it|its|specify|example|scenario)|test|should|skip|pending)$/;
const SUITE = /^[xf]?(?:describe|context|feature|shared_examples|shared_examples_for)$/;
const DECLARER = new RegExp(`${TEST.source}|${SUITE.source}`);
const SKIP_CALL = /^(?:skip|pending|omit|pend)$/;
const ASSERTER = /^(?:assert|refute|must|wont|should|expect)(?:$|_)|^(?:is_expected|expects)$/;
const BLOCKS = ['body_statement', 'block_body', 'then', 'else'];
const inBlock = (pattern: string) => `[${BLOCKS.map((block) => `(${block} ${pattern})`).join(' ')}]`;
const metadata = (pattern: RegExp, capture: string) =>
  query`(call method: (_) @_f arguments: (argument_list (_) [(simple_symbol) (pair)] ${capture}) block: (_)
    (#match? @_f ${DECLARER}) (#match? ${capture} ${pattern}))`;

export const ruby: Language = {
  nestsTests: true,
  query: query`
(call !receiver method: (_) @_f arguments: (argument_list . (_) @name) block: (_) @body (#match? @_f ${TEST})) @test
(call !receiver method: (_) @_f !arguments block: (_) @body (#match? @_f ${TEST})) @test
(call !receiver method: (_) @_f arguments: (argument_list . (string) @name) !block (#match? @_f "^x?(it|specify)$")) @test @skip
(call method: (_) @_f arguments: (argument_list . (_) @name) block: (_) @body (#match? @_f ${SUITE})) @suite
(class name: (_) @name) @suite
(method name: (_) @name) @helper
(method name: (_) @name (#match? @name "^test_")) @test
(method name: (_) @name (#eq? @name "setup")) @setup

(call method: (_) @skip block: (_) (#match? @skip ${/^x(?:it|specify|example|scenario|describe|context|feature)$/}))
(call method: (_) @focus block: (_) (#match? @focus ${/^f(?:it|specify|example|scenario|describe|context|feature)$/}))
(call !receiver method: (_) @skip (#match? @skip ${SKIP_CALL}))
(${inBlock('(identifier) @skip')} (#match? @skip ${SKIP_CALL}))
([(if_modifier body: (identifier) @skip) (unless_modifier body: (identifier) @skip)] (#match? @skip ${SKIP_CALL}))
${metadata(/^:(?:skip|pending)$|^:?(?:skip|pending)(?::|\s*=>)\s*(?:true|['"])/, '@skip')}
${metadata(/^:?(?:skip|pending|if|unless)(?::|\s*=>)(?!\s*(?:false|nil))/, '@skip.maybe')}
${metadata(/^:focus$|^:?focus(?::|\s*=>)\s*true/, '@focus')}

(call method: (_) @asserter (#match? @asserter ${ASSERTER}))
(call receiver: (identifier) @asserter (#eq? @asserter "is_expected"))
(call method: (_) @_f (#eq? @_f "flunk")) @failure
(call method: (_) @delegate (#match? @delegate ${/^(?:raise|fail|verify\w*)$/}))

${inBlock('(_) @statement')}
[(if) (unless) (if_modifier) (unless_modifier) (case) (rescue)] @branch
${inBlock('[(return) (next)] @exit')} @block
(body_statement (if_modifier body: [(return) (next)] condition: (true)) @exit) @block
(body_statement [(if_modifier body: (_) @_then) (unless_modifier body: (_) @_then)] @guard
  (#match? @_then "^(return|next)$")) @block
[(if condition: (false) consequence: (_) @dead) (if_modifier body: (_) @dead condition: (false))]
`,
};
