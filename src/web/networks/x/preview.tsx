import { Chain } from '../preview/chain.tsx';
import type { PreviewPost } from '../preview/preview-post.ts';

export function Preview(post: PreviewPost) {
  return <Chain post={post} links="short" buttons={['bubble', 'repost', 'heart', 'bars', 'bookmark']} />;
}
