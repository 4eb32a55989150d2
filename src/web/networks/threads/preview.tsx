import { Chain } from '../preview/chain.tsx';
import type { PreviewPost } from '../preview/preview-post.ts';

export function Preview(post: PreviewPost) {
  const link = post.options.link ?? /https?:\/\/\S+/.exec(post.text)?.[0];
  return (
    <Chain
      post={post}
      links="short"
      link={link}
      isCarousel
      buttons={['heart', 'bubble', 'repost', 'plane']}
    />
  );
}
