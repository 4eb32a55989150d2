import { Glyphs } from './glyphs.tsx';
import { Avatar } from './people.tsx';
import { Collage } from './pictures.tsx';
import { asItIs, bareHandle, type PreviewPost } from './preview-post.ts';
import { Words } from './words.tsx';

/** X reshapes no image, so this needs none of its rules, whose counting is heavy. */
export function XPreview(post: PreviewPost) {
  const { name, handle, text, media, options } = post;
  const replies = [...(options.thread ?? []), options.firstComment ?? ''].filter(
    (part) => part.trim() !== '',
  );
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
              <b className="text-ink">{name}</b> {handle && `@${bareHandle(post)}`} · now
            </p>
            <Words text={part} links="short" />
            {index === 0 && media.length > 0 && (
              <div className="overflow-hidden rounded-2xl border border-line">
                <Collage files={media.map(asItIs)} tallest={3 / 4} shape={16 / 9} />
              </div>
            )}
            <Glyphs
              names={['bubble', 'repost', 'heart', 'bars', 'bookmark']}
              className="justify-between pt-1 text-muted *:size-4"
            />
          </div>
        </div>
      ))}
    </div>
  );
}
