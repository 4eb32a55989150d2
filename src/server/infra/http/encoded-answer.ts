import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';

const ENCODERS = {
  // The top quality would cost tens of milliseconds for each answer.
  br: (body: Buffer) => promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }),
  gzip: (body: Buffer) => promisify(gzip)(body),
};

/** An answer that is sent many times, and so is written and compressed only once. */
export class EncodedAnswer<Answer> {
  /** Exists only for the type checker, to tie the bytes to the contract's type. */
  declare readonly answer?: Answer;
  readonly json: Buffer;
  readonly #packed: Partial<Record<keyof typeof ENCODERS, Promise<Buffer>>> = {};

  constructor(answer: Answer) {
    this.json = Buffer.from(JSON.stringify(answer));
  }

  async bodyFor(reply: FastifyReply): Promise<Buffer> {
    const encoding = chooseEncoding(reply.type('application/json; charset=utf-8'));
    return encoding ? (this.#packed[encoding] ??= ENCODERS[encoding](this.json)) : this.json;
  }
}

/** For an answer that no route gives, since the compression plugin sees only routes. */
export async function compressFor(reply: FastifyReply, text: string): Promise<Buffer | string> {
  const encoding = chooseEncoding(reply);
  return encoding ? ENCODERS[encoding](Buffer.from(text)) : text;
}

function chooseEncoding(reply: FastifyReply) {
  const encoding = negotiate(reply.request.headers['accept-encoding'] ?? '', ['br', 'gzip']);
  reply.header('vary', 'accept-encoding');
  if (encoding) reply.header('content-encoding', encoding);
  return encoding;
}
