import { closeSync, constants, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execute, PIPE_DRAIN_MS } from './execute.js';
import { withScratchFolder } from './scratch.js';

/** Passes what a child writes on to one of this process's own streams, and shows it to a listener on the way. */
export class Tap {
  private readonly source: Socket;
  private readonly closed: Promise<unknown>;
  /** For the child. */
  readonly descriptor: number;

  constructor(
    fifo: string,
    private readonly destination: NodeJS.WriteStream,
    listener: (text: string) => void,
  ) {
    this.source = new Socket({ fd: openSync(fifo, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
    this.descriptor = openSync(fifo, constants.O_WRONLY);
    this.closed = new Promise((resolve) => this.source.on('close', resolve));
    const decoder = new TextDecoder();
    this.source.on('data', (chunk) => listener(decoder.decode(chunk, { stream: true })));
    this.source.pipe(destination, { end: false });
    // Once the reader has left, the child must not wait for it.
    destination.on('error', () => this.source.resume());
  }

  /** For when the child has ended. */
  async close(): Promise<void> {
    closeSync(this.descriptor);
    // What is left fits in a pipe, and must not be lost to a slow reader.
    this.source.unpipe().on('data', (chunk) => this.destination.write(chunk));
    this.source.resume();
    await Promise.race([this.closed, sleep(PIPE_DRAIN_MS, undefined, { ref: false })]);
    this.source.destroy();
  }
}

/**
 * The pipes that Node gives a child are sockets, on which `> /dev/stderr` fails. So these are named ones, whose names
 * are gone once they are open.
 */
export function openTaps(wanted: [NodeJS.WriteStream, (text: string) => void][]): Promise<Tap[]> {
  return withScratchFolder(async (folder) => {
    const fifoOf = (index: number) => join(folder, String(index));
    await execute('mkfifo', [...wanted.keys()].map(fifoOf));
    return wanted.map(([destination, listener], index) => new Tap(fifoOf(index), destination, listener));
  });
}
