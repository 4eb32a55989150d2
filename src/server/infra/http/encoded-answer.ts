import type { FastifyReply } from 'fastify';
import { chooseEncoding, ENCODERS, type Encoding } from './compress.ts';

/** An answer that is sent many times, and so is written and compressed only once. */
export class EncodedAnswer<Answer> {
  /** Only ties the bytes to the contract's type. */
  declare readonly answer?: Answer;
  readonly json: Buffer;
  readonly #packed: Partial<Record<Encoding, Promise<Buffer>>> = {};

  constructor(answer: Answer) {
    this.json = Buffer.from(JSON.stringify(answer));
  }

  async bodyFor(reply: FastifyReply): Promise<Buffer> {
    const encoding = chooseEncoding(reply.type('application/json; charset=utf-8'));
    return encoding ? (this.#packed[encoding] ??= ENCODERS[encoding](this.json)) : this.json;
  }
}
