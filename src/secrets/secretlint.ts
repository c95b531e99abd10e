import { extname } from 'node:path';
import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';

// With filter-comments, a comment in a file could switch the scan off.
const config = {
  rules: rules.filter(({ meta }) => !meta.id.endsWith('filter-comments')).map((rule) => ({ id: rule.meta.id, rule })),
} as Parameters<typeof lintSource>[0]['options']['config'];

/** Some of the rules take quadratic time, so they get the text in overlapping windows. */
const WINDOW = 16_000;
const OVERLAP = 1_000;

/** The stretches of `text` that secretlint's recommended rules object to. */
export async function lint(path: string, text: string): Promise<string[]> {
  const found: string[] = [];
  for (let start = 0; start === 0 || start + OVERLAP < text.length; start += WINDOW - OVERLAP) {
    const content = text.slice(start, start + WINDOW);
    // One rule opens the file that a .p12 path names, and this text is not on disk.
    const filePath = path.replace(/\.p12$/i, '');
    const source = { content, filePath, ext: extname(filePath), contentType: 'text' } as const;
    const { messages } = await lintSource({ source, options: { config, noPhysicFilePath: true } });
    found.push(...messages.map(({ range }) => content.slice(...range)));
  }
  return found;
}
