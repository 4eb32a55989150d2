import { once } from 'node:events';
import { realpath, stat } from 'node:fs/promises';
import { createServer, request, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { codeOf, rootMessage, SetupError } from './errors.ts';
import type { Log } from './log.ts';
import type { Stop } from './repeat.ts';
import { hashToken } from './tokens.ts';

const MAX_SOCKET_PATH_BYTES = 100;

/** Work that the command line asks of the process that holds the embedded database. */
export type LocalCommand = (words: string[]) => Promise<string | Readable>;

const answering = new Map<string, Server>();

/** Where the folder's lock listens. Only the user who runs Chapisha can open it. */
export async function socketAddress(dataDir: string): Promise<string> {
  const folder = await realpath(dataDir);
  const name = `chapisha-${hashToken(folder).slice(0, 24)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  const inside = join(folder, 'server.sock');
  return Buffer.byteLength(inside) <= MAX_SOCKET_PATH_BYTES ? inside : join(tmpdir(), `${name}.sock`);
}

/** Drops any connection that comes before the commands are ready. By then the socket has been made private. */
export function acceptLocalCall(address: string, socket: Socket): void {
  if (!answering.get(address)?.emit('connection', socket)) socket.destroy();
}

/**
 * Serves HTTP on the socket that locks the data folder: the path is the command, and each `word` of the query an
 * argument.
 */
export async function answerLocalCalls(
  dataDir: string,
  commands: Record<string, LocalCommand>,
  log: Log,
): Promise<Stop> {
  async function answer({ url = '' }: IncomingMessage, response: ServerResponse) {
    const { pathname, searchParams } = new URL(url, 'http://localhost');
    const command = new Map(Object.entries(commands)).get(pathname.slice(1));
    if (!command) throw new SetupError('The running Chapisha does not know that command. Restart it.');
    const output = await command(searchParams.getAll('word'));
    await pipeline(typeof output === 'string' ? Readable.from(output) : output, response);
  }

  const sockets = new Set<Socket>();
  const server = createServer((call, response) => {
    answer(call, response).catch((error: unknown) => {
      if (!(error instanceof SetupError)) log.error({ err: error }, 'A local command failed');
      if (!response.headersSent) response.writeHead(400).end(rootMessage(error));
    });
  }).on('connection', (socket: Socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
  });

  const address = await socketAddress(dataDir);
  answering.set(address, server);
  return async () => {
    answering.delete(address);
    for (const socket of sockets) socket.destroy();
  };
}

/** The running process's answer, or undefined when no process holds the folder. */
export async function callRunning(
  dataDir: string,
  name: string,
  words: string[],
): Promise<Readable | undefined> {
  const query = new URLSearchParams(words.map((word): [string, string] => ['word', word]));
  let answer: IncomingMessage;
  try {
    const socketPath = await socketAddress(dataDir);
    await refuseImpostor(socketPath, dataDir);
    const call = request({ socketPath, method: 'POST', path: `/${name}?${query.toString()}`, agent: false });
    [answer] = (await once(call.end(), 'response')) as [IncomingMessage];
  } catch (error) {
    const code = codeOf(error);
    if (code === 'ENOENT' || code === 'ECONNREFUSED') return undefined;
    if (code === 'EACCES') throw new SetupError(`Run this as the user who owns ${dataDir}.`);
    if (code === 'ECONNRESET' || code === 'EPIPE')
      throw new SetupError(
        'Chapisha is starting, stopping or running another command. Try again in a moment.',
      );
    throw error;
  }
  if (answer.statusCode !== 200) throw new SetupError(await text(answer));
  return answer;
}

// In the shared temporary folder, anyone could have made a socket of that name.
async function refuseImpostor(address: string, dataDir: string): Promise<void> {
  if (process.platform === 'win32' || address.endsWith('/server.sock')) return;
  const [socket, folder] = await Promise.all([stat(address), stat(dataDir)]);
  if (socket.uid !== folder.uid && socket.uid !== process.getuid?.())
    throw new SetupError(`${address} belongs to another user than ${dataDir} does, so it was not used.`);
}
