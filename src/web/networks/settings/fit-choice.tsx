import { changesShape, frameFor } from '../../../domain/networks/fit-image.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { Segments } from '../../ui/segments.tsx';
import { mediaFacts } from '../media-facts.ts';
import type { SettingsProps } from './settings-props.ts';

const FITS = [
  ['pad', 'Add borders'],
  ['crop', 'Crop'],
] as const;

/** Shows each image that must change shape, in the very frame in which it will be sent. */
export function FitChoice({ network, media, options, onChange }: SettingsProps) {
  const { fit = 'pad' } = options;
  const post = { media: media.map(mediaFacts), options };
  const reshaped = media
    .filter(({ type }) => type === 'image')
    .map((item) => ({ item, frame: frameFor(item, RULES[network], post) }))
    .filter(({ item, frame }) => changesShape(item, frame));
  if (reshaped.length === 0) return null;

  const these = reshaped.length === 1 ? 'this image' : 'these images';
  return (
    <div className="space-y-3">
      <Segments
        legend="Image shape"
        value={fit}
        choices={FITS}
        hint={`${NETWORK_NAMES[network].short} needs ${these} in another shape. This is what will be sent.`}
        onChoose={(chosen) => onChange({ ...options, fit: chosen })}
      />
      <ul className="flex flex-wrap items-end gap-3">
        {reshaped.map(({ item, frame }) => (
          <li key={item.id} className="space-y-1 text-xs text-muted tabular-nums">
            <img
              src={item.thumbnailUrl}
              alt={`${item.name}, ${fit === 'crop' ? 'cropped' : 'with borders'}`}
              style={{ aspectRatio: `${frame.width} / ${frame.height}` }}
              className={`rounded-lg bg-white ring-1 ring-edge ${frame.width > frame.height ? 'w-56' : 'w-32'} ${fit === 'crop' ? 'object-cover' : 'object-contain'}`}
            />
            <p>
              {frame.width} × {frame.height}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
