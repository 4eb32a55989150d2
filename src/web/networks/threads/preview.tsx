import { Glyphs } from '../preview/glyphs.tsx';
import { Avatar } from '../preview/people.tsx';
import { Carousel } from '../preview/pictures.tsx';
import { asItIs, bareHandle, type PreviewPost } from '../preview/preview-post.ts';
import { Words } from '../preview/words.tsx';

/** Threads reshapes only images beyond 10:1, so this does without its rules, whose counting is heavy. */
export function Preview(post: PreviewPost) {
  const { name, text, media, options } = post;
  const replies = [...(options.thread ?? []), options.firstComment ?? ''].filter(
    (part) => part.trim() !== '',
  );
  const link = media.length === 0 && (options.link ?? /https?:\/\/\S+/.exec(text)?.[0]);
  return (
    <div className="p-3 pb-0">
      {[text, ...replies].map((part, index) => (
        <div key={index} className="flex gap-2.5">
          <div className="flex flex-col items-center">
            <Avatar name={name} />
            {index < replies.length && <span className="my-1 w-0.5 flex-1 bg-line" />}
          </div>
          <div className="min-w-0 flex-1 space-y-2 pb-3">
            <p className="mb-0.5 truncate text-muted">
              <b className="text-ink">{bareHandle(post)}</b> now
            </p>
            <Words text={part} links="short" />
            {index === 0 && (
              <div className="overflow-hidden rounded-2xl border border-line empty:hidden">
                <Carousel files={media.map(asItIs)} />
                {link && (
                  <p className="p-3 text-xs text-muted">
                    <b className="block truncate text-sm text-ink">
                      {link.replace(/^https?:\/\/(www\.)?|[/?#].*/g, '')}
                    </b>
                    Threads adds this page's title and picture.
                  </p>
                )}
              </div>
            )}
            <Glyphs
              names={['heart', 'bubble', 'repost', 'plane']}
              className="gap-5 pt-1 text-muted *:size-4"
            />
          </div>
        </div>
      ))}
    </div>
  );
}
