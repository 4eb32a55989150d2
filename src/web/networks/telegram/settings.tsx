import { CheckField } from '../../ui/fields.tsx';
import type { SettingsProps } from '../settings/settings-props.ts';

export function Settings({ options, onChange }: SettingsProps) {
  return (
    <CheckField
      checked={options.silent ?? false}
      onChange={({ target }) => onChange({ ...options, silent: target.checked })}
    >
      Send without sound
    </CheckField>
  );
}
