import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { execute, PIPE_DRAIN_MS } from './execute.js';
import { withScratchFolder } from './scratch.js';

export type Listener = (chunk: Buffer) => void;

/** Forwards a child's output to a stream of this process, and also passes each chunk to a listener. */
export class Tap {
  private readonly reader: ChildProcess;
  private readonly source: Readable;
  private readonly closed: Promise<unknown>;
  /** The descriptor that the child writes to. */
  readonly descriptor: number;

  constructor(
    fifo: string,
    private readonly destination: NodeJS.WriteStream,
    listener: Listener,
  ) {
    // Opening one end of a named pipe blocks until the other end is open, unless it is opened with O_NONBLOCK.
    const opener = openSync(fifo, constants.O_RDONLY | constants.O_NONBLOCK);
    this.descriptor = openSync(fifo, constants.O_WRONLY);
    const readEnd = openSync(fifo, constants.O_RDONLY);
    // On macOS, Node may never be told that a named pipe is readable, and the child would block for ever. So `cat` does
    // the reading. It is detached so that it survives a Ctrl-C and forwards the child's last output.
    this.reader = spawn('cat', [], { cwd: '/', stdio: [readEnd, 'pipe', 'ignore'], detached: true });
    for (const descriptor of [opener, readEnd]) closeSync(descriptor);
    this.closed = new Promise((resolve) => this.reader.on('close', resolve).on('error', resolve));
    this.source = this.reader.stdout as Readable;
    this.source.on('data', listener).pipe(destination, { end: false });
    // If the destination's reader goes away, keep draining the pipe so that the child does not block.
    destination.on('error', () => this.source.resume());
  }

  /** Call this after the child has ended. */
  async close(): Promise<void> {
    closeSync(this.descriptor);
    // The remaining output is small, so it is written without backpressure. A slow reader would otherwise lose it.
    this.source.unpipe().on('data', (chunk) => this.destination.write(chunk));
    this.source.resume();
    await Promise.race([this.closed, sleep(PIPE_DRAIN_MS, undefined, { ref: false })]);
    this.reader.kill();
    this.source.destroy();
  }
}

/** Uses named pipes, because the pipes that Node gives a child are sockets, on which `> /dev/stderr` fails. */
export function openTaps(wanted: [NodeJS.WriteStream, Listener][]): Promise<Tap[]> {
  return withScratchFolder(async (folder) => {
    const fifoOf = (index: number) => join(folder, String(index));
    await execute('mkfifo', [...wanted.keys()].map(fifoOf));
    return wanted.map(([destination, listener], index) => new Tap(fifoOf(index), destination, listener));
  });
}
