import { useId, useRef, type KeyboardEvent, type PointerEvent } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { MAX_ZOOM, moveCrop, resizeCrop, WHOLE, zoomOf, type Crop } from '../../../domain/posters/crop.ts';
import { Button } from '../../ui/button.tsx';
import { Segments } from '../../ui/segments.tsx';

const FRAMES = [
  ['own', 'As taken'],
  ['square', 'Square'],
  ['tall', 'Tall'],
  ['wide', 'Wide'],
] as const;
const STEP = 0.02;
const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};
const percent = (share: number) => `${share * 100}%`;

interface Props {
  photo: MediaItem;
  crop: Crop | null | undefined;
  onChange: (crop: Crop | null) => void;
}

/** The whole photo, with a window over the part that the poster shows. */
export function CropField({ photo, crop: chosen, onChange }: Props) {
  const hint = useId();
  const drag = useRef<{ x: number; y: number; from: Crop }>(null);
  const crop = chosen ?? WHOLE;
  const zoom = zoomOf(crop);
  const aspect = photo.width / photo.height;
  const ratios = { own: 1, square: 1 / aspect, tall: 4 / 5 / aspect, wide: 3 / 2 / aspect };
  const [frame = 'own'] =
    FRAMES.find(([one]) => Math.abs((ratios[one] * crop.height) / crop.width - 1) < 0.01) ?? [];
  const change = (next: Crop) => onChange(Math.min(next.width, next.height) > 0.999 ? null : next);

  function follow({ clientX, clientY, currentTarget: { clientWidth, clientHeight } }: PointerEvent) {
    if (!drag.current) return;
    const { x, y, from } = drag.current;
    change(moveCrop(from, (clientX - x) / clientWidth, (clientY - y) / clientHeight));
  }

  function nudge(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    change(moveCrop(crop, ...step));
  }

  return (
    <div className="space-y-3">
      <button
        type="button"
        aria-label="Move the crop"
        aria-describedby={hint}
        style={{ aspectRatio: aspect, width: `min(100%, ${11 * aspect}rem)` }}
        className={`relative mx-auto block overflow-hidden select-none ${chosen ? 'cursor-move touch-none' : ''}`}
        onPointerDown={({ clientX: x, clientY: y, pointerId, currentTarget }) => {
          currentTarget.setPointerCapture(pointerId);
          drag.current = { x, y, from: crop };
        }}
        onPointerMove={follow}
        onLostPointerCapture={() => (drag.current = null)}
        onKeyDown={nudge}
      >
        <img src={photo.thumbnailUrl} alt="" draggable={false} className="size-full bg-sunken" />
        <span
          style={{
            left: percent(crop.x),
            top: percent(crop.y),
            width: percent(crop.width),
            height: percent(crop.height),
          }}
          className="absolute border-2 border-white shadow-[0_0_0_100vmax_#000000a0]"
        />
      </button>
      <div className="flex items-center gap-3">
        <label className="flex min-w-0 flex-1 items-center gap-3 text-sm font-semibold">
          Zoom
          <input
            type="range"
            min={1}
            max={MAX_ZOOM}
            step={0.05}
            value={zoom}
            aria-valuetext={`${Math.round(zoom * 100)}%`}
            onChange={({ target }) => change(resizeCrop(crop, target.valueAsNumber))}
            className="h-11 min-w-0 flex-1 accent-accent"
          />
        </label>
        <Button size="compact" disabled={!chosen} onClick={() => onChange(null)}>
          Show whole
        </Button>
      </div>
      <Segments
        legend="Frame"
        value={frame}
        choices={FRAMES}
        onChoose={(one) => change(resizeCrop(crop, zoom, ratios[one]))}
      />
      <p id={hint} className="text-sm text-muted">
        Zoom in or choose a frame, then drag it over the photo or use the arrow keys.
      </p>
    </div>
  );
}
