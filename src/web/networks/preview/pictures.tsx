import { use, useState } from 'react';
import { Glyph } from './glyphs.tsx';
import type { Framed } from './preview-post.ts';
import { Still } from './still.ts';

const ON_PICTURE = 'absolute rounded-full bg-black/70 text-white';

/** One file in its frame, or filling the cell that it is given. Borders are white, as they are sent. */
export function Picture({ file, fills = false }: { file: Framed; fills?: boolean }) {
  const [isAsked, setPlaying] = useState(false);
  const isStill = use(Still);
  const { type, url, frame, thumbnailUrl, altText, isPadded } = file;
  const isVideo = type === 'video';
  const isPlaying = isAsked || (isStill && isVideo && url !== undefined);
  const fit = isPadded && !fills ? 'object-contain' : 'object-cover';
  const play = <Glyph name="play" className="size-6 fill-current" />;
  const middle = `${ON_PICTURE} inset-0 m-auto grid size-12 place-items-center`;

  return (
    <div
      style={fills ? undefined : { aspectRatio: `${frame.width} / ${frame.height}` }}
      className={`relative w-full overflow-hidden ${fills ? 'h-full' : ''} ${isVideo ? 'bg-black' : 'bg-white'}`}
    >
      {isPlaying ? (
        // oxlint-disable-next-line jsx-a11y/media-has-caption -- the user's own video comes with none
        <video
          src={url}
          poster={thumbnailUrl}
          preload="none"
          controls
          autoPlay={isAsked}
          playsInline
          className="absolute size-full"
        />
      ) : (
        <img
          src={thumbnailUrl}
          alt={altText || (isVideo ? 'Video' : 'Picture')}
          loading="lazy"
          className={`absolute size-full ${fit}`}
        />
      )}
      {file.overlay}
      {isVideo && !url && <span className={middle}>{play}</span>}
      {isVideo && url && !isPlaying && (
        <button type="button" aria-label="Play the video" className={middle} onClick={() => setPlaying(true)}>
          {play}
        </button>
      )}
    </div>
  );
}

/** Up to four files at once. A lone one keeps its shape, up to `tallest` (width over height). */
export function Collage({ files, tallest, shape }: { files: Framed[]; tallest: number; shape: number }) {
  const [first] = files;
  if (!first) return null;
  if (files.length > 4 && use(Still)) return <Strip files={files} />;
  const shown = files.slice(0, 4);
  const aspectRatio = files.length > 1 ? shape : Math.max(tallest, first.frame.width / first.frame.height);
  return (
    <div
      style={{ aspectRatio }}
      className={`relative grid auto-rows-fr gap-0.5 ${files.length > 1 ? 'grid-cols-2' : ''} ${files.length === 3 ? '*:first:row-span-2' : ''}`}
    >
      {shown.map((file, index) => (
        <Picture key={`${index} ${file.thumbnailUrl}`} file={file} fills />
      ))}
      {files.length > shown.length && (
        <span className={`${ON_PICTURE} right-3 bottom-3 px-3 py-1 font-bold`}>
          +{files.length - shown.length}
        </span>
      )}
    </div>
  );
}

/** One file at a time, so that only those looked at are fetched. */
export function Carousel({ files }: { files: Framed[] }) {
  const [wanted, setWanted] = useState(0);
  const index = Math.min(wanted, files.length - 1);
  const file = files[index];
  if (!file) return null;
  if (files.length > 1 && use(Still)) return <Strip files={files} />;
  const steps = [
    { name: 'previous', label: 'Previous file', by: files.length - 1, side: 'left-0' },
    { name: 'next', label: 'Next file', by: 1, side: 'right-0' },
  ] as const;

  return (
    <div className="relative w-full">
      <Picture key={file.thumbnailUrl} file={file} />
      {files.length > 1 && (
        <>
          <output className={`${ON_PICTURE} top-2 right-2 px-2 py-0.5 text-xs`}>
            {index + 1}/{files.length}
          </output>
          {steps.map(({ name, label, by, side }) => (
            <button
              key={name}
              type="button"
              aria-label={label}
              className={`absolute inset-y-0 my-auto grid size-11 place-items-center ${side}`}
              onClick={() => setWanted((index + by) % files.length)}
            >
              <Glyph name={name} className="size-7 rounded-full bg-black/70 p-1.5 text-white" />
            </button>
          ))}
        </>
      )}
    </div>
  );
}

/** Every file, a swipe apart. */
function Strip({ files }: { files: Framed[] }) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that a keyboard can scroll it
    <div tabIndex={0} className="flex w-full snap-x snap-mandatory items-center overflow-x-auto">
      {files.map((file, index) => (
        <div key={index} className="relative w-full shrink-0 snap-center">
          <Picture file={file} />
          <span className={`${ON_PICTURE} top-2 right-2 px-2 py-0.5 text-xs`}>
            {index + 1}/{files.length}
          </span>
        </div>
      ))}
    </div>
  );
}

export function NoPicture({ children, className }: { children: string; className: string }) {
  return (
    <p className={`grid place-items-center bg-sunken p-6 text-center text-muted ${className}`}>{children}</p>
  );
}
