import type { FastifyError, FastifyInstance } from 'fastify';

/** A finished error answer, in the shape of whichever service throws it. */
export class Refusal extends Error {
  readonly status: number;
  readonly body: unknown;
  readonly headers: Record<string, string | number>;

  constructor(status: number, body: unknown, headers: Record<string, string | number> = {}) {
    super(`Refused with status ${status}`);
    this.status = status;
    this.body = body;
    this.headers = headers;
  }
}

export type Dialect = {
  badRequest: (message: string) => Refusal;
  notFound: () => Refusal;
  serverError: () => Refusal;
};

/** Makes every error in a scope, Fastify's own included, come out in one service's shape. */
export function answerErrorsIn(app: FastifyInstance, dialect: Dialect): void {
  app.setNotFoundHandler(() => {
    throw dialect.notFound();
  });
  app.setErrorHandler<FastifyError | Refusal>((error, request, reply) => {
    const send = ({ status, headers, body }: Refusal) => reply.code(status).headers(headers).send(body);
    if (error instanceof Refusal) return send(error);
    if (error.statusCode && error.statusCode < 500) return send(dialect.badRequest(error.message));
    request.log.error({ err: error }, 'The sandbox failed');
    return send(dialect.serverError());
  });
}
