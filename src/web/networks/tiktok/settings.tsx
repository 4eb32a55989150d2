import type { PostingChoicesView } from '../../../contract/posting-choices.ts';
import {
  TIKTOK_PHOTO_TITLE,
  TIKTOK_PRIVACY,
  TIKTOK_PRIVATE,
  tiktokLengthProblem,
} from '../../../domain/networks/tiktok/rules.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { causeOf, isNoAnswer } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { CheckField, SelectField, TextField } from '../../ui/fields.tsx';
import { PolicyLink } from '../settings/policy-link.tsx';
import type { SettingsProps } from '../settings/settings-props.ts';
import { TikTokDisclosure } from './disclosure.tsx';

const POLICIES = 'https://www.tiktok.com/legal/page/global';
const INTERACTIONS = [
  { label: 'Comment', option: 'allowComments', disabledBy: 'commentsDisabled', onPhotos: true },
  { label: 'Duet', option: 'allowDuet', disabledBy: 'duetDisabled', onPhotos: false },
  { label: 'Stitch', option: 'allowStitch', disabledBy: 'stitchDisabled', onPhotos: false },
] as const;

/** TikTok audits this form: nothing may be preselected, and the choices must be the account's own, read afresh. */
export function Settings(props: SettingsProps<'tiktok'>) {
  if (props.channelId) return <AccountSettings {...props} channelId={props.channelId} />;
  return <Alert tone="info">Connect TikTok to choose who can see this post. Until then it is a draft.</Alert>;
}

function AccountSettings(props: SettingsProps<'tiktok'> & { channelId: string }) {
  const choices = useApi(
    'GET /api/channels/:id/posting-choices',
    { params: { id: props.channelId } },
    // TikTok allows 20 of these calls a minute, and one page can hold many forms.
    { staleTime: 15 * SECOND, refetchOnReconnect: true },
  );
  if (choices.isPending)
    return <output className="block text-sm text-muted">Asking TikTok for your settings...</output>;
  if (choices.isSuccess) return <Choices {...props} choices={choices.data} />;
  const hasNoSignal = isNoAnswer(choices.error);
  return (
    <Alert
      tone={hasNoSignal ? 'warn' : 'bad'}
      title={
        hasNoSignal
          ? "TikTok's settings need a signal."
          : 'TikTok cannot take a post from this account right now.'
      }
    >
      <p>
        {hasNoSignal
          ? 'Keep the post as a draft, and choose them once you are online.'
          : `${causeOf(choices.error)} Please try again later.`}
      </p>
      <Button className="mt-2" busy={choices.isFetching} onClick={() => void choices.refetch()}>
        Try again
      </Button>
    </Alert>
  );
}

function Choices({
  media,
  options,
  onChange,
  choices,
}: SettingsProps<'tiktok'> & { choices: PostingChoicesView }) {
  const [first] = media;
  const isPhotos = first?.type === 'image';
  const noun = isPhotos ? 'photo post' : 'video';
  const { privacy = '', brandedContent = false } = options;
  const tooLong = tiktokLengthProblem(first?.durationMs ?? null, choices.maxVideoSeconds);

  return (
    <div className="grid gap-4">
      <p className="text-sm text-muted">
        Posting to TikTok as <b className="text-ink">{choices.nickname}</b>
      </p>
      {tooLong && <Alert tone="bad">{tooLong}</Alert>}
      {isPhotos && (
        <TextField
          label="Title"
          optional
          maxLength={TIKTOK_PHOTO_TITLE}
          value={options.title ?? ''}
          onChange={({ target }) => onChange({ ...options, title: target.value })}
        />
      )}
      <SelectField
        label="Who can see this post"
        hint={brandedContent ? 'Branded content cannot be private.' : undefined}
        value={choices.privacyLevels.includes(privacy) ? privacy : ''}
        onChange={({ target }) => onChange({ ...options, privacy: target.value })}
      >
        <option value="" disabled>
          Choose...
        </option>
        {choices.privacyLevels.map((level) => (
          <option key={level} value={level} disabled={brandedContent && level === TIKTOK_PRIVATE}>
            {TIKTOK_PRIVACY[level] ?? level}
          </option>
        ))}
      </SelectField>
      <fieldset>
        <legend className="text-sm font-semibold">Allow people to</legend>
        <div className="flex flex-wrap gap-x-5">
          {INTERACTIONS.filter(({ onPhotos }) => onPhotos || !isPhotos).map(
            ({ label, option, disabledBy }) => (
              <CheckField
                key={option}
                disabled={choices[disabledBy]}
                checked={!choices[disabledBy] && (options[option] ?? false)}
                onChange={({ target }) => onChange({ ...options, [option]: target.checked })}
              >
                {choices[disabledBy] ? <span className="text-muted">{label} (off in TikTok)</span> : label}
              </CheckField>
            ),
          )}
        </div>
      </fieldset>
      <TikTokDisclosure noun={noun} options={options} onChange={onChange} />
      <p className="text-sm text-muted">
        By posting, you agree to TikTok's{' '}
        {brandedContent && (
          <>
            <PolicyLink href={`${POLICIES}/bc-policy/en`}>Branded Content Policy</PolicyLink> and{' '}
          </>
        )}
        <PolicyLink href={`${POLICIES}/music-usage-confirmation/en`}>Music Usage Confirmation</PolicyLink>. It
        can take a few minutes for your {noun} to be processed and show on your profile.
      </p>
    </div>
  );
}
