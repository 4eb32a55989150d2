import { BRAND_COUNTS, BRAND_LENGTHS } from '../../../domain/brand/brand.ts';
import { Choice, TextArea, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { bind, type SectionProps } from './draft.ts';

const LANGUAGE_OPTIONS = [
  ['en', 'English'],
  ['sw', 'Kiswahili'],
  ['mix', 'A light mix, with your Sheng'],
] as const;

export function VoiceSection({ hasModel, ...props }: SectionProps & { hasModel: boolean }) {
  const { draft, onChange } = props;
  // There is always an empty box for the next one, while there is room.
  const samples = (draft.samplePosts.at(-1) === '' ? draft.samplePosts : [...draft.samplePosts, '']).slice(
    0,
    BRAND_COUNTS.samplePosts,
  );
  return (
    <Section title="How you sound" lead="You choose a tone each time you ask for posts.">
      <div className="grid gap-4">
        <Choice
          label="Language"
          value={draft.language}
          options={LANGUAGE_OPTIONS}
          hint={draft.language !== 'en' && 'The Kiswahili is written by AI. Read it before you post.'}
          onChoose={(language) => onChange({ language })}
        />
        {draft.language === 'mix' && (
          <TextField
            label="Your Sheng greetings"
            placeholder="Niaje, Wasee"
            hint="With commas between them. Posts open with these."
            {...bind(props, 'shengWords')}
          />
        )}
        <TextField
          label="Words to avoid"
          placeholder="cheap, hustle"
          hint="With commas between them."
          {...bind(props, 'avoidWords')}
        />
        <details open={hasModel}>
          <summary className="cursor-pointer py-3 text-sm font-semibold">Teach the AI your voice</summary>
          <div className="grid gap-4">
            {!hasModel && (
              <p className="text-sm text-muted">
                This site writes from templates. These answers are kept for when it has an AI model.
              </p>
            )}
            <TextField
              label="Who buys it"
              placeholder="Families and offices"
              maxLength={BRAND_LENGTHS.audience}
              {...bind(props, 'audience')}
            />
            <TextField
              label="Voice"
              placeholder="Warm and to the point"
              maxLength={BRAND_LENGTHS.voice}
              {...bind(props, 'voice')}
            />
            {samples.map((post, at) => (
              <TextArea
                key={at}
                label={at === 0 ? 'A post that sounds like you' : `Sample post ${at + 1}`}
                hint={at === 0 && 'Its style is copied, never its prices.'}
                rows={3}
                maxLength={BRAND_LENGTHS.samplePost}
                value={post}
                onChange={({ target }) => onChange({ samplePosts: samples.with(at, target.value) })}
              />
            ))}
          </div>
        </details>
      </div>
    </Section>
  );
}
