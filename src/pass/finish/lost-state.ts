import type { Inputs } from '../../core/inputs.ts';
import { code, shortId } from '../../core/quote.ts';
import { branchName, withoutStorage } from '../../format/marker.ts';
import type { EndReport } from '../../report/notice/end-notice.ts';
import { sentences } from '../../report/markdown.ts';
import { renderNotice } from '../../report/notice/notice.ts';
import type { StartReport } from '../../report/notice/start-notice.ts';
import { openForge, withRemote } from '../context.ts';
import { findNotice, putNotice } from '../save/notify.ts';
import type { Invocation, Services } from '../state/host.ts';

/** What the runner keeps for the post step, apart from the pass's folder. It has to fit in an environment variable. */
export function memoOf(report: StartReport, { notice }: Inputs): string {
  const lists = { restored: [], conflicts: [], omissions: [], history: [], others: [], unmarked: [], awaiting: [] };
  return JSON.stringify({
    quiet: notice === 'never',
    report: { ...report, ...lists, verdict: { ...report.verdict, checks: [] } },
  });
}

async function lastSnapshot(
  place: Invocation,
  { name, subject, where }: StartReport,
  services: Services,
): Promise<string> {
  const prefix = `${branchName(name, subject, where.run)}-`;
  const heads = await services.log.attempt("find this pass's checkpoint", () =>
    withRemote(place, services, (_, all) => Promise.resolve(all)),
  );
  const [branch, commit] =
    [...(heads ?? [])].findLast(([other]) => `${withoutStorage(other)}-`.startsWith(prefix)) ?? [];
  if (branch && commit) return `The last good snapshot is ${code(shortId(commit))} on ${code(branch)}.`;
  return heads ? 'This pass has no earlier snapshot.' : '';
}

/** Tells the issue that a pass whose folder is gone or damaged could not be saved. It gives the notice. */
export async function reportLostState(
  place: Invocation,
  memo: string,
  cause: string,
  services: Services,
): Promise<string> {
  const { log, secrets } = services;
  const { quiet, report } = JSON.parse(memo) as { quiet: boolean; report: StartReport };
  const forge = openForge(place, services, 'cancelled');
  const { subject, triggerLabel: label } = report;
  const [safe, removed] = await Promise.all([
    lastSnapshot(place, report, services),
    label &&
      log.attempt(`remove the label ${code(label)}`, () =>
        forge
          ?.issue(subject)
          .removeLabel(label)
          .then(() => true),
      ),
  ]);
  const notice = renderNotice(report, [...log.warnings], { closing: lostEnd(sentences(cause, safe), !removed) });
  const pass = { id: report.id, startedAt: report.at, subject };
  if (forge && !quiet) {
    await log.attempt('post the notice, so it is only in the summary', async () =>
      putNotice(forge, pass, secrets.redact(notice), await findNotice(forge.issue(subject), pass)),
    );
  }
  return notice;
}

function lostEnd(unsaved: string, labelStays: boolean): EndReport {
  const nothing = {
    unsettled: [],
    omissions: [],
    partialHeads: [],
    threads: [],
    awaiting: [],
    deleted: [],
    notDeleted: [],
    raced: [],
  };
  const stopped = { cause: 'failed', why: "the pass's state was lost" } as const;
  return {
    ...nothing,
    ending: 'unfinished',
    stopped,
    unsaved,
    labelStays,
    hasSettledSnapshot: false,
    mayAccept: false,
    issue: { closed: false, edited: false },
  };
}
