import { THREADS_REPLIERS } from '../../../domain/networks/threads/rules.ts';
import { SelectField } from '../../ui/fields.tsx';
import type { SettingsProps } from '../settings/settings-props.ts';

export function Settings({ options, onChange }: SettingsProps<'threads'>) {
  const { whoMayReply = 'everyone', ...others } = options;
  return (
    <SelectField
      label="Who can reply"
      value={whoMayReply}
      onChange={({ target: { value } }) =>
        onChange(value === 'everyone' ? others : { ...others, whoMayReply: value })
      }
    >
      {Object.entries(THREADS_REPLIERS).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
