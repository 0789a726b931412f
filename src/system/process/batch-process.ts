import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { SECOND } from '../time/duration.js';
import { cannotStart, type Launch } from './execute.js';

/** An idle child is closed after this time, because it holds open files that a later command may want to replace. */
const LONGEST_IDLE_MS = SECOND;

/** The bytes that follow an answer's first line. A line end follows them. */
interface Body {
  size: number;
  receive(piece: Buffer): void;
}

/** Called with each answer's first line. Neither this function nor `Body.receive` may throw. */
export type AnswerReader = (line: string) => Body | undefined;

interface Question {
  answersLeft: number;
  read: AnswerReader;
  resolve(): void;
  reject(error: unknown): void;
}

const open = new Set<BatchProcess>();

// The first process of a container job does not reap orphans, so the children must end before this process does.
process.on('beforeExit', () => {
  for (const running of open) running.close();
});

/**
 * A long-running child that reads questions on its input and writes the answers, in order, on its output. It keeps Node
 * alive only while an answer is pending. If Node is killed, the child's input closes and the child ends.
 */
export class BatchProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly questions: Question[] = [];
  private readonly idle = setTimeout(() => this.questions.length === 0 && this.close(), LONGEST_IDLE_MS).unref();
  private line = '';
  private body?: { left: number; receive: Body['receive'] };

  constructor(command: string, args: string[], { cwd, env }: Launch, explain: (stderr: string) => Error) {
    // The child is detached so that it survives a Ctrl-C, after which it is still needed to save the job's work.
    this.child = spawn(command, args, { cwd, env, detached: true });
    let stderr = '';
    this.child.on('error', (error) => this.fail(cannotStart(command, error)));
    this.child.on('close', () => this.fail(explain(stderr)));
    this.child.stdin.on('error', () => {});
    this.child.stderr.on('data', (chunk) => {
      stderr += chunk;
    });
    this.child.stdout.on('data', (chunk: Buffer) => this.take(chunk));
    open.add(this);
  }

  get isOpen(): boolean {
    return open.has(this);
  }

  ask(input: string | Buffer, answers: number, read: AnswerReader): Promise<void> {
    return new Promise((resolve, reject) => {
      this.questions.push({ answersLeft: answers, read, resolve, reject });
      this.hold('ref');
      this.child.stdin.write(input);
    });
  }

  /** Asks a question whose answers have no body. */
  async lines(input: string | Buffer, answers = 1): Promise<string[]> {
    const lines: string[] = [];
    await this.ask(input, answers, (line) => void lines.push(line));
    return lines;
  }

  /** Questions that were already asked are still answered. */
  close(): void {
    open.delete(this);
    this.child.ref();
    this.child.stdin.end();
  }

  private take(chunk: Buffer): void {
    for (let at = 0; at < chunk.length && this.questions.length > 0; ) {
      const { body } = this;
      if (body && body.left > 0) {
        const piece = chunk.subarray(at, at + body.left);
        at += piece.length;
        body.left -= piece.length;
        body.receive(piece);
        continue;
      }
      const end = chunk.indexOf('\n', at);
      this.line += chunk.toString('latin1', at, end < 0 ? undefined : end);
      if (end < 0) return;
      at = end + 1;
      this.endLine(this.questions[0] as Question);
    }
  }

  /** Handles an answer's first line, or the empty line that ends its body. */
  private endLine(question: Question): void {
    const next = this.body ? undefined : question.read(this.line);
    this.line = '';
    this.body = next && { left: next.size, receive: next.receive };
    if (next || --question.answersLeft > 0) return;
    this.questions.shift();
    question.resolve();
    if (this.questions.length > 0 || !this.isOpen) return;
    this.hold('unref');
    this.idle.refresh();
  }

  private fail(error: unknown): void {
    this.close();
    for (const { reject } of this.questions.splice(0)) reject(error);
  }

  private hold(how: 'ref' | 'unref'): void {
    const { child } = this;
    for (const handle of [child, child.stdout as Socket, child.stderr as Socket]) handle[how]();
  }
}
