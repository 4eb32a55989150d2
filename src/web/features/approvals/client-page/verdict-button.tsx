import type { ComponentProps } from 'react';
import type { Sent } from '../../../../contract/index.ts';
import type { Review, ReviewEntry } from '../../../../contract/review-page.ts';

/** Names the version that is on this page, so that a verdict covers nothing else. */
export const asSeen = ({ id, version }: Pick<ReviewEntry, 'id' | 'version'>) => `${id}:${version}`;

interface Props extends ComponentProps<'button'> {
  review: Pick<Review, 'path' | 'page'>;
  verdict: Sent<'POST /review/:token', 'body'>['verdict'];
  /** The end of the address, which says where the browser goes next. */
  onward?: string;
}

/** Sends the page's one form, and so any note that has been typed on it. */
export function VerdictButton({ review: { path, page }, verdict, onward = '', ...rest }: Props) {
  return <button name="verdict" value={verdict} formAction={`${path}?page=${page}${onward}`} {...rest} />;
}
