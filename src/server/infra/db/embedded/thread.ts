// The thread that runs PGlite, so that queries never block the server. It speaks PostgreSQL's wire protocol.
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { openDurablePglite } from './durable-pglite.ts';

export type ThreadCommand = { connect: MessagePort } | 'close';
export type ThreadNews = 'ready' | { halted: string };

const pglite = await openDurablePglite(String(workerData), { halt });
let current: MessagePort | undefined;

parentPort?.on('message', (command: ThreadCommand) => {
  if (command === 'close') void pglite.close().finally(() => process.exit(0));
  else serve(command.connect);
});
parentPort?.postMessage('ready' satisfies ThreadNews);

function halt(reason: string): never {
  parentPort?.postMessage({ halted: reason } satisfies ThreadNews);
  process.exit(1);
}

function serve(port: MessagePort): void {
  // There is one session: end what the connection before left open, as a real server would.
  if (current) {
    current.close();
    pglite.execProtocolRawSync(simpleQuery('rollback'));
  }
  current = port;
  // The copy keeps PGlite's whole output buffer from being cloned with every answer.
  port.on('message', (request: Uint8Array) => port.postMessage(pglite.execProtocolRawSync(request).slice()));
}

function simpleQuery(statement: string): Uint8Array {
  const message = Buffer.from(`Q\0\0\0\0${statement}\0`);
  message.writeInt32BE(message.length - 1, 1);
  return message;
}
