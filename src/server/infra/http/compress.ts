import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyInstance, FastifyReply } from 'fastify';

/** A shorter answer fits one packet anyway. */
const LEAST_LENGTH = 1400;

const ENCODERS = {
  // The top quality would cost tens of milliseconds for each answer.
  br: (text: string) => promisify(brotliCompress)(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }),
  gzip: (text: string) => promisify(gzip)(text),
};

/** The text in the best encoding that the caller accepts, with the headers that say so. */
export async function compressFor(reply: FastifyReply, text: string): Promise<Buffer | string> {
  reply.header('vary', 'accept-encoding');
  const accepted = (reply.request.headers['accept-encoding'] ?? '').split(',').map((name) => name.trim());
  const encoding = (['br', 'gzip'] as const).find((name) =>
    accepted.some((offer) => offer.split(';')[0] === name && !/q=0(\.0*)?$/.test(offer)),
  );
  if (!encoding) return text;
  reply.header('content-encoding', encoding);
  return ENCODERS[encoding](text);
}

export function compressAnswers(app: FastifyInstance): void {
  app.addHook('onSend', (_request, reply, answer, done) => {
    if (typeof answer !== 'string' || answer.length < LEAST_LENGTH) return done(null, answer);
    compressFor(reply, answer).then((packed) => done(null, packed), done);
  });
}
