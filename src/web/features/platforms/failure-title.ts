import { isRefusal } from '../../api/client.ts';

/** A refusal is named for what failed; a fault or a lost signal gets the general apology. */
export function failureTitle(error: unknown, refusal: string): string {
  return isRefusal(error) ? refusal : 'Something went wrong. Please try again.';
}
