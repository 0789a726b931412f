import { appendFileSync } from 'node:fs';
import { setOutput } from '@actions/core';
import type { RunReport } from '../run/report/report.js';
import { log, messageOf } from '../system/messages/index.js';

export function writeOutputs({ result, ok, summary }: RunReport, summaryFile?: string): void {
  const outputs = {
    outcome: result.outcome,
    changed: result.paths.length > 0,
    sha: result.sha,
    'rescue-branch': result.rescueBranch,
    'artifact-id': result.artifactId,
    'pull-request-number': result.proposal?.number,
    'pull-request-url': result.proposal?.url,
    'exit-code': result.exitCode,
    stage: result.stage,
  };
  if (!ok) process.exitCode = 1;
  try {
    for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? '');
    if (summaryFile) appendFileSync(summaryFile, `\n${summary}\n`);
  } catch (error) {
    log.warn(`The outputs or the job summary could not be written: ${messageOf(error)}`);
  }
}
