import { tiktokRules } from '../../../domain/networks/tiktok/rules.ts';
import { layOut, type PreviewPost } from '../preview/preview-post.ts';
import { Upright } from '../preview/upright.tsx';

export function Preview(post: PreviewPost) {
  const { title, ownBrand, brandedContent } = post.options;
  const { files } = layOut(tiktokRules, post);
  const ownLabel = ownBrand ? 'Promotional content' : undefined;
  return (
    <Upright
      name={post.name}
      files={files}
      caption={title && files[0]?.type === 'image' ? `${title}\n${post.text}` : post.text}
      buttons={['heart', 'bubble', 'bookmark', 'share']}
      label={brandedContent ? 'Paid partnership' : ownLabel}
    />
  );
}
