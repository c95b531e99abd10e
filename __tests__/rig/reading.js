import { lastNotice } from './scenario.js';

/** The fields of a notice's hidden marker. */
export const markerIn = (notice) => JSON.parse(/^<!-- checkpoint-resume (.*) -->$/m.exec(notice)[1]);
export const lastMarker = (world, number) => markerIn(lastNotice(world, number));

/** What a reader sees of a notice without unfolding anything. */
export const visiblePart = (notice) => notice.replace(/<details>[^]*?<\/details>|^<!--.*-->$/gm, '');
export const foldedPart = (notice) => notice.match(/<details>[^]*?<\/details>/g)?.join('\n') ?? '';

export const nextIn = (notice) => /^\*\*Next:\*\* (.*)$/m.exec(notice)?.[1];

/** The kind of fence that holds `words` in a briefing: `task`, `quote` or `data`. Null outside one; undefined if absent. */
export function voiceOf(briefing, words) {
  const blocks = [...briefing.matchAll(/^(`{3,})(\w+)\n([^]*?)\n\1$/gm)];
  return blocks.find((block) => block[3].includes(words))?.[2] ?? (briefing.includes(words) ? null : undefined);
}

/** The names that a briefing offers to `checkpoint diff`. */
export const referenceNames = (briefing) =>
  [...briefing.matchAll(/checkpoint diff ([a-z][\w.-]*\w)/g)].map(([, name]) => name);
