import { formatOf } from '../../../domain/networks/formats.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { Segments } from '../../ui/segments.tsx';
import { mediaFacts } from '../media-facts.ts';
import type { SettingsProps } from './settings-props.ts';

export function FormatChoice({ network, media, options, onChange }: SettingsProps) {
  const { formats = [] } = RULES[network];
  const facts = media.map(mediaFacts);
  const current = formatOf(formats, { media: facts, options });
  const offered = formats.filter((format) => format === current || format.suits(facts));
  if (!current || offered.length < 2) return null;

  return (
    <Segments
      legend="Format"
      value={current.format}
      choices={offered.map(({ format, label }) => [format, label])}
      hint={current.suits(facts) ? current.note : current.needs}
      onChoose={(format) => onChange({ ...options, format })}
    />
  );
}
