import type { SettingsProps } from './settings-props.ts';

export function YouTubeSettings(_props: SettingsProps) {
  return null;
}
