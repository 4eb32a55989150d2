import { campaignSlug, MAX_CAMPAIGN_LENGTH, tagLinks } from '../../../domain/posts/link-tags.ts';
import { CheckField, TextField } from '../../ui/fields.tsx';
import type { Draft } from './draft.ts';
import { textsOf, type Outgoing } from './outgoing.ts';
import type { Change } from './use-draft.ts';

interface Props {
  draft: Draft;
  outgoing: Outgoing[];
  change: Change;
}

/** Shows only while the post has a link that tags would be added to. */
export default function LinkTags({ draft, outgoing, change }: Props) {
  const { campaign } = draft;
  const hasLink = outgoing.some(({ account, own }) =>
    textsOf({ text: own.text ?? draft.text, options: own.options }).some(
      (text) => tagLinks(text, account.network, '') !== text,
    ),
  );
  if (!hasLink) return null;
  const slug = campaignSlug(campaign ?? '');

  return (
    <div className="border-t border-line px-4 py-2">
      <CheckField
        checked={campaign !== null}
        onChange={({ target }) => change({ campaign: target.checked ? '' : null })}
      >
        <b className="block font-semibold">Add UTM tags to links</b>
        <span className="text-xs text-muted">
          Your website's analytics then shows which network sent each visit.
        </span>
      </CheckField>
      {campaign !== null && (
        <TextField
          label="Campaign name"
          optional
          className="my-2"
          maxLength={MAX_CAMPAIGN_LENGTH}
          hint={`Links get the network as utm_source, "social" as utm_medium${slug && ` and "${slug}" as utm_campaign`}.`}
          value={campaign}
          onChange={({ target }) => change({ campaign: target.value })}
        />
      )}
    </div>
  );
}
