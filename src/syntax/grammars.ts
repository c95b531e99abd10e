import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as TreeSitter from '@vscode/tree-sitter-wasm';
import type { Grammar } from '../rules/weakened-tests/languages/language.ts';
import { wasmFolder } from './wasm-folder.ts';

export interface LoadedGrammar {
  parser: TreeSitter.Parser;
  query: TreeSitter.Query;
}

type Runtime = Pick<typeof TreeSitter, 'Language' | 'Parser' | 'Query'>;

let runtime: Promise<Runtime> | undefined;
const grammars = new Map<Grammar, Promise<LoadedGrammar>>();

/** Imported here, so that only a gate with a test file to read pays for it. */
async function loadRuntime(): Promise<Runtime> {
  const { default: treeSitter } = await import('@vscode/tree-sitter-wasm');
  await treeSitter.Parser.init({ locateFile: (file) => join(wasmFolder(), file) });
  return treeSitter;
}

async function load(grammar: Grammar, query: string): Promise<LoadedGrammar> {
  const { Language, Parser, Query } = await (runtime ??= loadRuntime());
  const language = await Language.load(readFileSync(join(wasmFolder(), `tree-sitter-${grammar}.wasm`)));
  return { parser: new Parser().setLanguage(language), query: new Query(language, query) };
}

/** Each grammar has one query, and both are loaded once. */
export function loadGrammar(grammar: Grammar, query: string): Promise<LoadedGrammar> {
  const loaded = grammars.get(grammar) ?? load(grammar, query);
  grammars.set(grammar, loaded);
  return loaded;
}
