import type { ReactNode } from 'react';
import type { Sent } from '../../../contract/index.ts';
import type { Review, ReviewPost } from '../../../contract/review-page.ts';

interface Props {
  review: Review;
  posts: ReviewPost[];
  verdict: Sent<'POST /review/:token', 'body'>['verdict'];
  children: ReactNode;
}

/** Names the versions that are on this page, so that a verdict covers nothing else. */
export function VerdictForm({ review: { path, page }, posts, verdict, children }: Props) {
  // A refusal is shown at its post, and the browser keeps this fragment.
  const place = verdict === 'approve-rest' ? '' : `#post-${posts[0]?.id}`;
  return (
    <form method="post" action={`${path}?page=${page}${place}`}>
      <input type="hidden" name="verdict" value={verdict} />
      <input type="hidden" name="seen" value={posts.map(({ id, version }) => `${id}:${version}`).join()} />
      {children}
    </form>
  );
}
