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
  // PGlite has only one session, so end what the previous connection left open, as a real server would.
  if (current) {
    current.close();
    answerTo(simpleQuery('rollback'));
  }
  current = port;
  port.on('message', (request: Uint8Array) => port.postMessage(answerTo(request)));
}

// PGlite's other raw calls keep every row that they ever returned. This one's work is done before it yields.
function answerTo(request: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  void pglite.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData: (bytes) => chunks.push(bytes.slice()),
  });
  // A copy, or the whole pool behind a small Buffer would be cloned with it.
  return new Uint8Array(Buffer.concat(chunks));
}

function simpleQuery(statement: string): Uint8Array {
  const message = Buffer.from(`Q\0\0\0\0${statement}\0`);
  message.writeInt32BE(message.length - 1, 1);
  return message;
}
