import type { Sent } from '../../../contract/index.ts';
import { api, ApiError } from '../../api/client.ts';

const MOST_TRIES = 4;

/**
 * Adds a number to a suggested username that turns out to be taken. Asking beforehand would let anyone test
 * who has an account.
 */
export async function createAccount(body: Sent<'POST /api/auth/register', 'body'>, isSuggested: boolean) {
  for (let tries = 1, { username } = body; ; tries += 1) {
    try {
      return { username, ...(await api('POST /api/auth/register', { body: { ...body, username } })) };
    } catch (error) {
      const isTaken = error instanceof ApiError && error.code === 'username_taken';
      if (!isSuggested || !isTaken || tries === MOST_TRIES) throw error;
      username = `${body.username}${Math.ceil(Math.random() * 10 ** (tries + 1))}`;
    }
  }
}
