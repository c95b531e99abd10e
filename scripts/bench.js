// Times the built action against `git add -A && git commit && git push`, and prints a Markdown table. Linux only.
import { parseArgs } from 'node:util';
import { bulk } from './bench/bulk.js';
import { conversation } from './bench/conversation.js';
import { branches, changes, comments, history, passes } from './bench/growth.js';
import { hook } from './bench/hook.js';
import { memory } from './bench/memory.js';
import { cancelled, slowResume, USUAL_LATENCY } from './bench/network.js';
import { heading, tableRow } from './bench/report.js';
import { idle, snapshot } from './bench/saving.js';
import { Site } from './bench/site.js';
import { note, post, resume, start } from './bench/steps.js';
import { Tracer } from './bench/trace.js';

const AT_EACH_SIZE = { snapshot, idle, post, start, resume };
const SLOW = { cancelled, 'slow-resume': slowResume };
const ONCE = { ...SLOW, bulk, conversation, history, branches, comments, changes, passes, note, hook, memory };
const NAMES = Object.keys({ ...AT_EACH_SIZE, ...ONCE });
const USAGE = `Usage: npm run bench -- [CASE...] [OPTION...]
Cases: ${NAMES.join(', ')}.
  --sizes 1000,10000,100000  files in the repository, for ${Object.keys(AT_EACH_SIZE).join(', ')}
  --latency ${USUAL_LATENCY}              milliseconds for each request, for ${Object.keys(SLOW).join(', ')}
  --rounds 5
  --snapshots 200            for memory
  --trace                    print when each request was made and each program ran, in the last round`;

function atLeast(least, name, text) {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`--${name} takes whole numbers from ${least}, not "${text}".`);
}

function readOptions() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      sizes: { type: 'string', default: '1000,10000,100000' },
      rounds: { type: 'string', default: '5' },
      latency: { type: 'string', default: String(USUAL_LATENCY) },
      trace: { type: 'boolean' },
      snapshots: { type: 'string', default: '200' },
    },
  });
  const unknown = positionals.find((name) => !NAMES.includes(name));
  if (unknown) throw new Error(`There is no case "${unknown}".`);
  return {
    chosen: (cases) =>
      Object.keys(cases).flatMap((name) => (positionals[0] && !positionals.includes(name) ? [] : cases[name])),
    sizes: values.sizes.split(',').map((size) => atLeast(100, 'sizes', size)),
    rounds: atLeast(1, 'rounds', values.rounds),
    latency: atLeast(0, 'latency', values.latency),
    tracer: values.trace && new Tracer(),
    snapshots: atLeast(10, 'snapshots', values.snapshots),
  };
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}

const print = (rows) => rows.forEach((row) => console.log(tableRow(row)));
console.log(heading(options));
const sized = options.chosen(AT_EACH_SIZE);
for (const files of sized[0] ? options.sizes : []) {
  await Site.using({ files, tracer: options.tracer }, async (site) => {
    for (const run of sized) {
      print(await run(site, options));
      await site.rewind();
    }
  });
}
for (const run of options.chosen(ONCE)) print(await run(options));
options.tracer?.print();
console.log(`\nThe run took ${Math.round(process.uptime())} s.`);
