import { Readable } from 'node:stream';
import { z } from 'zod';
import { MINUTE } from '../../../../domain/time/durations.ts';
import { callNetwork, type Answer } from '../call-network.ts';
import { NetworkError } from '../outcome.ts';
import type { OutgoingVideo, Sending } from '../publisher.ts';
import { addProgress } from '../uploads.ts';
import { graphError } from './errors.ts';
import { GRAPH_VERSION, type MetaApp } from './graph.ts';

const READ_BYTES = 1024 * 1024;
// What arrived before this time ran out is kept, and the next attempt sends the rest.
const TIME_LIMIT = 15 * MINUTE;

const stored = z.object({ transfers: z.record(z.string(), z.enum(['begun', 'done'])).default({}) });
const accepted = z.object({ success: z.literal(true) });
const refusal = z.object({
  debug_info: z.object({ type: z.string().default(''), message: z.string().default('') }),
});

interface Transfer {
  name: string;
  service: 'video-upload' | 'ig-api-upload';
  /** The video or container that receives the bytes. */
  id: string;
  video: () => Promise<OutgoingVideo>;
  /** Asks the network how much of a broken transfer arrived. */
  bytesHeld: () => Promise<number>;
}

/** Streams a video to Meta's upload host, from where an earlier attempt stopped. */
export async function sendVideoBytes(app: MetaApp, sending: Sending, transfer: Transfer): Promise<void> {
  const { name, service, id } = transfer;
  const { transfers } = stored.parse(sending.progress());
  if (transfers[id] === 'done') return;
  const video = await transfer.video();
  const offset = transfers[id] ? await transfer.bytesHeld() : 0;

  if (offset < video.bytes) {
    await addProgress(sending, { transfers: { ...transfers, [id]: 'begun' } });
    const answer = await callNetwork(
      name,
      `${uploadBase(app)}/${service}/${GRAPH_VERSION}/${encodeURIComponent(id)}`,
      {
        method: 'POST',
        headers: {
          authorization: `OAuth ${sending.account.credentials.accessToken}`,
          offset: String(offset),
          file_size: String(video.bytes),
          'content-type': 'application/octet-stream',
          'content-length': String(video.bytes - offset),
        },
        body: Readable.from(readFrom(video, offset), { objectMode: false }),
        duplex: 'half',
        // With any other values, fetch keeps a copy of the whole body in case it must send it again.
        redirect: 'error',
        window: null,
        signal: AbortSignal.timeout(TIME_LIMIT),
      },
    );
    if (!accepted.safeParse(answer.body).success) throw await uploadError(name, sending, answer);
  }
  await addProgress(sending, { transfers: { ...transfers, [id]: 'done' } });
}

// The request carries the token, so it goes to our configured host and never to one that an answer names.
function uploadBase(app: MetaApp): string {
  return app.sandbox ? app.api().replace(/graph$/, 'rupload') : 'https://rupload.facebook.com';
}

async function* readFrom({ bytes, read }: OutgoingVideo, offset: number) {
  for (let start = offset; start < bytes; start += READ_BYTES) {
    yield await read(start, Math.min(bytes, start + READ_BYTES));
  }
}

async function uploadError(name: string, sending: Sending, answer: Answer): Promise<NetworkError> {
  const said = refusal.safeParse(answer.body).data?.debug_info;
  if (!said) return graphError(name, {}, answer);
  if (answer.status === 401 || /NotAuthorized/i.test(said.type)) {
    return new NetworkError('reconnect', `${name} no longer accepts the connection to this account.`);
  }
  if (/Offset|Partial/.test(said.type))
    return new NetworkError('retry', `Only part of the video reached ${name}.`);
  // Meta sometimes rejects good files here, and a fresh upload often works.
  await sending.saveProgress({});
  return new NetworkError('retry', `${name} could not take the video: ${said.message}`);
}
