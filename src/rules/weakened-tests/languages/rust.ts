import { type Language, query } from './language.ts';

const TEST = /^(?:::)?(?:\w+::)*(?:test|\w+_test|rstest|test_case|quickcheck|proptest)(?:\(|$)/;
const NEVER_RUNS = /^ignore\b|^cfg\((?:false|FALSE|any\(\)|not\(test\))\)$/;
const MAY_NOT_RUN = /^cfg_attr\([^]*,\s*ignore\b|^cfg\((?!test\)$)/;
const BARE_RETURN = /^\{\s*return(?: Ok\(\(\)\))?;?\s*\}$/;

export const rust: Language = {
  nestsTests: false,
  // A macro may have a primitive type's name, as snapbox's `str!` does.
  respell: (source) => source.replace(/\b(str|char|bool|[uif]\d+)!(?=\s*[[({])/g, '$1_!'),
  query: query`
(function_item name: (_) @name body: (_) @body) @helper
(macro_definition name: (_) @name) @helper
(mod_item name: (_) @name body: (_) @body) @suite
(attribute_item) @prefix
((attribute) @declares (#match? @declares ${TEST}))
; The grammar leaves a macro's content as bare tokens, as in proptest! { #[test] fn a(…) { … } }.
(token_tree (token_tree) @_test . "fn" . (identifier) @name . (token_tree) . (token_tree) @body @test
  (#match? @_test ${/^\[(?:\w+::)*test\]$/}))

((attribute) @skip (#match? @skip ${NEVER_RUNS}))
((attribute) @skip.maybe (#match? @skip.maybe ${MAY_NOT_RUN}))

(macro_invocation macro: (_) @asserter (#match? @asserter ${/assert/}))
(token_tree (identifier) @asserter (#match? @asserter ${/^(?:prop_|debug_)?assert/}))
(call_expression function: [
  (identifier) @asserter (field_expression field: (_) @asserter) (scoped_identifier name: (_) @asserter)]
  (#match? @asserter ${/^assert/}))
((attribute) @assertion (#match? @assertion ${/^should_panic/}))
(macro_invocation macro: (_) @delegate (#match? @delegate ${/^(?:panic|unreachable)$/}))
(field_expression field: (_) @delegate (#match? @delegate ${/^(?:unwrap|expect)(?:_err)?$/}))
(try_expression "?" @delegate)

(block (_) @statement)
[(if_expression) (match_expression)] @branch
(block (expression_statement (return_expression)) @exit) @block
(block (expression_statement (if_expression condition: (_) @_if consequence: (_) @_then)) @exit
  (#eq? @_if "true") (#match? @_then ${BARE_RETURN})) @block
(block (expression_statement (if_expression consequence: (_) @_then)) @guard (#match? @_then ${BARE_RETURN})) @block
(if_expression condition: (_) @_if consequence: (_) @dead (#eq? @_if "false"))
`,
};
