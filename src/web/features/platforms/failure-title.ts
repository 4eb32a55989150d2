import { isRefusal } from '../../api/client.ts';

/** A refusal gets a title that names what failed. A server error or a lost signal gets a general one. */
export function failureTitle(error: unknown, refusal: string): string {
  return isRefusal(error) ? refusal : 'Something went wrong. Please try again.';
}
