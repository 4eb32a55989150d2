import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { MediaItem } from '../../../contract/media.ts';
import { MAX_CTA_LENGTH, POST_TYPES, TONES } from '../../../domain/planning/brief.ts';
import type { MediaSelection } from '../../shared/media/selection.ts';
import { toOptions } from '../../shared/writing/labels.ts';
import { LanguageChoice } from '../../shared/writing/language-choice.tsx';
import { CheckField, Choice, TextField } from '../../ui/fields.tsx';
import { EMPTY_FORM, type FormSection } from './brief-form-state.ts';
import { MediaPicker } from './media-picker.tsx';

const OPTIONS = [
  'cta',
  'hashtags',
  'postType',
  'tone',
  'language',
  'mediaOption',
  'aiPictures',
  'scheduleType',
  'spacing',
] as const;

interface Props extends FormSection {
  gallery: MediaItem[];
  selection: MediaSelection;
  offersPictures: boolean;
  children: ReactNode;
}

export function MoreOptions({ form, change, gallery, selection, offersPictures, children }: Props) {
  const [search] = useSearchParams();
  const [startsOpen] = useState(search.has('type'));
  // Options are kept from the last request, so they must not apply without being visible.
  const changed = OPTIONS.filter((name) => form[name] !== EMPTY_FORM[name]).length;

  return (
    <details open={startsOpen} className="group/more border-t border-line lg:col-span-2">
      <summary className="flex min-h-12 list-none items-center gap-2 px-4 text-sm font-semibold -outline-offset-2 sm:px-6 [&::-webkit-details-marker]:hidden">
        <span>More options</span>
        {changed > 0 && <span className="font-normal text-muted">{changed} changed</span>}
        <ChevronDown size={18} className="ml-auto text-muted group-open/more:rotate-180" />
      </summary>
      <div className="grid grid-cols-2 items-start gap-x-3 gap-y-4 px-4 pt-1 pb-5 sm:px-6 lg:grid-cols-4">
        <TextField
          label="Call to Action"
          optional
          className="col-span-2"
          placeholder="Order on WhatsApp"
          maxLength={MAX_CTA_LENGTH}
          value={form.cta}
          onChange={({ target }) => change({ cta: target.value })}
        />
        <TextField
          label="Hashtags/Keywords"
          optional
          className="col-span-2"
          placeholder="shoes, Nairobi"
          value={form.hashtags}
          onChange={({ target }) => change({ hashtags: target.value })}
        />
        <Choice
          label="Post Type"
          value={form.postType}
          options={toOptions(POST_TYPES)}
          onChoose={(postType) => change({ postType })}
        />
        <Choice
          label="Tone"
          value={form.tone}
          options={toOptions(TONES)}
          onChoose={(tone) => change({ tone })}
        />
        <Choice
          label="Schedule Type"
          hint={form.scheduleType === 'manual' && 'Pick the time above.'}
          value={form.scheduleType}
          options={[
            ['auto', 'Auto'],
            ['manual', 'Manual'],
          ]}
          onChoose={(scheduleType) => change({ scheduleType })}
        />
        <Choice
          label="Times of day"
          value={form.spacing}
          options={[
            ['best', 'Best times'],
            ['even', 'Evenly, round the clock'],
          ]}
          onChoose={(spacing) => change({ spacing })}
        />
        <div className="col-span-2 space-y-4">
          <LanguageChoice value={form.language} onChoose={(language) => change({ language })} />
          {children}
        </div>
        <div className="col-span-2 space-y-3">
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
        </div>
      </div>
    </details>
  );
}
