import { z } from 'zod';
import { SECOND } from '../../../../domain/time/durations.ts';
import { jpegBlob } from '../call-network.ts';
import type { Sending } from '../publisher.ts';
import { callBot, type Bot, type Fields } from './api.ts';
import { fieldsOf, message, type Message } from './messages.ts';

export interface Call {
  method: string;
  fields: Fields;
}

/** No `parse_mode` is ever sent, so every character stays as it was typed. */
export async function firstPart({ text, images, video }: Sending): Promise<Call> {
  const caption = text || undefined;
  if (video) {
    const { bytes, read, size, durationMs } = await video();
    const file = new Blob([await read(0, bytes)], { type: 'video/mp4' });
    const duration = Math.round((durationMs ?? 0) / SECOND);
    return {
      method: 'sendVideo',
      fields: { video: file, caption, ...size, duration, supports_streaming: true },
    };
  }
  const photos: Blob[] = [];
  for (const image of images) photos.push(jpegBlob(await image.read()));
  if (photos.length === 0) return { method: 'sendMessage', fields: { text } };
  if (photos.length === 1) return { method: 'sendPhoto', fields: { photo: photos[0], caption } };
  // Apps show a caption under an album only if just one item has it.
  const media = photos.map((_, at) => ({
    type: 'photo',
    media: `attach://photo${at}`,
    ...(at === 0 && { caption }),
  }));
  const files = Object.fromEntries(photos.map((photo, at) => [`photo${at}`, photo]));
  return { method: 'sendMediaGroup', fields: { media, ...files } };
}

export function answerTo(remoteId: string, text: string): Call {
  const { chat_id, message_id } = fieldsOf(remoteId);
  return { method: 'sendMessage', fields: { chat_id, text, reply_parameters: { message_id } } };
}

/** An album is several messages. */
export const send = (bot: Bot, { method, fields }: Call): Promise<Message[]> =>
  callBot(bot, method, fields, z.union([z.array(message), message.transform((one) => [one])]));
