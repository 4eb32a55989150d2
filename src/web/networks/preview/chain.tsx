import { Glyphs, type GlyphName } from './glyphs.tsx';
import { LinkCard } from './link-card.tsx';
import { Avatar } from './people.tsx';
import { Carousel, Collage } from './pictures.tsx';
import { asItIs, bareHandle, type PreviewPost } from './preview-post.ts';
import { Words } from './words.tsx';

interface Look {
  post: PreviewPost;
  buttons: GlyphName[];
  links: 'short' | 'full';
  /** The page that gets a card, if the post has no media. */
  link?: string | undefined;
  /** Its files are swiped through, and not laid out together. */
  isCarousel?: boolean;
}

/** A post with the parts of its thread joined by a line, on a network that reshapes no image. */
export function Chain({ post, buttons, links, link, isCarousel }: Look) {
  const { name, handle, text, media, options } = post;
  const thread = [text, ...(options.thread ?? []).filter((part) => part.trim() !== '')];
  const comment = options.firstComment?.trim() ? [options.firstComment] : [];
  // The comment answers the first part, so the line of a longer thread does not lead to it.
  const joined = thread.length > 1 ? thread.length - 1 : comment.length;
  return (
    <div className="p-3 pb-0">
      {[...thread, ...comment].map((part, index) => (
        <div key={index} className={`flex gap-2.5 ${index > joined ? 'border-t border-line pt-3' : ''}`}>
          <div className="flex flex-col items-center">
            <Avatar name={name} />
            {index < joined && <span className="my-1 w-0.5 flex-1 bg-line" />}
          </div>
          <div className="min-w-0 flex-1 space-y-2 pb-3">
            <p className="mb-0.5 truncate text-muted">
              <b className="text-ink">{name}</b> {handle && `@${bareHandle(post)}`} · now
            </p>
            {index > joined && <p className="mb-0.5 text-muted">Replying to part 1</p>}
            <Words text={part} links={links} />
            {index === 0 && media.length > 0 && (
              <div className="overflow-hidden rounded-2xl border border-line">
                {isCarousel ? (
                  <Carousel files={media.map(asItIs)} />
                ) : (
                  <Collage files={media.map(asItIs)} tallest={3 / 4} shape={16 / 9} />
                )}
              </div>
            )}
            {index === 0 && media.length === 0 && link && (
              <LinkCard link={link} className="rounded-2xl border" />
            )}
            <Glyphs names={buttons} className="justify-between pt-1 text-muted *:size-4" />
          </div>
        </div>
      ))}
    </div>
  );
}
