import type { Alert } from '../channels.js';
import type { Dice } from '../dice.js';
import { paste } from './admin-form.js';
import { isResult } from './model.js';
import { checkAlways, checkRowsOf, names } from './rules.js';
import type { Scene } from './scene.js';

const RUN_RESULT = /^(\d+-\d+-|artifact-)/;

/** Lines with the same subject are the answers to one question. A line that only shows something has none. */
function subjectOf(line: string): string | undefined {
  const pattern = /^holdfast (?:recover.* --(?:apply|discard) (\S+)|queue (?:resolve|rename|separate) (\S+ \S+))/;
  const [, result, rows] = line.match(pattern) ?? [];
  return result ?? rows ?? line.match(/^holdfast catch-up --\w+ (\S+ --until \S+)/)?.[1];
}

const isOfJob = ({ key }: Alert) => key.startsWith('job:');

/** Work on a branch keeps its name, so a later run may ask about that name again. */
const questionOf = ({ text }: Alert, subject: string) =>
  subject.startsWith('files-of-') ? `${subject} ${text.match(/"raisedBy":"(.*?)"/)?.[1]}` : subject;

/** Answers one question that an open alert asks. False if there is none, or if the answer did not help. */
export async function pasteOfferedLine(scene: Scene, dice: Dice): Promise<boolean> {
  for (const alert of scene.alerts.toSorted((one, other) => Number(isOfJob(one)) - Number(isOfJob(other)))) {
    for (const subject of new Set(alert.commands.map(subjectOf))) {
      // A failed job's issue keeps its lines until a run succeeds.
      if (!subject || (isOfJob(alert) && scene.answered.has(questionOf(alert, subject)))) continue;
      const offered = alert.commands.filter((line) => subjectOf(line) === subject);
      const line = choose(scene, alert, subject, offered, dice);
      if (!line) continue;
      return answer(scene, alert, subject, line);
    }
  }
  return false;
}

/** The owner tells the truth about the platform, the queue and a move, and does not land half a snapshot. */
function choose(scene: Scene, alert: Alert, subject: string, offered: string[], dice: Dice): string | undefined {
  const having = (words: string) => offered.filter((line) => line.includes(words));
  if (having(' catch-up ').length > 0) return dice.pick(offered);
  if (having(' queue resolve ').length > 0) {
    return having(scene.model.sent.includes(subject.split(' ')[1] ?? '') ? '--as sent' : '--as pending')[0];
  }
  if (having(' queue ').length > 0) return having(' queue rename ')[0];
  const isHalf = subject.includes('-aside') && scene.halfWritten.some((start) => isResult(subject, start));
  const [applying, [discarding]] = [isHalf ? [] : having('--apply'), having('--discard')];
  const isMove =
    subject.startsWith('files-of-main') && alert.sentences.some((one) => one.includes('if that is no move'));
  return applying.length === 0 || (discarding && dice.percent(20) && !isMove) ? discarding : dice.pick(applying);
}

async function answer(scene: Scene, alert: Alert, subject: string, line: string): Promise<boolean> {
  if (line.includes('--discard')) excuseDiscarded(scene, alert, subject);
  if (line.includes(' catch-up ')) noteAnswerAboutTimes(scene, line);
  scene.answered.add(questionOf(alert, subject));
  scene.tell(`The owner pastes \`${line}\`, from the alert "${alert.key}".`);
  scene.tally.add(
    'lines',
    line.match(/--prefer \w+|--apply(?!.*--prefer)|--discard|--as \w+|rename|--retry|--skip/)?.[0] ?? 'other',
  );
  const { code, errors } = await paste(scene, line);
  if (code !== 0) scene.fail('line', `The offered line failed: ${errors.join(' ')}`);
  const still = scene.alerts.find((open) => !isOfJob(open) && open.commands.includes(line));
  if (still) scene.fail('endless', `The line worked, but the alert "${still.key}" still offers it.`);
  // A renamed job's alert has lines for the job's old branch, and only the job's next run looks there again.
  const name = alert.key.match(/^job:(\S+)/)?.[1];
  if (name && scene.isRetired(name)) scene.unsettle();
  const survey = scene.survey();
  checkAlways(scene, survey);
  for (const job of scene.setup.jobs) if (!scene.model.unaware.has(job.folder)) checkRowsOf(job, scene, survey);
  // What has landed may now conflict with other work that a job's alert offers, and only the job's next run can say so.
  const isOtherWork = (other: string) => other.includes('--apply files-of-') && subjectOf(other) !== subject;
  if (line.includes('--apply') && scene.alerts.some(({ commands }) => commands.some(isOtherWork))) scene.unsettle();
  return code === 0 && !still;
}

function noteAnswerAboutTimes(scene: Scene, line: string): void {
  const [, verb, name, until = ''] = line.match(/--(\w+) (\S+) --until (\S+)/) ?? [];
  const job = scene.setup.jobs.find((one) => one.name === name);
  if (job && verb === 'skip') scene.model.times[job.folder].letGoUntil = Date.parse(until);
  // Times that are to be made up need another run.
  if (verb === 'retry') scene.unsettle();
}

/** What is not a run's result is work that was left on another branch, or an edit to a copy that no job reads. */
function excuseDiscarded(scene: Scene, alert: Alert, id: string): void {
  const { model, tally } = scene;
  const survey = scene.survey();
  // The line closes the pull request that it names.
  survey.heads = survey.heads.filter((head) => id !== `files-of-${head}`);
  const isOfRun = RUN_RESULT.test(id);
  // A failed job's rows land, unless a crash has set them aside. The alert then waits for what was set aside.
  const holdsRows = !id.includes('-aside') || alert.awaiting.includes(id);
  const discarded = model.excuse((row) => {
    if (survey.isDelivered(row)) return false;
    if (isOfRun) return isResult(id, row.result) && holdsRows;
    return names({ ...alert, awaiting: [] }, row, scene, survey);
  });
  tally.add('excused', 'discarded', discarded);
  if (!isOfRun) model.takenOut.clear();
}
