/**
 * Why a call did not succeed, named for what to do about it:
 * - `pending`: the network is still working; ask again.
 * - `retry`: it had no effect; make it again later.
 * - `reconnect`: it had no effect; the token is dead or too weak.
 * - `rejected`: it had no effect, and never will as it is.
 * - `unknown`: it may have had its effect.
 */
export type Remedy = 'pending' | 'retry' | 'reconnect' | 'rejected' | 'unknown';

/** Its message is a sentence for the post's owner, and never holds a token. */
export class NetworkError extends Error {
  readonly remedy: Remedy;
  /** How long the network asks us to wait. */
  readonly waitMs: number | undefined;

  /** What that wait applies to: this account, or every account of our app. */
  readonly scope: 'account' | 'app';

  /** The network's own code for a refusal. Unlike the message, it cannot quote the post, so it is logged. */
  code: string | undefined;

  constructor(remedy: Remedy, message: string, waitMs?: number, scope: 'account' | 'app' = 'account') {
    super(message);
    this.remedy = remedy;
    this.waitMs = waitMs;
    this.scope = scope;
  }

  withCode(code: string | number): this {
    this.code = String(code);
    return this;
  }
}

export const rejection = (words: string) => new NetworkError('rejected', words);

export function hasRemedy(error: unknown, ...remedies: Remedy[]): error is NetworkError {
  return error instanceof NetworkError && remedies.includes(error.remedy);
}

/** For `catch`, where a lasting refusal just means that there is nothing to read. */
export function unlessRefused(error: unknown): undefined {
  if (!hasRemedy(error, 'rejected')) throw error;
}

/** For `catch` on a call that cannot have published anything, whatever became of it. */
export function withoutEffect(error: unknown): never {
  throw hasRemedy(error, 'unknown') ? new NetworkError('retry', error.message) : error;
}

/** A consent was given without the permission to publish. */
export class MissingPermission extends Error {}
