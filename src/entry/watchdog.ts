import { describeFailure } from '../core/problem.ts';
import { watch } from '../pass/save/watchdog.ts';
import { openPass } from '../pass/state/files.ts';
import { KnownSecrets } from '../secrets/known.ts';
import { Log } from '../system/log.ts';
import { runProcess } from './process.ts';

const write = (text: string): void => void process.stderr.write(`${text}\n`);
const secrets = new KnownSecrets();
const log = new Log({ info: write, progress: write, warning: write, error: write }, secrets.redact);

runProcess(async () => {
  try {
    await watch(openPass(process.argv[2]), { log, secrets });
  } catch (error) {
    log.error(describeFailure(error));
    process.exitCode = 1;
  }
});
