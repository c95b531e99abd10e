import { Log } from '../system/log.ts';
import { openPass } from '../pass/state/record.ts';
import { watch } from '../pass/save/watchdog.ts';
import { explain } from '../core/problem.ts';
import { runProcess } from './process.ts';

const write = (text: string): void => void process.stderr.write(`${text}\n`);
const log = new Log({ info: write, progress: write, warning: write, error: write });

runProcess(async () => {
  try {
    await watch(openPass(process.argv[2]), { log });
  } catch (error) {
    log.error(explain(error));
    process.exitCode = 1;
  }
});
