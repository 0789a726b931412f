import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  print
} from "./chunk-Z3CWITNI.js";
import "./chunk-NVQZBFYU.js";
import {
  inBash
} from "./chunk-CBSFMYKG.js";
import {
  execute
} from "./chunk-JNETRJAP.js";
import {
  makeScratchFolder,
  removeFolder
} from "./chunk-Z6LXQ7Q2.js";
import "./chunk-LAN32BFL.js";
import "./chunk-OKERUC4M.js";
import {
  shellWord
} from "./chunk-BVUDVW3Z.js";
import {
  Problem
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/cli/playground.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var HOOKS = {
  nothing: "exit 0",
  main: 'grep -q " refs/heads/main$" || exit 0\necho "error: GH006: Protected branch update failed for refs/heads/main."\nexit 1',
  everything: 'echo "error: GH013: Commits must have verified signatures."\nexit 1'
};
var Playground = class _Playground {
  constructor(folder) {
    this.folder = folder;
    this.env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, GIT_CONFIG_NOSYSTEM: "1" };
  }
  folder;
  env;
  static async create(folder, file, content) {
    const playground = new _Playground(folder);
    writeFileSync(
      join(folder, ".gitconfig"),
      "[user]\nname = Demo\nemail = demo@example.com\n[init]\ndefaultBranch = main\n"
    );
    mkdirSync(join(folder, "rival", ".github"), { recursive: true });
    writeFileSync(join(folder, "rival", file), `${content}
`);
    writeFileSync(join(folder, "rival", ".github", "holdfast.yml"), "writer: anywhere\n");
    await playground.shell(`
      git init --bare remote.git && mkdir -p remote.git/hooks
      cd rival && git init && git add . && git commit -m Start
      git remote add origin ../remote.git && git push -u origin main
      git clone ../remote.git ../job`);
    return playground;
  }
  /** A script that makes a change in the rival's clone and pushes it. */
  asRival(script) {
    return `(cd ../rival && ${script} && git commit -qam 'A rival writes' && git push -q)`;
  }
  refuse(what) {
    writeFileSync(join(this.folder, "remote.git", "hooks", "pre-receive"), `#!/bin/sh
${HOOKS[what]}
`, {
      mode: 493
    });
  }
  /** The real `holdfast run`, in the job's clone. */
  async runJob(script) {
    const args = [process.argv[1], "run", "--json", "--job", "demo", "--", script];
    const { stdout, stderr } = await execute(process.execPath, args, { cwd: join(this.folder, "job"), env: this.env });
    return { outcome: JSON.parse(stdout.toString() || "{}").outcome, log: stderr.trimEnd() };
  }
  remoteGit(...args) {
    return this.shell(`git -C remote.git ${args.map(shellWord).join(" ")}`);
  }
  async shell(script) {
    const [program, ...args] = inBash(script);
    const { code, stdout, stderr } = await execute(program, args, { cwd: this.folder, env: this.env });
    if (code !== 0)
      throw new Problem(`The demo's repository could not be set up: ${stderr.trim()}.`, "It needs git 2.39 or later.");
    return stdout.toString().trimEnd();
  }
};

// src/cli/commands/demo.ts
var FILE = "readings.jsonl";
async function demo({ keep }) {
  const folder = makeScratchFolder();
  try {
    const playground = await Playground.create(folder, FILE, row("first"));
    const scene = async (title, expected, script) => {
      print(`
${title}`);
      const { outcome, log } = await playground.runJob(script);
      print(log.replace(/^(?=.)/gm, "   "));
      if (outcome !== expected)
        throw new Problem(`That run should have ended ${expected}, not ${outcome}.`, "Please report this.");
    };
    const append = (id) => `echo '${row(id)}' >> ${FILE}`;
    print(`A job appends one row to ${FILE} on each run. The remote and the clones are in ${folder}.`);
    await scene(
      "1. A rival pushes to the same file while the job runs.",
      "pushed",
      `${append("raced")}; ${playground.asRival(append("rival"))}`
    );
    playground.refuse("main");
    await scene("2. The remote protects main.", "rescued", append("protected"));
    playground.refuse("everything");
    await scene("3. The remote refuses every push.", "archived", append("refused"));
    playground.refuse("nothing");
    await scene("4. The remote is well again, and the next run brings both results home.", "pushed", append("last"));
    print(`
${FILE} on the remote, every row once:
${await playground.remoteGit("show", `main:${FILE}`)}`);
    print(`
Its history:
${await playground.remoteGit("log", "--reverse", "--format=%h %s", "main")}`);
  } finally {
    if (!keep) removeFolder(folder);
  }
}
function row(id) {
  return JSON.stringify({ id });
}
export {
  demo
};
