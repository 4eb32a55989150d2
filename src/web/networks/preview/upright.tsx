import { use } from 'react';
import { Glyphs, type GlyphName } from './glyphs.tsx';
import { Avatar } from './people.tsx';
import { Carousel } from './pictures.tsx';
import type { Framed } from './preview-post.ts';
import { Still } from './still.ts';
import { Words } from './words.tsx';

const FOLD = { characters: 70, lines: 2, label: 'more' };

interface UprightProps {
  name: string;
  files: Framed[];
  /** Absent on a story, which has none. */
  caption?: string;
  buttons?: GlyphName[];
  label?: string | undefined;
}

/** What fills a phone's screen: a story, a reel or another upright video. */
export function Upright({ name, files, caption, buttons = [], label }: UprightProps) {
  // A whole caption would cover the picture, and the name would cover a video's controls.
  const isStill = use(Still);
  return (
    <div className="bg-sunken p-3">
      <div className="relative mx-auto flex aspect-9/16 max-w-64 items-center overflow-hidden rounded-xl bg-black text-white">
        {files.length > 0 ? (
          <Carousel files={files} />
        ) : (
          <p className="w-full px-10 text-center">Your video or photos go here.</p>
        )}
        {files.length < 2 && (
          <Glyphs
            names={buttons}
            className="pointer-events-none absolute right-2 bottom-28 flex-col gap-4 drop-shadow-md"
          />
        )}
        <div
          className={`absolute inset-x-0 max-h-full space-y-1 overflow-y-auto bg-black/60 p-3 text-xs ${caption === undefined || isStill ? 'top-0' : 'bottom-0'}`}
        >
          <p className="flex items-center gap-2 font-bold">
            <Avatar name={name} className="size-6" />
            <span className="truncate">{name}</span>
          </p>
          {!isStill && <Words text={caption ?? ''} fold={FOLD} links="plain" mark="font-bold" />}
          {label && <p className="font-semibold">{label}</p>}
        </div>
      </div>
      {isStill && <Words text={caption ?? ''} links="plain" mark="font-bold" className="mt-3" />}
    </div>
  );
}
