import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  isFromFork
} from "./chunk-T4YKNL4I.js";
import {
  forgeOf,
  variable
} from "./chunk-VGG4DXU3.js";
import {
  parseInput
} from "./chunk-FVGWOXT2.js";
import {
  badInput
} from "./chunk-KW7SMFA5.js";
import {
  Context
} from "./chunk-KP7MVZC4.js";
import {
  number,
  object,
  string,
  union
} from "./chunk-C2ZEUWCC.js";

// node_modules/@actions/github/lib/github.js
var context = new Context();

// src/entry/event.ts
var part = (shape) => object(shape).optional().catch(void 0);
var text = { number: number(), title: string().catch(""), body: string().catch("") };
var side = object({ ref: string(), sha: string(), repo: object({ full_name: string() }).nullish() });
var given = part({ issue: union([string(), number()]) });
var payload = object({
  issue: part({ ...text, pull_request: object({}).nullish() }),
  pull_request: part({ ...text, head: side, base: side }),
  merge_group: part({ head_sha: string(), base_sha: string(), head_ref: string() }),
  repository: part({ default_branch: string() }),
  sender: part({ type: string() }),
  inputs: given,
  client_payload: given
});
function eventFacts({ issue, pull_request: pull, repository }) {
  const item = pull ?? issue;
  return {
    subject: item && { kind: pull ?? issue?.pull_request ? "pr" : "issue", number: item.number },
    text: item && { title: item.title, body: item.body, baseBranch: pull?.base.ref },
    pull: pull && {
      headBranch: pull.head.ref,
      headCommit: pull.head.sha,
      baseBranch: pull.base.ref,
      fork: isFromFork(pull)
    },
    defaultBranch: repository?.default_branch
  };
}
function workflowOf(defaultBranch) {
  const [, file, branch] = /\/([^/@]+)@(?:refs\/heads\/(.+))?/.exec(variable("GITHUB_WORKFLOW_REF") ?? "") ?? [];
  const ref = branch ?? defaultBranch;
  return file && ref ? { file, ref } : void 0;
}
function readRun(token) {
  const repository = variable("GITHUB_REPOSITORY");
  if (!repository) throw badInput("GITHUB_REPOSITORY is not set. Outside a workflow, use the `checkpoint` command.");
  if (!token)
    throw badInput("`token` is empty. Leave the input out to use the job's own token, or pass one that is set.");
  const event = payload.parse(context.payload);
  const facts = eventFacts(event);
  const { forge, webUrl } = forgeOf(repository);
  const run = { id: String(context.runId || Date.now()), attempt: context.runAttempt || 1 };
  const isBot = (login = "") => login.endsWith("[bot]");
  const automatic = run.attempt > 1 ? isBot(variable("GITHUB_TRIGGERING_ACTOR") ?? context.actor) : context.eventName === "schedule" || event.sender?.type === "Bot" || isBot(context.actor);
  const place = {
    host: {
      kind: "workflow",
      run,
      runUrl: `${webUrl}/actions/runs/${run.id}`,
      automatic,
      repository: { name: repository, id: variable("GITHUB_REPOSITORY_ID") },
      forge,
      webUrl,
      workflow: workflowOf(facts.defaultBranch)
    },
    remoteUrl: webUrl,
    token,
    event: facts
  };
  const group = event.merge_group;
  const guarded = {
    pullRequest: group ? Number(/\/pr-(\d+)-\w+$/.exec(group.head_ref)?.[1]) || void 0 : facts.subject?.number,
    head: facts.pull?.headCommit,
    group: group && { base: group.base_sha, head: group.head_sha }
  };
  const dispatchedIssue = () => parseInput("issue", String((event.inputs ?? event.client_payload)?.issue ?? ""));
  return { place, guarded, dispatchedIssue };
}

export {
  readRun
};
