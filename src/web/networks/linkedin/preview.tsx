import { Glyphs } from '../preview/glyphs.tsx';
import { LinkCard } from '../preview/link-card.tsx';
import { Byline, FirstComment } from '../preview/people.tsx';
import { Collage } from '../preview/pictures.tsx';
import { asItIs, type PreviewPost } from '../preview/preview-post.ts';
import { Words } from '../preview/words.tsx';

const FOLD = { characters: 210, lines: 3, label: 'more' };

export function Preview({ name, text, media, options }: PreviewPost) {
  return (
    <>
      <Byline name={name} note="now · Anyone" />
      <Words text={text} fold={FOLD} className="px-3 pb-3" />
      <Collage files={media.map(asItIs)} tallest={4 / 5} shape={1} />
      {options.link && media.length === 0 && (
        <LinkCard link={options.link} title={options.title} className="mx-3 mb-3 rounded-lg border" />
      )}
      <Glyphs
        names={['thumb', 'bubble', 'repost', 'plane']}
        className="justify-around border-t border-line p-3 text-muted"
      />
      <FirstComment name={name} text={options.firstComment} />
    </>
  );
}
