import { YOUTUBE_PRIVACY, YOUTUBE_TITLE } from '../../../domain/networks/youtube/rules.ts';
import { CheckField, SelectField, TextField } from '../../ui/fields.tsx';
import { PolicyLink } from '../settings/policy-link.tsx';
import type { SettingsProps } from '../settings/settings-props.ts';

export function Settings({ options, onChange }: SettingsProps<'youtube'>) {
  const { title = '', privacy = '', madeForKids, brandedContent = false } = options;
  return (
    <div className="grid gap-4">
      <TextField
        label="Video title"
        hint={`${title.length} of ${YOUTUBE_TITLE} characters. The post's text becomes the description.`}
        maxLength={YOUTUBE_TITLE}
        value={title}
        onChange={({ target }) => onChange({ ...options, title: target.value })}
      />
      <SelectField
        label="Who can see this video"
        value={privacy}
        onChange={({ target }) => onChange({ ...options, privacy: target.value })}
      >
        <option value="" disabled>
          Choose...
        </option>
        {Object.entries(YOUTUBE_PRIVACY).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
      <SelectField
        label="Is it made for kids?"
        hint="YouTube asks this of every video, and turns off comments on those made for kids."
        value={String(madeForKids ?? '')}
        onChange={({ target }) => onChange({ ...options, madeForKids: target.value === 'true' })}
      >
        <option value="" disabled>
          Choose...
        </option>
        <option value="false">No, it is not made for kids</option>
        <option value="true">Yes, it is made for kids</option>
      </SelectField>
      <CheckField
        checked={brandedContent}
        onChange={({ target }) => onChange({ ...options, brandedContent: target.checked })}
      >
        It contains a paid promotion
      </CheckField>
      <p className="text-sm text-muted">
        By posting, you confirm that the video meets YouTube's{' '}
        <PolicyLink href="https://www.youtube.com/t/terms">
          Terms of Service and Community Guidelines
        </PolicyLink>
        . Be sure to respect other people's copyright and privacy.
      </p>
    </div>
  );
}
