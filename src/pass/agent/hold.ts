import { randomUUID } from 'node:crypto';
import { constants } from 'node:os';
import { catchingSignals } from '../../system/signals.ts';
import { startProgram } from '../../system/spawn.ts';
import type { PassContext, Uses } from '../context.ts';
import { notSaved, Saver } from '../save/saver.ts';

/** Saves, then keeps snapshots unsettled until `command` ends by itself. If it is killed, the hold stays. */
export async function hold(context: PassContext, command: string[]): Promise<number> {
  const marker = context.files.holds.slot(randomUUID());
  await Saver.withLock(context, async (saver) => {
    await saver.saveCurrent('hold').catch((error: unknown) => {
      context.log.warn(notSaved(context, error).message);
    });
    marker.write({ since: Date.now() });
  });
  return catchingSignals(async (signalled) => {
    const child = await startProgram(command, { ownGroup: false }).catch((error: unknown) => {
      marker.clear();
      throw error;
    });
    const signal = await Promise.race([signalled, child.ended.then(() => undefined)]);
    if (signal) child.kill(signal);
    const { code, signalled: killed } = await child.ended;
    // A shell whose child was ended by HUP, INT, KILL or TERM reports that as an exit code.
    if (signal ?? (killed || [129, 130, 137, 143].includes(code))) {
      context.log.warn('The command was killed. Put the files right, then run `checkpoint hold --release`.');
    } else {
      marker.clear();
    }
    return signal ? 128 + constants.signals[signal] : code;
  });
}

export function releaseHolds({ files }: Uses<'files'>): number {
  const ids = files.holds.ids();
  for (const id of ids) files.holds.slot(id).clear();
  return ids.length;
}
