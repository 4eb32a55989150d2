import { Sparkles } from 'lucide-react';
import { Link } from 'react-router';
import type { Sent } from '../../../contract/index.ts';
import {
  DEFAULT_CTA,
  MAX_CTA_LENGTH,
  MAX_INSTRUCTION_LENGTH,
  POST_TYPES,
  TONES,
} from '../../../domain/brief.ts';
import { countOf } from '../../../domain/text.ts';
import { useApi } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { CheckField, Choice, Form, TextArea, TextField } from '../../ui/fields.tsx';
import { useMediaSelection } from '../gallery/selection.ts';
import { AllowanceNote } from '../limits/allowance-note.tsx';
import { useSite } from '../site/facts.tsx';
import { named } from './labels.ts';
import { LanguageChoice } from './language-choice.tsx';
import { MediaPicker } from './media-picker.tsx';
import { PlatformPicker, usualPlatforms } from './platform-picker.tsx';
import { ScheduleFields } from './schedule-fields.tsx';
import { useBriefForm } from './use-brief-form.ts';

export type Order = Sent<'POST /api/runs', 'body'>;

export function BriefForm({ isBusy, onSubmit }: { isBusy: boolean; onSubmit: (order: Order) => void }) {
  const { form, change } = useBriefForm();
  const selection = useMediaSelection();
  const gallery =
    useApi('GET /api/media-gallery', undefined, { enabled: form.mediaOption === 'manual' }).data ?? [];
  const channels = useApi('GET /api/platforms').data?.channels ?? [];
  const platforms = form.platforms ?? usualPlatforms(channels);
  const total = Number(form.postsPerDay) * Number(form.days) * platforms.length;
  const makesPictures = useSite()?.makesPictures;
  const offersPictures = makesPictures === true && form.mediaOption === 'auto';

  function submit() {
    const { instruction, cta, postType, tone, hashtags, mediaOption, spacing, language } = form;
    const selectedMedia = selection.ids.filter((id) => gallery.some((item) => item.id === id));
    const startTime = form.scheduleType === 'manual' ? form.startTime : undefined;
    onSubmit({
      platforms,
      language,
      instruction,
      cta,
      postType,
      tone,
      hashtags,
      mediaOption,
      selectedMedia,
      spacing,
      startTime,
      postsPerDay: Number(form.postsPerDay),
      days: Number(form.days),
      aiPictures: offersPictures && form.aiPictures,
    });
  }

  return (
    <Form className="card grid grid-cols-1 lg:grid-cols-[3fr_2fr]" onSubmit={submit}>
      <div className="grid min-w-0 content-start gap-4 p-4 sm:p-6">
        <TextArea
          label="Post Instructions"
          rows={4}
          maxLength={MAX_INSTRUCTION_LENGTH}
          placeholder="What are you selling or announcing? Give the price, place and dates."
          hint={
            <>
              Left empty, posts are about the products in your{' '}
              <Link to="/brand" className="link">
                brand profile
              </Link>
              .
            </>
          }
          value={form.instruction}
          onChange={({ target }) => change({ instruction: target.value })}
        />
        <PlatformPicker chosen={platforms} onChange={(chosen) => change({ platforms: chosen })} />
        <div className="grid gap-x-3 gap-y-4 sm:grid-cols-2">
          <TextField
            label="Call to Action"
            optional
            placeholder={DEFAULT_CTA}
            maxLength={MAX_CTA_LENGTH}
            value={form.cta}
            onChange={({ target }) => change({ cta: target.value })}
          />
          <TextField
            label="Hashtags/Keywords"
            optional
            placeholder="honey, Nairobi"
            value={form.hashtags}
            onChange={({ target }) => change({ hashtags: target.value })}
          />
        </div>
      </div>
      <div className="grid min-w-0 content-start gap-4 border-line p-4 max-lg:border-t sm:p-6 lg:border-l">
        <div className="grid grid-cols-[5fr_4fr] gap-3 sm:grid-cols-2">
          <Choice
            label="Post Type"
            value={form.postType}
            options={named(POST_TYPES)}
            onChoose={(postType) => change({ postType })}
          />
          <Choice
            label="Tone"
            value={form.tone}
            options={named(TONES)}
            onChoose={(tone) => change({ tone })}
          />
        </div>
        <LanguageChoice value={form.language} onChoose={(language) => change({ language })} />
        <Choice
          label="Media Option"
          value={form.mediaOption}
          options={[
            ['auto', 'Auto Generate'],
            ['manual', 'Select from Gallery'],
          ]}
          onChoose={(mediaOption) => change({ mediaOption })}
        />
        {form.mediaOption === 'manual' && <MediaPicker gallery={gallery} selection={selection} />}
        {offersPictures && (
          <CheckField
            checked={form.aiPictures}
            onChange={({ target }) => change({ aiPictures: target.checked })}
          >
            Make AI pictures where no photo fits. Each counts as one of your images.
          </CheckField>
        )}
        <ScheduleFields form={form} change={change} />
      </div>
      <div className="flex flex-wrap items-center justify-between gap-3 rounded-b-2xl border-t border-line bg-sunken/50 p-4 sm:px-6 lg:col-span-2">
        <div className="min-w-0 flex-1 basis-64 space-y-2">
          <p className="text-sm text-muted">
            This plan is <b className="text-ink">{countOf(total, 'post')}</b>. You see one for each platform
            first.
          </p>
          <AllowanceNote meter="aiPosts" needs={total} />
        </div>
        <Button type="submit" variant="primary" size="large" busy={isBusy} className="max-sm:w-full">
          <Sparkles />
          Generate Posts
        </Button>
      </div>
    </Form>
  );
}
