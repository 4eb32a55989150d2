import { useEffect, useRef, useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Segments } from '../../ui/segments.tsx';
import type { SettingsProps } from '../settings/settings-props.ts';
import { coverAddress } from './cover-address.ts';

const STEP_MS = 100;
const COVER = 'aspect-9/16 w-24 shrink-0 rounded-xl bg-black object-cover';
const CHOICES = [
  ['start', 'The start'],
  ['frame', 'A frame'],
  ['picture', 'A picture'],
] as const;

interface Props extends Pick<SettingsProps, 'options' | 'PickPicture'> {
  video: MediaItem;
  onChange: (cover: Pick<PostOptions, 'coverId' | 'coverAtMs'>) => void;
}

export function CoverChoice({ video, options: { coverId, coverAtMs }, onChange, PickPicture }: Props) {
  const [isPicking, setPicking] = useState(false);
  const [lostId, setLostId] = useState<string>();
  const choice = coverId ? 'picture' : coverAtMs === undefined ? 'start' : 'frame';
  const setFrame = (atMs: number | undefined) => onChange({ coverId: undefined, coverAtMs: atMs });

  return (
    <div className="space-y-3">
      <Segments
        legend="Cover"
        value={choice}
        choices={CHOICES}
        onChoose={(chosen) =>
          chosen === 'picture' ? setPicking(true) : setFrame(chosen === 'frame' ? 0 : undefined)
        }
      />
      {choice === 'frame' && <Frame video={video} atMs={coverAtMs ?? 0} onChange={setFrame} />}
      {coverId && (
        <div className="flex items-center gap-3">
          {coverId !== lostId && (
            <img
              src={coverAddress(video, coverId)}
              alt="The cover"
              className={COVER}
              onError={() => setLostId(coverId)}
            />
          )}
          <div className="space-y-2">
            {coverId === lostId ? (
              <Alert tone="warn">
                This picture could not be loaded. It may have been deleted from the gallery.
              </Alert>
            ) : (
              <p className="text-muted">Instagram shows its middle, and only a square of that in the feed.</p>
            )}
            <Button onClick={() => setPicking(true)}>Choose another</Button>
          </div>
        </div>
      )}
      {isPicking && (
        <PickPicture
          title="Choose a cover"
          onPick={({ id }) => onChange({ coverId: id, coverAtMs: undefined })}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}

function Frame({
  video,
  atMs,
  onChange,
}: {
  video: MediaItem;
  atMs: number;
  onChange: (atMs: number) => void;
}) {
  const player = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (player.current) player.current.currentTime = atMs / SECOND;
  }, [atMs]);
  return (
    <div className="flex items-center gap-3">
      <video ref={player} src={video.url} preload="metadata" muted playsInline className={COVER} />
      <label className="min-w-0 flex-1 font-semibold">
        Frame at <span className="tabular-nums">{(atMs / SECOND).toFixed(1)} s</span>
        <input
          type="range"
          className="h-11 w-full accent-accent"
          max={Math.max(0, (video.durationMs ?? 0) - STEP_MS)}
          step={STEP_MS}
          value={atMs}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
      </label>
    </div>
  );
}
