import { Chain } from '../preview/chain.tsx';
import type { PreviewPost } from '../preview/preview-post.ts';

export function Preview(post: PreviewPost) {
  return (
    <Chain
      post={post}
      links="full"
      link={post.options.link}
      buttons={['bubble', 'repost', 'heart', 'bookmark']}
    />
  );
}
