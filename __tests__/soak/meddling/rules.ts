import type { Alert } from '../channels.js';
import { isResult, type Row } from './model.js';
import { PRIVATE_FILE, type Scene } from './scene.js';
import { type JobSetup, snapshotFile } from './setup.js';
import type { Survey } from './survey.js';

/** What must hold after every step, whoever took it. */
export function checkAlways(scene: Scene, survey: Survey): void {
  const { sent, takenOut, owed, served, trialRows, isPurged } = scene.model;
  for (const [index, key] of sent.entries()) {
    if (sent.indexOf(key) < index) scene.fail('twice', `${key} was sent twice.`);
    if (takenOut.has(key)) scene.fail('taken-out', `${key} was sent after the owner had taken it out.`);
  }
  for (const id of trialRows) {
    for (const branch of survey.branchesWith(id)) scene.fail('trial', `${id}, a trial's row, is on ${branch}.`);
  }
  for (const row of owed) {
    if (!survey.isAnywhere(row)) scene.fail('lost', `${row.id} is on no branch and in no artifact.`);
  }
  const seen = new Set<string>();
  for (const { branch, path, text } of survey.lines) {
    const place = `${text} is in ${path} on ${branch}`;
    if (seen.has(place)) scene.fail('doubled', `${place} twice.`);
    seen.add(place);
  }
  for (const job of scene.setup.jobs) {
    const [home, file] = [survey.homeOf(job), snapshotFile(job.folder)];
    for (const branch of new Set(['main', home])) {
      const snapshot = survey.read(branch, file).join('\n');
      // A branch that lacks the file is judged after the job's next run.
      if (snapshot && !served[job.folder].has(snapshot)) {
        scene.fail('unserved', `${file} on ${branch} is ${snapshot}, which the source never served to the real job.`);
      }
    }
  }
  for (const { sentences, awaiting } of scene.alerts) {
    const there = awaiting.find((id) => scene.world.artifacts.all.some((artifact) => id === `artifact-${artifact.id}`));
    if (there && sentences.includes('A rescued result cannot be found.'))
      scene.fail('mislaid', `An alert says that ${there} cannot be found, and it is there.`);
  }
  if (isPurged && hasPrivateFile(scene, 'main')) scene.fail('purged', `${PRIVATE_FILE} is back in main's history.`);
}

/** What must hold once a job has had the chance to put things right, or to alert. */
export function checkRowsOf(job: JobSetup, scene: Scene, survey: Survey): void {
  const { alerts, model } = scene;
  for (const row of model.owed.filter(({ folder }) => folder === job.folder)) {
    if (survey.isDelivered(row) || alerts.some((alert) => names(alert, row, scene, survey))) continue;
    if (isSaidToWait(row, job, alerts)) continue;
    scene.fail('stranded', `${whereIs(row, job, survey)}, and no open alert names it.`);
  }
}

/** An isolated job's results wait while its second job is held up, and the job's alert says so without their ids. */
function isSaidToWait({ result }: Row, { form, name }: JobSetup, alerts: Alert[]): boolean {
  const saysSo = ({ key, text }: Alert) => key === `job:${name}` && text.includes('is still in its artifact');
  return form === 'isolated' && Boolean(result?.startsWith('artifact-')) && alerts.some(saysSo);
}

export function whereIs(row: Row, job: JobSetup, survey: Survey): string {
  const elsewhere = survey.branchesWith(row.id).join(', ') || 'no branch';
  return `${row.id} is not in ${survey.fileOf(row)} on ${survey.homeOf(job)} (it is on ${elsewhere})`;
}

/** Whether a reader of the alert would find the row: by its result, its file, or the branch or pull request that has it. */
export function names({ awaiting, sentences, commands }: Alert, row: Row, scene: Scene, survey: Survey): boolean {
  if (awaiting.some((id) => isResult(id, row.result))) return true;
  const text = sentences.filter((sentence) => !sentence.startsWith('This landed')).join('\n');
  const branches = survey.branchesWith(row.id).filter((branch) => branch !== 'main');
  const pulls = scene.world.pulls.open().filter(({ head }) => branches.includes(head));
  return (
    (commands.length > 0 && text.includes(survey.fileOf(row))) ||
    branches.some((branch) => new RegExp(`${branch}(?![\\w-])`).test(text)) ||
    pulls.some(({ number }) => new RegExp(`(pull/|pull request )${number}\\b`, 'i').test(text))
  );
}

export function hasPrivateFile({ world }: Scene, ref: string): boolean {
  return world.remote.git('rev-list', '-1', '--full-history', ref, '--', PRIVATE_FILE) !== '';
}
