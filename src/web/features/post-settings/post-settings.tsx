import type { SettingsProps } from './settings-props.ts';

export function PostSettings(_props: SettingsProps) {
  return null;
}
