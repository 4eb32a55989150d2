import { BRAND_COUNTS } from '../../../domain/brand/brand.ts';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/section.tsx';
import type { SectionProps } from './draft.ts';
import { LogoField } from './logo-field.tsx';

const PAIRS: [name: string, main: string, accent: string][] = [
  ['Green and gold', '#0f5c46', '#ffc43d'],
  ['Orange and yellow', '#c2410c', '#ffd166'],
  ['Navy and peach', '#1e3a8a', '#ff9f68'],
  ['Berry and blush', '#9d174d', '#ffc9a3'],
  ['Black and red', '#18181b', '#ef4444'],
];
const COLOUR_NAMES = ['Main colour', 'Second colour', 'Third colour'];

export function LookSection({ draft, onChange }: SectionProps) {
  const { colours } = draft;
  return (
    <Section
      title="How your posters look"
      lead="Start from a pair of colours, then tap one to make it your own."
    >
      <fieldset aria-label="Pairs of colours" className="flex min-w-0 flex-wrap gap-2">
        {PAIRS.map(([name, main, accent]) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            aria-pressed={colours[0] === main && colours[1] === accent}
            onClick={() => onChange({ colours: [main, accent] })}
            style={{ background: `linear-gradient(135deg, ${main} 58%, ${accent} 58%)` }}
            className="size-11 rounded-full ring-1 ring-edge ring-offset-surface aria-pressed:ring-2 aria-pressed:ring-accent aria-pressed:ring-offset-2"
          />
        ))}
      </fieldset>
      {colours.length > 0 && (
        <div className="mt-4 flex flex-wrap items-center gap-2">
          {colours.map((colour, at) => (
            <input
              key={at}
              type="color"
              aria-label={COLOUR_NAMES[at]}
              value={colour}
              onChange={({ target }) => onChange({ colours: colours.with(at, target.value) })}
              className="h-11 w-14 cursor-pointer rounded-xl border border-edge/60 p-1.5"
            />
          ))}
          {colours.length < BRAND_COUNTS.colours && (
            <Button
              size="compact"
              variant="quiet"
              aria-label="Add a colour"
              onClick={() => onChange({ colours: [...colours, '#ffffff'] })}
            >
              Add
            </Button>
          )}
          <Button
            size="compact"
            variant="quiet"
            aria-label="Clear the colours"
            onClick={() => onChange({ colours: [] })}
          >
            Clear
          </Button>
        </div>
      )}
      <LogoField draft={draft} onChange={onChange} />
    </Section>
  );
}
