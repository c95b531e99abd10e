import { ALWAYS, type Block, type Outline } from './outline.ts';
import { lexicon, past, phrase, SLASH_COMMENTS, textAt, tokenize, type Token } from './tokens.ts';

const RAW_STRING = /b?r(?<hashes>#{0,16})"[^]*?(?:"\k<hashes>|$)/;
// A character is told from a lifetime by its closing quote.
const CHARACTER = /'(?:[^'\\\n]|\\.[^'\n]{0,8})'/;
const WORDS = lexicon(SLASH_COMMENTS, [RAW_STRING, /"[^"\\]*(?:\\[^][^"\\]*)*"?/, CHARACTER]);

const TEST_ATTRIBUTE = /^(?:: : )?(?:\w+ : : )*(?:test|\w+_test|rstest|test_case|quickcheck|proptest)(?: \(|$)/;

function attributeSkips(attribute: string): number {
  if (/^ignore\b|^cfg \( (?:false|FALSE|any \( \)|not \( test \)) \)$/.test(attribute)) return ALWAYS;
  return /^cfg_attr .* , ignore\b|^cfg \((?! test \)$)/.test(attribute) ? 1 : 0;
}

function item(tokens: readonly Token[], index: number, attributes: readonly string[]): Block | undefined {
  const isModule = textAt(tokens, index) === 'mod';
  if (!isModule && !attributes.some((attribute) => TEST_ATTRIBUTE.test(attribute))) return undefined;
  let opener = index;
  for (let steps = 0; textAt(tokens, opener) !== '{'; steps++) {
    if (steps > 60 || textAt(tokens, opener) === ';') return undefined;
    opener = past(tokens, opener);
  }
  const skips = attributes.reduce((sum, attribute) => sum + attributeSkips(attribute), 0);
  return {
    kind: isModule ? 'suite' : 'test',
    name: textAt(tokens, index + 1),
    start: opener,
    end: past(tokens, opener),
    skips,
  };
}

export function outlineRust(source: string): Outline {
  const tokens = tokenize(source, WORDS);
  const blocks: Block[] = [];
  const skipsAt = new Map<number, number>();
  let attributes: string[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const text = textAt(tokens, index);
    const opener = index + (textAt(tokens, index + 1) === '!' ? 2 : 1);
    if (text === '#' && textAt(tokens, opener) === '[') {
      const closer = past(tokens, opener) - 1;
      const attribute = phrase(tokens, opener + 1, closer);
      if (opener === index + 1) attributes.push(attribute);
      else skipsAt.set(index, attributeSkips(attribute));
      index = closer;
    } else if (/^(?:fn|mod|[;{}])$/.test(text)) {
      const block = text.length > 1 && item(tokens, index, attributes);
      if (block) blocks.push(block);
      attributes = [];
    }
  }
  return { tokens, blocks, skipsAt };
}
