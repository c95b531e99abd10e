import { go } from './languages/go.ts';
import { java } from './languages/java.ts';
import { javascript } from './languages/javascript.ts';
import type { Grammar, Language } from './languages/language.ts';
import { python } from './languages/python.ts';
import { ruby } from './languages/ruby.ts';
import { rust } from './languages/rust.ts';

interface Layout {
  extension: RegExp;
  /** File names, without the extension, that the usual runners collect. */
  names: RegExp;
  /** Folders that they collect whole. */
  folders?: RegExp;
  /** Folders that are collected whole only in some set-ups. */
  possibleFolders?: RegExp;
  /** What a file must mention to be worth parsing, where its name does not tell. */
  mentions?: RegExp;
  language: Language;
}

const LAYOUTS: readonly Layout[] = [
  {
    extension: /^[cm]?[jt]sx?$/,
    names: /(?:^|[._-])(?:test|spec)$|\.(?:cy|e2e)$|^test-|Spec$/,
    folders: /\/(?:__tests__|test)\//,
    possibleFolders: /\/(?:tests|specs?|e2e)\//,
    language: javascript,
  },
  { extension: /^py$/, names: /^test_|_test$|^tests$/, possibleFolders: /\/tests?\//, language: python },
  { extension: /^go$/, names: /^[^_.].*_test$/, language: go },
  { extension: /^rs$/, names: /^/, mentions: /#\s*\[[^\]]{0,80}(?:test|quickcheck)/, language: rust },
  {
    extension: /^java$/,
    names: /^Test|(?:Tests?|TestCase|IT)$/,
    possibleFolders: /\/(?:tests?|\w+Test)\//,
    language: java,
  },
  { extension: /^rb$/, names: /_(?:spec|test)$|^(?:spec|test)_/, possibleFolders: /\/(?:spec|test)\//, language: ruby },
];

// Tests in these folders belong to other projects, or are data for this one's.
const NOT_OURS = /\/(?:node_modules|vendor|testdata|__fixtures__|(?:tests?|spec|__tests__)\/fixtures)\//;

/** By extension, in the order to try them. TSX's grammar reads most JavaScript that has Flow's types in it. */
const GRAMMARS: readonly [RegExp, Grammar[]][] = [
  [/^[cm]?jsx?$/, ['javascript', 'tsx']],
  [/^[cm]?ts$/, ['typescript']],
  [/^[cm]?tsx$/, ['tsx']],
  [/^py$/, ['python']],
  [/^go$/, ['go']],
  [/^rs$/, ['rust']],
  [/^java$/, ['java']],
  [/^rb$/, ['ruby']],
];

export interface TestFileKind extends Pick<Layout, 'language' | 'mentions'> {
  grammars: Grammar[];
  /** Whether a runner collects it without being set up to. */
  isCollected: boolean;
}

/** How to read a file's tests, if it may hold any. */
export function layoutOf(path: string): TestFileKind | undefined {
  const slash = path.lastIndexOf('/') + 1;
  const dot = path.lastIndexOf('.');
  const [folder, name, extension] = [`/${path.slice(0, slash)}`, path.slice(slash, dot), path.slice(dot + 1)];
  const layout = dot > slash && LAYOUTS.find((candidate) => candidate.extension.test(extension));
  if (!layout || NOT_OURS.test(folder)) return undefined;
  const isCollected = layout.names.test(name) || layout.folders?.test(folder) === true;
  if (!isCollected && !layout.possibleFolders?.test(folder)) return undefined;
  const grammars = GRAMMARS.flatMap(([pattern, names]) => (pattern.test(extension) ? names : []));
  return { language: layout.language, mentions: layout.mentions, grammars, isCollected };
}

/** Whether a file may hold the code under test. In Rust that shares its files with the tests. */
export function isCode(path: string): boolean {
  const extension = path.slice(path.lastIndexOf('.') + 1);
  if (extension === 'rs') return !/(?:^|\/)tests(?:\/|\.rs$)/.test(path);
  return !layoutOf(path) && LAYOUTS.some((layout) => layout.extension.test(extension));
}
