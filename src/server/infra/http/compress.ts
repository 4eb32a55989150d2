import { promisify } from 'node:util';
import { brotliCompress, constants, gzip, type InputType } from 'node:zlib';
import type { FastifyInstance, FastifyReply } from 'fastify';

/** A shorter answer fits one packet anyway. */
const LEAST_LENGTH = 1400;

export const ENCODERS = {
  // The top quality would cost tens of milliseconds for each answer.
  br: (body: InputType) =>
    promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }),
  gzip: (body: InputType) => promisify(gzip)(body),
};
export type Encoding = keyof typeof ENCODERS;

/** The best encoding that the caller accepts. Sets the headers that say so. */
export function chooseEncoding(reply: FastifyReply): Encoding | undefined {
  reply.header('vary', 'accept-encoding');
  const accepted = (reply.request.headers['accept-encoding'] ?? '').split(',').map((name) => name.trim());
  const encoding = (['br', 'gzip'] as const).find((name) =>
    accepted.some((offer) => offer.split(';')[0] === name && !/q=0(\.0*)?$/.test(offer)),
  );
  if (encoding) reply.header('content-encoding', encoding);
  return encoding;
}

export async function compressFor(reply: FastifyReply, text: string): Promise<Buffer | string> {
  const encoding = chooseEncoding(reply);
  return encoding ? ENCODERS[encoding](text) : text;
}

export function compressAnswers(app: FastifyInstance): void {
  app.addHook('onSend', (_request, reply, answer, done) => {
    if (typeof answer !== 'string' || answer.length < LEAST_LENGTH) return done(null, answer);
    compressFor(reply, answer).then((packed) => done(null, packed), done);
  });
}
