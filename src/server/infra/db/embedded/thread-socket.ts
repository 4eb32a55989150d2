import { Duplex } from 'node:stream';
import { MessageChannel, type Worker } from 'node:worker_threads';
import type { ThreadCommand } from './thread.ts';

/** Stands in for a TCP socket, so that one driver serves both the embedded database and PostgreSQL. */
export function threadSocket(thread: Worker): Duplex {
  const { port1: port, port2: threadPort } = new MessageChannel();
  const socket = new Duplex({
    read() {},
    // The driver corks each query's messages, so a batch always ends where PGlite can answer.
    writev(chunks, done) {
      port.postMessage(new Uint8Array(Buffer.concat(chunks.map(({ chunk }) => chunk as Buffer))));
      done();
    },
    final(done) {
      done();
      socket.destroy();
    },
    destroy(error, done) {
      port.close();
      done(error);
    },
  });
  port.on('message', (answer: Uint8Array) =>
    socket.push(Buffer.from(answer.buffer, answer.byteOffset, answer.length)),
  );
  port.on('close', () => socket.destroy());

  return Object.assign(socket, {
    setNoDelay() {},
    ref: () => port.ref(),
    unref: () => port.unref(),
    connect() {
      thread.postMessage({ connect: threadPort } satisfies ThreadCommand, [threadPort]);
      process.nextTick(() => socket.emit('connect'));
    },
  });
}
