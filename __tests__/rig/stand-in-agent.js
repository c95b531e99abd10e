import { delimiter, join } from 'node:path';
import { writeFiles } from './local-git.js';

/**
 * Keeps a session and calls hooks as Claude Code does, and does the shell script in `WORK`. There `reply TEXT` and
 * `limit EPOCH` write to the session, `hook EVENT` prints a hook's answer, and `$starts` counts from 1 in each job.
 */
const CLAUDE = String.raw`#!/bin/sh
echo "$*" >> "$HOME/starts"
starts=$(($(wc -l < "$HOME/starts")))
cat > "$HOME/input-$starts"
id=$(echo "$*" | sed -n 's/.*--resume \([^ ]*\).*/\1/p')
if [ -n "$id" ]; then
  session=$(ls "$HOME"/.claude/projects/*/"$id.jsonl") || exit 1
else
  id=$(printf '%08x-0000-4000-8000-%012x' "$$" "$(date +%s)")
  session=$HOME/.claude/projects/any/$id.jsonl
  mkdir -p "$(dirname "$session")"
  printf '{"type":"user","sessionId":"%s","cwd":"%s","timestamp":"%s"}\n' \
    "$id" "$PWD" "$(date -u +%Y-%m-%dT%H:%M:%S.999Z)" > "$session"
fi
reply() {
  printf '{"type":"assistant","message":{"id":"%s","model":"m","content":"%s","usage":%s}}\n' \
    "$id-$(wc -l < "$session")" "$1" '{"input_tokens":100,"output_tokens":10}' >> "$session"
}
limit() {
  printf '{"type":"assistant","error":"rate_limit","apiErrorParams":{"rate_limit_info":{"resetsAt":%s}}}\n' \
    "$1" >> "$session"
  exit 1
}
hook() {
  command=$(sed 's/.*"command":"\([^"]*\)".*/\1/' "$CLAUDE_CODE_PLUGIN_DIRS/hooks/hooks.json")
  printf '{"hook_event_name":"%s"}' "$1" | sh -c "$command"
  echo
}
eval "$WORK"
`;

/** Runs the stand-in under `checkpoint run`. `starts` has the arguments and the input of each start in this job. */
export async function runStandIn(job, work, env) {
  writeFiles(job.folder, { 'agent/claude': { executable: CLAUDE } });
  const PATH = [job.env.PATH, join(job.folder, 'agent')].join(delimiter);
  const result = await job.step('checkpoint run -- claude --print < "$CHECKPOINT_BRIEFING"', {
    ...env,
    PATH,
    WORK: work,
  });
  const lines = job.read('../home/starts')?.trimEnd().split('\n') ?? [];
  return { ...result, starts: lines.map((args, at) => ({ args, input: job.read(`../home/input-${at + 1}`) })) };
}
