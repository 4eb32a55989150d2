import { PostSettings } from '../../networks/settings/post-settings.tsx';
import type { SettingsProps } from '../../networks/settings/settings-props.ts';
import { PickPicture } from './pick-picture.tsx';

/** A network's settings with the gallery's picker, which the networks' own folders may not import. */
export function SettingsWithGallery(props: Omit<SettingsProps, 'PickPicture'>) {
  return <PostSettings {...props} PickPicture={PickPicture} />;
}
