// What the recipes leave to their reader, and the tools that the tests cannot download.
import { resolve } from 'node:path';
import type { StandIns } from '../rig/act/stand-ins.js';

/** A stand-in that puts shell scripts on the PATH of later steps. */
function installs(programs: Record<string, string>): string {
  const written = Object.entries(programs).map(
    ([name, script]) => `cat >"$bin/${name}" <<'END'\n#!/bin/sh\n${script}\nEND\n`,
  );
  return `bin=$(mktemp -d)\n${written.join('')}chmod +x "$bin"/*\necho "$bin" >>"$GITHUB_PATH"\n`;
}

export const PYTHON: StandIns = {
  'actions/setup-python': installs({
    python: 'exec python3 "$@"',
    uv: 'case $1 in cache) echo "$HOME/uv-cache" ;; run) exec python "$2" ;; *) exit 2 ;; esac',
  }),
};

/** Ajv does the judging. */
export const CHECK_JSONSCHEMA: StandIns = {
  'actions/setup-python': installs({
    pip: 'test "$*" = "install check-jsonschema"',
    'check-jsonschema': `test "$1" = --schemafile && exec '${process.execPath}' -e '
      const [schema, data] = process.argv.slice(1).map((file) => JSON.parse(fs.readFileSync(file)));
      process.exit(new (require("${resolve('node_modules/ajv')}"))().validate(schema, data) ? 0 : 1)' "$2" "$3"`,
  }),
};

export const PNPM: StandIns = {
  'actions/setup-node': installs({
    corepack: 'test "$1" = enable',
    pnpm: `case $1 in
      store) echo "$HOME/pnpm-store" ;;
      install) mkdir node_modules && echo 'export default fetch' >node_modules/client.mjs ;;
      start) exec node bot.mjs ;;
      *) exit 2 ;;
    esac`,
  }),
};

/** An update locks what `newest.json` has, and to format is to squeeze the spaces in `code.js`. */
export const NPM: StandIns = {
  'actions/setup-node': installs({
    npm: `case "$*" in
      ci) mkdir node_modules && echo 's/  */ /g' >node_modules/format.sed ;;
      'run format') sed -i -f node_modules/format.sed code.js ;;
      'update --package-lock-only --ignore-scripts') cp newest.json package-lock.json ;;
      *) exit 2 ;;
    esac`,
  }),
};

export const BUILD_README = `import os, pathlib, urllib.request
request = urllib.request.Request(os.environ['FEED_URL'], headers={'Authorization': os.environ['FEED_TOKEN']})
feed = urllib.request.urlopen(request).read().decode()
pathlib.Path('feed.tmp').write_text(feed)
pathlib.Path('README.md').write_text('# Latest\\n' + feed)
`;

export const SCRAPE = `import os, pathlib, sqlite3, urllib.request
reading = urllib.request.urlopen(os.environ['SOURCE_URL']).read().decode()
with sqlite3.connect('data.sqlite') as database:
    database.execute('create table if not exists readings (reading text primary key)')
    database.execute('insert or ignore into readings values (?)', [reading])
pathlib.Path('site').mkdir(exist_ok=True)
pathlib.Path('site/index.html').write_text(reading)
`;

export const SOCIAL_BOT = `import { readFileSync, writeFileSync } from 'node:fs';
import send from './node_modules/client.mjs';

const { API_URL, API_KEY, API_SECRET, ACCESS_TOKEN, ACCESS_SECRET } = process.env;
const headers = { authorization: [API_KEY, API_SECRET, ACCESS_TOKEN, ACCESS_SECRET].join(' ') };
const posted = JSON.parse(readFileSync('posted.json', 'utf8'));
for (const id of ['a', 'b', 'c'].filter((id) => !posted.includes(id))) {
  if (!(await send(API_URL, { method: 'POST', headers, body: id })).ok) throw new Error('refused');
  posted.push(id);
  writeFileSync('posted.json', JSON.stringify(posted));
}
`;

export const COUNTING_BOT = `import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const file = process.argv[2];
const { runs } = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { runs: 0 };
writeFileSync(file, JSON.stringify({ runs: runs + 1 }));
`;

export const AGENT: StandIns = {
  'your-vendor/agent': `test -n "$INPUT_API_KEY"
mkdir notes
for topic in tides winds; do
  echo "$topic" >"notes/$topic.md"
  git add notes
  git commit --author 'Agent <agent@example.com>' --message "Write up $topic"
done
echo unfinished >notes/draft.md
echo thinking >scratch.txt`,
};
