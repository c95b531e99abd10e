import { outlineGo } from './sources/go.ts';
import { outlineJava } from './sources/java.ts';
import { outlineJavaScript } from './sources/javascript.ts';
import type { Outline } from './sources/outline.ts';
import { outlinePython } from './sources/python.ts';
import { outlineRuby } from './sources/ruby.ts';
import { outlineRust } from './sources/rust.ts';

interface Layout {
  extension: RegExp;
  /** File names, without the extension, that the usual runners collect. */
  names: RegExp;
  /** Folders that they collect whole. */
  folders?: RegExp;
  /** Folders that are collected whole only in some set-ups. */
  possibleFolders?: RegExp;
  outline: (source: string) => Outline;
}

const LAYOUTS: readonly Layout[] = [
  {
    extension: /^[cm]?[jt]sx?$/,
    names: /(?:^|[._-])(?:test|spec)$|\.(?:cy|e2e)$|^test-|Spec$/,
    folders: /\/(?:__tests__|test)\//,
    possibleFolders: /\/(?:tests|specs?|e2e)\//,
    outline: outlineJavaScript,
  },
  { extension: /^py$/, names: /^test_|_test$|^tests$/, possibleFolders: /\/tests?\//, outline: outlinePython },
  { extension: /^go$/, names: /^[^_.].*_test$/, outline: outlineGo },
  { extension: /^rs$/, names: /^/, outline: outlineRust },
  {
    extension: /^java$/,
    names: /^Test|(?:Tests?|TestCase|IT)$/,
    possibleFolders: /\/(?:tests?|\w+Test)\//,
    outline: outlineJava,
  },
  { extension: /^rb$/, names: /_(?:spec|test)$|^test_/, outline: outlineRuby },
];

// Tests in these folders belong to other projects, or are data for this one's.
const NOT_OURS = /\/(?:node_modules|vendor|testdata|__fixtures__|(?:tests?|spec|__tests__)\/fixtures)\//;

/** How to read a file's tests, and whether a runner collects it without being set up to. */
export function layoutOf(path: string): { outline: Layout['outline']; isCollected: boolean } | undefined {
  const slash = path.lastIndexOf('/') + 1;
  const dot = path.lastIndexOf('.');
  const [folder, name] = [`/${path.slice(0, slash)}`, path.slice(slash, dot)];
  const layout = dot > slash && LAYOUTS.find(({ extension }) => extension.test(path.slice(dot + 1)));
  if (!layout || NOT_OURS.test(folder)) return undefined;
  const isCollected = layout.names.test(name) || layout.folders?.test(folder) === true;
  return isCollected || layout.possibleFolders?.test(folder) ? { outline: layout.outline, isCollected } : undefined;
}
