import { LINKEDIN_TITLE } from '../../../domain/networks/linkedin/rules.ts';
import { TextField } from '../../ui/fields.tsx';
import type { SettingsProps } from '../settings/settings-props.ts';

export function Settings({ media, options, onChange }: SettingsProps) {
  const { title = '', ...others } = options;
  if (!title && !options.link && media[0]?.type !== 'video') return null;
  return (
    <TextField
      label="Title"
      optional
      maxLength={LINKEDIN_TITLE}
      hint="Shown on a video, or on a link's preview in place of the page's own."
      value={title}
      onChange={({ target }) => onChange(target.value ? { ...others, title: target.value } : others)}
    />
  );
}
