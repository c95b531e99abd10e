import { type Language, query } from './language.ts';

const SET_UP = /^(?:setUp|asyncSetUp|setUpClass|setUpModule|setup|setup_(?:method|class|function|module))$/;
const NEVER_RUNS = /^@(?:\w+\.)*(?:skip|expectedFailure)\b/;
const called = (capture: string) => `(call function: [(identifier) ${capture} (attribute attribute: (_) ${capture})])`;

export const python: Language = {
  nestsTests: false,
  query: query`
(function_definition name: (_) @name body: (_) @body) @helper
(function_definition name: (_) @name body: (_) @body (#match? @name "^test")) @test
(function_definition name: (_) @name (#match? @name ${SET_UP})) @setup
(decorated_definition (decorator) @_d definition: (_) @uncollected (#match? @_d ${/^@[\w.]*fixture\b/}))
(decorated_definition (decorator) @_d definition: (_) @setup (#match? @_d ${/autouse\s*=\s*True/}))
(class_definition name: (_) @name body: (_) @body) @helper
(class_definition name: (_) @name body: (_) @body (#match? @name ${/^Test|^Base|Mixin$/})) @suite
(class_definition name: (_) @name superclasses: (_) @_bases body: (_) @body
  (#not-match? @_bases ${/^\(\s*(?:object)?\s*\)$/})) @suite
(class_definition superclasses: (argument_list (identifier) @inherited))
(decorator) @prefix
(module (expression_statement (assignment left: (identifier) @name right: (_) @body) @helper)
  (#not-eq? @name "pytestmark") (#match? @body ${/^(?:pytest\.mark|mark|unittest)\./}))

((decorator) @skip (#match? @skip ${NEVER_RUNS}))
((decorator) @skip.maybe (#match? @skip.maybe ${/^@(?:\w+\.)*(?:skip|xfail)/}) (#not-match? @skip.maybe "mark[.]"))
((attribute) @skip.maybe (#match? @skip.maybe ${/^(?:pytest\.)?mark\.(?:skip|skipif|xfail)$/}))
(call function: (_) @skip (#match? @skip ${/^(?:pytest\.(?:skip|xfail)|\w+\.skipTest)$/}))
(call function: (_) @skip.maybe (#match? @skip.maybe ${/^(?:pytest\.)?importorskip$/}))
((raise_statement) @skip (#match? @skip ${/^raise (?:\w+\.)*SkipTest/}))
(assignment left: (_) @_left right: (false) (#eq? @_left "__test__")) @skip

(assert_statement . (_) @assertion)
(${called('@asserter')} (#match? @asserter ${/^_?(?:assert|fail(?:If|Unless))|^(?:raises|warns|deprecated_call|expect)$/}))
(call function: (_) @_f (#match? @_f ${/^(?:self|pytest)\.fail$/})) @failure
(raise_statement "raise" @delegate)

; Docstrings, and the labels of a table.
(expression_statement . (string) .) @dead
(call function: (_) @_f arguments: (argument_list . (_) @dead) (#match? @_f "parametrize$"))
(decorator (call arguments: (argument_list (keyword_argument name: (_) @_key) @dead)) (#eq? @_key "ids"))
; A mark on one row does not skip the test.
((keyword_argument name: (_) @_key) @dead (#eq? @_key "marks"))
(block (_) @statement)
[(if_statement) (except_clause) (match_statement)] @branch
(block (return_statement) @exit) @block
(block (if_statement condition: (true) consequence: (block (return_statement))) @exit) @block
(block (if_statement consequence: (_) @_then) @guard (#match? @_then ${/^return(?: None)?$/})) @block
(if_statement condition: (_) @_if consequence: (_) @dead (#match? @_if ${/^(?:False|0)$/}))
(try_statement body: (_) @dead (except_clause) @_except
  (#match? @_except ${/^except(?: (?:AssertionError|(?:Base)?Exception)(?: as \w+)?)?:\s*(?:pass|return|\.\.\.)\s*$/}))
`,
};
