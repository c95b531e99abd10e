# Generated from src by `npm run generate`.
name: Checkpoint Resume
description: Save a coding agent's work before its time runs out, and resume it only when that is safe.
branding:
  icon: save
  color: green
inputs:
  mode:
    description: '`start`, `gate`, `guard`, `sweep` or `report`.'
    default: start
  token:
    description: Token for the API and for pushes.
    default: ${{ github.token }}
  fallback-token:
    description: Token to go on with if `token` expires during the pass.
    default: ${{ github.token }}
  issue:
    description: 'Issue or pull request: `7`, `#7` or its URL. In a workflow it comes from the event.'
  name:
    description: The pipeline's name in branches, labels and the marker.
    default: agent
  target:
    description: "Branch that the work is meant for. Unset: a pull request's head; else the checked-out branch, if the remote has it and it is no checkpoint; else the default branch."
  path:
    description: The checkout.
    default: .
  budget:
    description: Time for the pass, counted from its start.
  reserve:
    description: The agent's deadline is the budget minus this. At most half the budget is reserved.
    default: 2m
  interval:
    description: Time between snapshots, from `1s`, or `off`.
    default: 2m
  max-age:
    description: Oldest checkpoint to resume, since its last snapshot.
    default: 7d
  max-passes:
    description: Unfinished passes on the same issue text before automatic dispatches stop. A person's always runs.
    default: '5'
  base-policy:
    description: "How far the target may have moved: `exact` (not at all), `disjoint` (in none of the work's files), `merge` (without conflict) or `resolve` (text conflicts are left marked for the agent)."
    default: disjoint
  resume:
    description: '`auto`; `never` starts clean; `force` overrides `too-old`, `issue-changed` and `edited-by-hand`.'
    default: auto
  on-refusal:
    description: 'When saved work cannot be resumed: `clean` runs the agent from the start; `stop` fails the step, so that a maintainer chooses.'
    default: clean
  storage:
    description: 'Where work is saved: `branches`; `refs`, which are hidden from branch rules and deploy services; or `auto`, which is branches, and refs if the repository refuses the branch.'
    default: auto
  keep-commits:
    description: A resume gives the agent's commits back as commits.
    default: 'false'
  agent:
    description: '`claude-code`, `codex`, `gemini` or `opencode`. The agent is then warned before the deadline, and sent back if it stops too soon.'
  encryption-key:
    description: A key from `checkpoint keygen`. With it, files that may hold secrets and the agent's conversation are saved, encrypted.
  exclude:
    description: Gitignore-style lines. Matching files are never saved.
  secrets:
    description: Values, one a line, that must never be pushed or posted.
  notice:
    description: '`auto` is quiet while there is no checkpoint and nothing to report; `always`; `never` posts no comment.'
    default: auto
  trigger-label:
    description: Label to remove after an unfinished pass, so that applying it again is one click.
  continue:
    description: 'Start the next pass after one that saved new work. With `mode: sweep`: start the passes whose runner died, or whose usage limit has reset.'
    default: 'false'
  resolve-threads:
    description: Resolve the review threads that this pass earned, once their fix is on the pull request.
    default: 'false'
  keep-dependencies:
    description: Ignored folders, one a line, to keep between passes on a reused runner.
  import:
    description: An OpenCheckpoint file to start from when the issue has no checkpoint.
  outcome:
    description: 'How the agent ended: `success`, `failure`, `cancelled` or `skipped`.'
    default: ${{ job.status }}
  verify:
    description: 'Gate: a shell command that must pass.'
  require-claim:
    description: 'Gate: the agent must have run `checkpoint done` in this pass. Unset: as on the start step, else true.'
  require-new-work:
    description: 'Gate: `false` lets a resumed pass complete with no edit of its own, on a fresh claim and a passing `verify`. Unset: as on the start step, else true.'
  retention:
    description: 'Sweep: delete checkpoints last saved longer ago than this.'
    default: 30d
  dry-run:
    description: 'Sweep: report, and delete nothing.'
    default: 'false'
  since:
    description: 'Report: how far back to look.'
    default: 30d
outputs:
  verdict:
    description: 'Start: `resume`, `clean` or `stop`.'
  reason:
    description: 'Start, gate and guard: the reason code.'
  branch:
    description: 'Start: the branch of the checkpoint that was judged, else empty.'
  commit:
    description: 'Start: the commit of the checkpoint that was judged, else empty.'
  pass:
    description: 'Start: the number of this pass, from 1. A clean start after a refusal goes on counting.'
  briefing:
    description: "Start: the agent's prompt, the issue's text included. It is cut to under 100 kB."
  briefing-file:
    description: 'Start: a file that holds the whole briefing. `CHECKPOINT_BRIEFING` is set to it too.'
  agent-args:
    description: "Start: the arguments with which the agent's program goes on in its restored conversation, else empty."
  minutes-left:
    description: 'Start: whole minutes to the deadline, at least 1; 360 with no budget.'
  dependencies-restored:
    description: 'Start: `true` if `keep-dependencies` moved folders back.'
  complete:
    description: 'Gate: `true` if this pass is complete. Always `false` from start.'
  can-resolve-threads:
    description: 'Gate: `true` if a review thread was earned. Always `false` from start.'
  threads:
    description: 'Gate: a JSON array of the ids of the earned review threads.'
runs:
  using: node24
  main: dist/main.js
  post: dist/post.js
  post-if: always()
