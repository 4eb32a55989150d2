import { youtubeRules } from '../../../domain/networks/youtube/rules.ts';
import { Byline, FirstComment } from '../preview/people.tsx';
import { NoPicture, Picture } from '../preview/pictures.tsx';
import { layOut, type PreviewPost } from '../preview/preview-post.ts';
import { Upright } from '../preview/upright.tsx';
import { Words } from '../preview/words.tsx';

const FOLD = { characters: 160, lines: 3, label: 'more' };
const PLAYER = { width: 16, height: 9 };

export function Preview(post: PreviewPost) {
  const { name, text, options } = post;
  const { format, files } = layOut(youtubeRules, post);
  const video = files.find(({ type }) => type === 'video');
  const title = options.title?.trim() || 'No title yet';
  return (
    <>
      {format === 'short' ? (
        <Upright name={name} files={files} caption={title} buttons={['thumb', 'bubble', 'share']} />
      ) : (
        <>
          {video ? (
            <Picture key={video.thumbnailUrl} file={{ ...video, frame: PLAYER, isPadded: true }} />
          ) : (
            <NoPicture className="aspect-video">Your video goes here.</NoPicture>
          )}
          <p className="px-3 pt-3 text-base font-bold wrap-anywhere">{title}</p>
          <Byline name={name} />
        </>
      )}
      <Words text={text} fold={FOLD} className="m-3 rounded-xl bg-sunken p-3" />
      <FirstComment name={name} text={options.firstComment} />
    </>
  );
}
