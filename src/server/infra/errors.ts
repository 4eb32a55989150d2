import type { LimitFacts } from '../../contract/fields.ts';

/** A refusal whose message is written for the user. */
export class AppError extends Error {
  readonly status: number;
  readonly code: string;
  readonly retryAfterSeconds: number | undefined;
  readonly limit?: LimitFacts;

  constructor(status: number, code: string, message: string, retryAfterSeconds?: number) {
    super(message);
    this.status = status;
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }

  /** The same refusal, worded for the user who will read it. */
  wordedFor(_userId: string): AppError {
    return this;
  }
}

/** A fault that the operator must fix; it is printed without a stack trace. */
export class SetupError extends Error {}

export const badInput = (code: string, message: string) => new AppError(400, code, message);
export const conflict = (code: string, message: string) => new AppError(409, code, message);
export const tooLarge = (message: string) => new AppError(413, 'too_large', message);
export const notFound = (what: string) => new AppError(404, 'not_found', `${what} was not found.`);
export const signInRequired = () =>
  new AppError(401, 'unauthenticated', 'Authentication required. Please log in.');

/** The error and those that caused it, outermost first. */
export function causesOf(error: unknown): Error[] {
  const chain: Error[] = [];
  for (let link = error; link instanceof Error && !chain.includes(link); link = link.cause) chain.push(link);
  return chain;
}

/** The innermost system or database code of an error, such as `ENOENT` or `23505`. */
export function codeOf(error: unknown): string | undefined {
  return causesOf(error)
    .map((link) => ('code' in link ? link.code : undefined))
    .findLast((code) => typeof code === 'string');
}

export const isUniqueViolation = (error: unknown) => codeOf(error) === '23505';

export function rootMessage(error: unknown): string {
  return causesOf(error).at(-1)?.message || codeOf(error) || String(error);
}
