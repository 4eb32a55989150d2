import { Chain } from '../preview/chain.tsx';
import type { PreviewPost } from '../preview/preview-post.ts';

export function Preview(post: PreviewPost) {
  const link = post.media.length === 0 && post.options.link;
  return (
    <Chain post={post} links="full" buttons={['bubble', 'repost', 'heart', 'bookmark']}>
      {link && (
        <div className="rounded-xl border border-line p-3 text-xs text-muted">
          <p className="truncate text-sm font-bold text-ink">
            {link.replace(/^https?:\/\/(www\.)?|[/?#].*/g, '')}
          </p>
          The page's title and picture are added when it is sent.
        </div>
      )}
    </Chain>
  );
}
