import { ApiError } from '../../api/client.ts';

/** A refusal is named for what failed; a fault or a lost signal gets the general apology. */
export function failureTitle(error: unknown, refusal: string): string {
  const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 500;
  return isRefusal ? refusal : 'Something went wrong. Please try again.';
}
