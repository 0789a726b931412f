import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { execute, PIPE_DRAIN_MS } from './execute.js';
import { withScratchFolder } from './scratch.js';

export type Listener = (chunk: Buffer) => void;

/** Passes what a child writes on to one of this process's own streams, and shows it to a listener on the way. */
export class Tap {
  private readonly reader: ChildProcess;
  private readonly source: Readable;
  private readonly closed: Promise<unknown>;
  /** For the child. */
  readonly descriptor: number;

  constructor(
    fifo: string,
    private readonly destination: NodeJS.WriteStream,
    listener: Listener,
  ) {
    // Either end of a named pipe waits for the other to be opened, unless it is opened without blocking.
    const opener = openSync(fifo, constants.O_RDONLY | constants.O_NONBLOCK);
    this.descriptor = openSync(fifo, constants.O_WRONLY);
    const readEnd = openSync(fifo, constants.O_RDONLY);
    // On macOS, Node may never hear that a named pipe has filled, and the child would then wait for ever. `cat` reads
    // without being told. It is detached so that it outlasts a Ctrl-C, and passes on the child's last words.
    this.reader = spawn('cat', [], { cwd: '/', stdio: [readEnd, 'pipe', 'ignore'], detached: true });
    for (const descriptor of [opener, readEnd]) closeSync(descriptor);
    this.closed = new Promise((resolve) => this.reader.on('close', resolve).on('error', resolve));
    this.source = this.reader.stdout as Readable;
    this.source.on('data', listener).pipe(destination, { end: false });
    // Once the reader of the destination has left, the child must not wait for it.
    destination.on('error', () => this.source.resume());
  }

  /** For when the child has ended. */
  async close(): Promise<void> {
    closeSync(this.descriptor);
    // What is left fits in the pipes, and must not be lost to a slow reader.
    this.source.unpipe().on('data', (chunk) => this.destination.write(chunk));
    this.source.resume();
    await Promise.race([this.closed, sleep(PIPE_DRAIN_MS, undefined, { ref: false })]);
    this.reader.kill();
    this.source.destroy();
  }
}

/**
 * The pipes that Node gives a child are sockets, on which `> /dev/stderr` fails. So these are named ones, whose names
 * are gone once they are open.
 */
export function openTaps(wanted: [NodeJS.WriteStream, Listener][]): Promise<Tap[]> {
  return withScratchFolder(async (folder) => {
    const fifoOf = (index: number) => join(folder, String(index));
    await execute('mkfifo', [...wanted.keys()].map(fifoOf));
    return wanted.map(([destination, listener], index) => new Tap(fifoOf(index), destination, listener));
  });
}
