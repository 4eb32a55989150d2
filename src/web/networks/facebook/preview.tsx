import { facebookRules } from '../../../domain/networks/facebook/rules.ts';
import { Glyphs } from '../preview/glyphs.tsx';
import { LinkCard } from '../preview/link-card.tsx';
import { Byline, FirstComment } from '../preview/people.tsx';
import { Collage } from '../preview/pictures.tsx';
import { layOut, type PreviewPost } from '../preview/preview-post.ts';
import { Upright } from '../preview/upright.tsx';
import { Words } from '../preview/words.tsx';

const FOLD = { characters: 480, lines: 5, label: 'See more' };

export function Preview(post: PreviewPost) {
  const { name, text, options } = post;
  const { format, files } = layOut(facebookRules, post);
  if (format === 'story') return <Upright name={name} files={files} />;
  return (
    <>
      {format === 'reel' ? (
        <Upright name={name} files={files} caption={text} buttons={['thumb', 'bubble', 'share']} />
      ) : (
        <>
          <Byline name={name} note="Just now · Public" />
          <Words text={text} fold={FOLD} className="px-3 pb-3" />
          <Collage files={files} tallest={2 / 3} shape={1} />
          {options.link && files.length === 0 && (
            <LinkCard link={options.link} className="border-t bg-sunken" />
          )}
          <Glyphs
            names={['thumb', 'bubble', 'share']}
            className="justify-around border-t border-line p-3 text-muted"
          />
        </>
      )}
      <FirstComment name={name} text={options.firstComment} />
    </>
  );
}
