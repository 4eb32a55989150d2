import type { ReactNode } from 'react';
import type { Sent } from '../../../../contract/index.ts';
import type { Review, ReviewPost } from '../../../../contract/review-page.ts';

/** Names the version that is on this page, so that a verdict covers nothing else. */
export const asSeen = ({ id, version }: ReviewPost) => `${id}:${version}`;

interface Props {
  review: Pick<Review, 'path' | 'page'>;
  verdict: Sent<'POST /review/:token', 'body'>['verdict'];
  post?: ReviewPost;
  className: string;
  children: ReactNode;
}

/** Sends the page's one form, and so every note that has been typed on it. */
export function VerdictButton({ review: { path, page }, verdict, post, ...rest }: Props) {
  // A refusal is shown at its post, and the browser keeps this fragment.
  const which = post ? `&post=${asSeen(post)}#post-${post.id}` : '';
  return <button name="verdict" value={verdict} formAction={`${path}?page=${page}${which}`} {...rest} />;
}
