import { instagramRules } from '../../../domain/networks/instagram/rules.ts';
import { Glyphs } from '../preview/glyphs.tsx';
import { Byline, FirstComment } from '../preview/people.tsx';
import { Carousel, NoPicture } from '../preview/pictures.tsx';
import { bareHandle, layOut, type PreviewPost } from '../preview/preview-post.ts';
import { Upright } from '../preview/upright.tsx';
import { Words } from '../preview/words.tsx';

const FOLD = { characters: 125, lines: 2, label: 'more' };

export function Preview(post: PreviewPost) {
  const { text, options } = post;
  const name = bareHandle(post);
  const { format, files } = layOut(instagramRules, post);
  if (format === 'story') return <Upright name={name} files={files} />;
  return (
    <>
      {format === 'reel' ? (
        <Upright name={name} files={files} caption={text} buttons={['heart', 'bubble', 'plane']} />
      ) : (
        <>
          <Byline name={name} />
          <div className="border-y border-line">
            <Carousel files={files} />
            {files.length === 0 && <NoPicture className="aspect-video">Your picture goes here.</NoPicture>}
          </div>
          <Glyphs names={['heart', 'bubble', 'plane', 'bookmark']} className="gap-4 p-3 *:last:ml-auto" />
          <Words text={text} fold={FOLD} links="plain" lead={<b>{name} </b>} className="px-3 pb-3" />
        </>
      )}
      <FirstComment name={name} text={options.firstComment} />
    </>
  );
}
