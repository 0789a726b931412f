import { readdirSync, readFileSync } from 'node:fs';
import { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser';
import { parseAction } from '@actions/workflow-parser/actions/action-parser';
import { convertActionTemplate } from '@actions/workflow-parser/actions/action-template';
import { expect, test } from '@jest/globals';

const read = (file: string) => readFileSync(file, 'utf8');
const filesIn = (folder: string, ending: RegExp) =>
  readdirSync(folder).flatMap((name) => (ending.test(name) ? `${folder}/${name}` : []));

const files = ['.', 'template'].flatMap((root) => filesIn(`${root}/.github/workflows`, /\.ya?ml$/));
const examples = ['README.md', 'template/README.md', ...filesIn('docs', /\.md$/)].flatMap((page) =>
  [...read(page).matchAll(/^```ya?ml\n(.*?)^```$/gms)]
    .map(([, block = '']) => block)
    .filter((block) => /^jobs:/m.test(block))
    // An example may leave out its triggers.
    .map((block, index) => [`${page}, ${index + 1}`, /^on:/m.test(block) ? block : `on: push\n${block}`]),
);

/** GitHub has `cache-mode`, and its published parser does not yet. */
const withoutNewerKeys = (text: string) => text.replace(/^ +cache-mode: (read|none)\b.*\n/gm, '');

/** A called workflow is read too, so that what it is given is checked against what it takes. */
async function errorsInWorkflow(text: string): Promise<string[]> {
  const content = withoutNewerKeys(text);
  const { context, value } = parseWorkflow({ name: 'workflow.yml', content }, new NoOperationTraceWriter());
  const provider = {
    getFileContent: async ({ path }: { path: string }) => ({ name: path, content: withoutNewerKeys(read(path)) }),
  };
  if (value) await convertWorkflowTemplate(context, value, provider, { fetchReusableWorkflowDepth: 1 });
  return context.errors.getErrors().map(({ message }) => message);
}

function errorsInAction(content: string): string[] {
  const { context, value } = parseAction({ name: 'action.yml', content }, new NoOperationTraceWriter());
  if (value) convertActionTemplate(context, value);
  return context.errors.getErrors().map(({ message }) => message);
}

test('the workflows and the examples are found', () => {
  expect(files.length).toBeGreaterThan(6);
  expect(examples.length).toBeGreaterThan(10);
});

test.each([...files.map((file) => [file, read(file)]), ...examples])("GitHub's parser accepts %s", async (_, text) => {
  expect(await errorsInWorkflow(text)).toEqual([]);
});

test.each(['action.yml', '.github/actions/holdfast/action.yml'])("GitHub's parser accepts %s", (file) => {
  expect(errorsInAction(read(file))).toEqual([]);
});

test.each([
  ['template/.github/workflows/scrape.yml', 'generated:', 'generatd:', 'generatd is not defined'],
  ['template/.github/workflows/scrape.yml', 'alert-webhook:', 'webhook:', 'webhook is not defined'],
  ['template/.github/workflows/scrape.yml', 'vars.', 'secrets.', "Unrecognized named-value: 'secrets'"],
  ['template/.github/workflows/scrape.yml', '7 * *', '67 * *', 'Invalid cron'],
  ['.github/workflows/run.yml', 'queue: max', 'queue: all', "Unexpected value 'all'"],
  ['.github/workflows/run.yml', '!cancelled()', '!canceled()', "Unrecognized function: 'canceled'"],
])('it refuses %s once %s is changed to %s', async (file, from, to, says) => {
  expect((await errorsInWorkflow(read(file).replace(from, to))).join()).toContain(says);
});

test('it refuses an action with a key that GitHub does not know', () => {
  expect(errorsInAction(read('action.yml').replace('  post:', '  after:')).join()).toContain(
    "Unexpected value 'after'",
  );
});
