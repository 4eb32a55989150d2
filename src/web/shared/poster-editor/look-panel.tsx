import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { LAYOUTS, MOODS, type Layout, type Mood } from '../../../domain/posters/design.ts';
import { SHAPES } from '../../../domain/posters/shapes.ts';
import { capitalise } from '../../../domain/text/words.ts';
import { api } from '../../api/client.ts';
import { Link } from '../../ui/link.tsx';
import { Segments } from '../../ui/segments.tsx';
import { toRequest, type PanelProps, type Start } from './draft.ts';
import { Tile } from './tile.tsx';

const LAYOUT_NAMES: Record<Layout, string> = {
  offer: 'Offer',
  photo: 'Photo',
  showcase: 'Arch',
  quote: 'Quote',
  tip: 'Tip',
  question: 'Question',
  event: 'Ticket',
  holiday: 'Kanga',
  snapshot: 'Print',
  notice: 'Duka',
};
const MOOD_NAMES: Record<Mood, string> = { brand: 'Main', light: 'Light', dark: 'Dark', accent: 'Second' };
const SHAPE_CHOICES = SHAPES.map((shape) => [shape, capitalise(shape)] as const);
const LEGEND = 'mb-1.5 text-sm font-semibold';

export function LookPanel({ draft, onChange, colours }: PanelProps & Pick<Start, 'colours'>) {
  const { mood, words, photoId, crop } = toRequest(draft);
  const body = { mood, words, photoId, crop };
  // If the thumbnails fail to load, the names are enough to choose by.
  const { data: samples } = useQuery({
    queryKey: ['POST /api/posters/layouts', body],
    queryFn: ({ signal }) => api('POST /api/posters/layouts', { body, signal }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 30_000,
  });
  const sampleOf = (layout: Layout) => samples?.find((sample) => sample.layout === layout)?.image;

  return (
    <>
      <fieldset className="min-w-0">
        <legend className={LEGEND}>Layout</legend>
        <div className="grid grid-cols-4 gap-1 lg:grid-cols-5">
          {LAYOUTS.map((layout) => (
            <Tile
              key={layout}
              group="layout"
              label={LAYOUT_NAMES[layout]}
              checked={draft.layout === layout}
              onChoose={() => onChange({ layout })}
            >
              <img src={sampleOf(layout)} alt="" className="aspect-square w-full" />
            </Tile>
          ))}
        </div>
      </fieldset>
      <fieldset className="min-w-0">
        <legend className={LEGEND}>Colours</legend>
        <div className="grid grid-cols-4 gap-1">
          {MOODS.map((one) => (
            <Tile
              key={one}
              group="mood"
              label={MOOD_NAMES[one]}
              checked={mood === one}
              onChoose={() => onChange({ mood: one })}
            >
              <svg viewBox="0 0 80 36" className="w-full">
                <rect width="80" height="36" fill={colours[one].fill} />
                <circle cx="40" cy="18" r="9" fill={colours[one].pop} />
              </svg>
            </Tile>
          ))}
        </div>
        <p className="mt-1.5 text-sm text-muted">
          The colours and logo come from{' '}
          <Link to="/brand" target="_blank" className="link">
            your brand
          </Link>
          .
        </p>
      </fieldset>
      <Segments
        legend="Shape"
        value={draft.shape}
        choices={SHAPE_CHOICES}
        onChoose={(shape) => onChange({ shape })}
      />
    </>
  );
}
