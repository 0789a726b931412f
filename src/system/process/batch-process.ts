import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { SECOND } from '../time/duration.js';
import { cannotStart, type Launch } from './execute.js';

/** It holds files open, which whatever runs next may want to replace. */
const LONGEST_IDLE_MS = SECOND;

/** Bytes that follow the line of an answer, and are followed by a line end. */
interface Body {
  size: number;
  receive(piece: Buffer): void;
}

/** Given each answer's line. Neither it nor a body's receiver may throw. */
export type AnswerReader = (line: string) => Body | undefined;

interface Question {
  answersLeft: number;
  read: AnswerReader;
  resolve(): void;
  reject(error: unknown): void;
}

const open = new Set<BatchProcess>();

// The first process of a container job reaps no orphans, so these must end before this one does.
process.on('beforeExit', () => {
  for (const running of open) running.close();
});

/**
 * A command that is kept running, and answers on its output what it is asked on its input, in order.
 * It keeps this process alive only while an answer is owed. If this one is killed, it ends with its input.
 */
export class BatchProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly questions: Question[] = [];
  private readonly idle = setTimeout(() => this.questions.length === 0 && this.close(), LONGEST_IDLE_MS).unref();
  private line = '';
  private body?: { left: number; receive: Body['receive'] };

  constructor(command: string, args: string[], { cwd, env }: Launch, explain: (stderr: string) => Error) {
    // Detached, so that a Ctrl-C does not take it from the work that is left to save.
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

  /** For a question whose answers are only lines. */
  async lines(input: string | Buffer, answers = 1): Promise<string[]> {
    const lines: string[] = [];
    await this.ask(input, answers, (line) => void lines.push(line));
    return lines;
  }

  /** What has been asked is still answered. */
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

  /** It is an answer's own, or the empty one that ends its body. */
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
