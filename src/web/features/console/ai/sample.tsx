import type { AiSample } from '../../../../contract/admin-ai.ts';
import { formatUsd } from '../../../../domain/billing/spend.ts';
import type { Language } from '../../../../domain/brand/brand.ts';

const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', sw: 'Kiswahili', mix: 'Sheng' };

export const nameLanguages = (languages: Language[]) =>
  new Intl.ListFormat('en-GB').format(languages.map((language) => LANGUAGE_NAMES[language]));

function describeCost({ usd, estimated }: AiSample): string {
  if (usd === 0) return 'Free';
  const one = usd.toLocaleString('en', { style: 'currency', currency: 'USD', maximumSignificantDigits: 2 });
  return `${estimated ? 'About ' : ''}${one}, or ${formatUsd(usd * 1000)} for 1,000 like it`;
}

export function Sample({ sample }: { sample: AiSample }) {
  const { brief, text, model, seconds, inputTokens, outputTokens, usd, estimated } = sample;
  return (
    <output aria-label="Sample post" className="block rounded-2xl bg-sunken p-4 text-sm">
      <span className="block text-muted">Asked for: {brief}</span>
      <span className="my-3 block rounded-xl bg-surface p-3.5 text-base wrap-anywhere whitespace-pre-wrap shadow-card">
        {text}
      </span>
      <span className="block font-bold">Cost: {describeCost(sample)}</span>
      <span className="block wrap-anywhere text-muted">
        {model} took {seconds.toFixed(1)} s, for {inputTokens} tokens in and {outputTokens} out.
        {usd > 0 && estimated && " The cost is from the prices under Costs, which may not be this model's."}
      </span>
    </output>
  );
}
