import { Check, Copy, Download, Share2 } from 'lucide-react';
import { useRef } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, buttonClass } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.ts';
import { forStatus, useShareSheet } from './use-share-sheet.ts';

interface Props {
  text: string;
  media: MediaItem[];
  isShared: boolean;
  isMarking: boolean;
  onShared: () => void;
}

/** The post, and the ways to get it into WhatsApp: the share sheet, or else copying and downloading. */
export function HandOver({ text, media, isShared, isMarking, onShared }: Props) {
  const { isOffered, files, open } = useShareSheet(text, media);
  const caption = useRef<HTMLParagraphElement>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast('good', 'Caption copied.');
    } catch {
      // There is no clipboard over plain HTTP.
      if (caption.current) getSelection()?.selectAllChildren(caption.current);
      toast('info', 'The caption is selected. Copy it from there.');
    }
  }

  async function share() {
    // Some phones drop the text that comes with a file, so it is also left ready to paste.
    if (text && media.length > 0) navigator.clipboard?.writeText(text).catch(() => undefined);
    try {
      if (await open()) onShared();
    } catch {
      toast('bad', 'The share sheet did not open.', 'Copy the caption and download the files instead.');
    }
  }

  return (
    <>
      <div className="card overflow-hidden">
        {media.length > 0 && (
          <div className={`grid gap-0.5 bg-sunken ${media.length > 1 ? 'grid-cols-3' : ''}`}>
            {media.map(({ id, thumbnailUrl, altText, name }) => (
              <img
                key={id}
                src={thumbnailUrl}
                alt={altText || name}
                className={
                  media.length > 1 ? 'aspect-square w-full object-cover' : 'h-52 w-full object-contain'
                }
              />
            ))}
          </div>
        )}
        {text && (
          <p ref={caption} dir="auto" className="p-4 wrap-anywhere whitespace-pre-wrap">
            {text}
          </p>
        )}
      </div>

      {files.isError && (
        <Alert tone="bad" title="The files could not be fetched.">
          Check your connection.{' '}
          <button type="button" className="-m-3 p-3 font-bold underline" onClick={() => void files.refetch()}>
            Try again
          </button>
        </Alert>
      )}
      {isOffered && !files.isError && (
        <Button
          variant={isShared ? 'secondary' : 'primary'}
          size="large"
          className="stays-in-reach w-full"
          busy={files.isPending}
          onClick={() => void share()}
        >
          <Share2 />
          {files.isPending ? 'Getting it ready...' : isShared ? 'Share again' : 'Share'}
        </Button>
      )}
      <p className="text-center text-sm text-muted">
        {isOffered
          ? 'Choose WhatsApp, then My status. If the caption is missing there, paste it.'
          : 'This browser cannot hand it to WhatsApp. Take it from here, then add it in WhatsApp under Updates.'}
      </p>

      <div className="flex flex-wrap gap-2 *:flex-auto">
        {text && (
          <Button onClick={() => void copy()}>
            <Copy />
            Copy caption
          </Button>
        )}
        {media.map(forStatus).map(({ url, name }, index) => (
          <a key={url} href={url} download={name} className={buttonClass({})}>
            <Download />
            Download{media.length > 1 && ` ${index + 1}`}
          </a>
        ))}
      </div>
      {!isShared && (
        <Button
          variant={isOffered ? 'quiet' : 'primary'}
          className="w-full"
          busy={isMarking}
          onClick={onShared}
        >
          <Check />I have shared it
        </Button>
      )}
    </>
  );
}
