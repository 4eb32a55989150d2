import { use } from 'react';
import { Avatar } from '../preview/people.tsx';
import { Carousel } from '../preview/pictures.tsx';
import { asItIs, type PreviewPost } from '../preview/preview-post.ts';
import { Still } from '../preview/still.ts';
import { Words } from '../preview/words.tsx';

const FOLD = { characters: 140, lines: 3, label: 'Read more' };

export function Preview({ name, text, media }: PreviewPost) {
  const hasMedia = media.length > 0;
  const isStill = use(Still);
  return (
    <div className="bg-sunken p-3">
      <div
        className={`relative mx-auto flex min-h-112 max-w-64 items-center overflow-hidden rounded-xl text-center text-white ${hasMedia ? 'bg-black' : 'bg-[#075e54]'}`}
      >
        {hasMedia ? (
          <Carousel files={media.map(asItIs)} />
        ) : (
          <Words
            text={text.trim() || 'Your words go here.'}
            mark="underline"
            className={`w-full px-5 py-16 ${text.length > 150 ? 'text-sm' : 'text-xl'}`}
          />
        )}
        <div className="absolute inset-x-0 top-0 space-y-2 bg-black/30 p-2.5 text-xs font-bold">
          <div className="h-0.5 rounded-full bg-white/70" />
          <p className="flex items-center gap-2">
            <Avatar name={name} className="size-6" />
            {name}
          </p>
        </div>
        {hasMedia && !isStill && (
          <Words
            text={text}
            fold={FOLD}
            mark="underline"
            className="absolute inset-x-0 bottom-0 max-h-full overflow-y-auto bg-black/60 p-3 text-xs"
          />
        )}
      </div>
      {hasMedia && isStill && <Words text={text} mark="underline" className="mt-3" />}
    </div>
  );
}
