import type { SettingsProps } from './settings-props.ts';

export function TikTokSettings(_props: SettingsProps) {
  return null;
}
