import { instagramRules } from '../../../domain/networks/instagram/rules.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { Glyphs } from '../preview/glyphs.tsx';
import { Byline, FirstComment } from '../preview/people.tsx';
import { Carousel, NoPicture } from '../preview/pictures.tsx';
import { bareHandle, layOut, type PreviewPost } from '../preview/preview-post.ts';
import { Upright } from '../preview/upright.tsx';
import { Words } from '../preview/words.tsx';
import { coverAddress } from './cover-address.ts';
import { withTags } from './tag-labels.tsx';

const FOLD = { characters: 125, lines: 2, label: 'more' };

export function Preview(post: PreviewPost) {
  const { text, options } = post;
  const name = bareHandle(post);
  const { place, peopleTags = [], collaborators = [], coverId, coverAtMs } = options;
  const { format, files: framed } = layOut(instagramRules, post);
  const files = withTags(framed, peopleTags);
  const invited = collaborators.length > 0 && `With @${collaborators.join(', @')}`;
  // A video's tags have no spot, so they are listed.
  const tagged = files[0]?.type === 'video' ? peopleTags.map(({ username }) => `@${username}`).join(' ') : '';
  if (format === 'story') return <Upright name={name} files={files} label={tagged} />;
  const frame = !coverId && coverAtMs !== undefined && `Cover at ${(coverAtMs / SECOND).toFixed(1)} s`;
  return (
    <>
      {format === 'reel' ? (
        <Upright
          name={name}
          files={files.map((file) =>
            coverId ? { ...file, thumbnailUrl: coverAddress(file, coverId), isPadded: false } : file,
          )}
          label={[place?.name, invited, tagged, frame].filter(Boolean).join(' · ')}
          caption={text}
          buttons={['heart', 'bubble', 'plane']}
        />
      ) : (
        <>
          <Byline name={name} note={[place?.name, invited].filter(Boolean).join(' · ')} />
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
