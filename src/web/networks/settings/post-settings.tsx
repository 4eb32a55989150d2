import type { ComponentType } from 'react';
import { formatOf } from '../../../domain/networks/formats.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { CheckField, TextField } from '../../ui/fields.tsx';
import { byFolder } from '../by-folder.ts';
import { mediaFacts } from '../media-facts.ts';
import { CountedText } from './counted-text.tsx';
import { FitChoice } from './fit-choice.tsx';
import { FormatChoice } from './format-choice.tsx';
import type { SettingsProps } from './settings-props.ts';
import { ThreadParts } from './thread-parts.tsx';

const OWN_FORMS = byFolder(
  import.meta.glob<ComponentType<SettingsProps>>('../*/settings.tsx', {
    eager: true,
    import: 'Settings',
  }),
);

/** The options that this network has for this media. One that no longer suits stays until it is emptied. */
export function PostSettings(props: SettingsProps) {
  const { network, media, options, onChange } = props;
  const rules = RULES[network];
  const name = NETWORK_NAMES[network].short;
  const format = formatOf(rules.formats, { media: media.map(mediaFacts), options });
  const OwnForm = OWN_FORMS[network];
  const { link = '', firstComment = '' } = options;

  function setText(key: keyof Pick<PostOptions, 'link' | 'firstComment'>, text: string) {
    const { [key]: _, ...others } = options;
    onChange(text ? { ...others, [key]: text } : others);
  }

  return (
    <div className="space-y-4 empty:hidden">
      <FormatChoice {...props} />
      <FitChoice {...props} />
      {rules.previewsLinks && (media.length === 0 || link) && (
        <TextField
          label="Link"
          optional
          type="url"
          inputMode="url"
          maxLength={2000}
          placeholder="https://"
          hint={`${name} shows a preview of the page under a post that has no media.`}
          value={link}
          onChange={({ target }) => setText('link', target.value.trim())}
        />
      )}
      <ThreadParts {...props} />
      {OwnForm && <OwnForm {...props} />}
      {rules.maxCommentLength && (!format?.bare || firstComment) && (
        <CountedText
          label="First comment"
          optional
          note={rules.commentNote ?? 'Added once it is live.'}
          network={network}
          limit={rules.maxCommentLength}
          value={firstComment}
          onEdit={(text) => setText('firstComment', text)}
        />
      )}
      {media.length > 0 && rules.disclosesAiIn?.includes(format?.format ?? 'post') && (
        <CheckField
          checked={options.aiMedia ?? false}
          onChange={({ target }) => onChange({ ...options, aiMedia: target.checked })}
        >
          Tell {name} that this media was made with AI
        </CheckField>
      )}
    </div>
  );
}
