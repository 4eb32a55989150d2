import { formatOf } from '../../../domain/networks/formats.ts';
import { MAX_COLLABORATORS } from '../../../domain/networks/instagram/limits.ts';
import { instagramRules } from '../../../domain/networks/instagram/rules.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';
import { Button } from '../../ui/button.tsx';
import { mediaFacts } from '../media-facts.ts';
import type { SettingsProps } from '../settings/settings-props.ts';
import { CoverChoice } from './cover-choice.tsx';
import { PeopleTags } from './people-tags.tsx';
import { PlaceChoice } from './place-choice.tsx';
import { AddUsername, Chosen } from './usernames.tsx';

export default function Extras({ onClose, ...props }: SettingsProps<'instagram'> & { onClose: () => void }) {
  const { channelId, media, options, onChange, PickPicture } = props;
  const { place, peopleTags = [], collaborators = [] } = options;
  const format = formatOf(instagramRules.formats, { media: media.map(mediaFacts), options })?.format;
  const [video] = format === 'reel' ? media : [];

  /** An option that is emptied is left out, so that the post reads as unchanged. */
  function set(change: PostOptions) {
    const isEmpty = (value: unknown) => value === undefined || (Array.isArray(value) && value.length === 0);
    onChange(
      Object.fromEntries(Object.entries({ ...options, ...change }).filter(([, value]) => !isEmpty(value))),
    );
  }

  return (
    <div className="space-y-6 text-sm">
      {format === 'story' ? (
        <p className="text-muted">A story takes tags, but no place, collaborators or cover.</p>
      ) : (
        <PlaceChoice {...{ channelId, place }} onChoose={(chosen) => set({ place: chosen })} />
      )}
      <PeopleTags {...{ media, options }} tags={peopleTags} onChange={(tags) => set({ peopleTags: tags })} />
      {format !== 'story' && (
        <div className="space-y-2">
          <AddUsername
            label="Invite a collaborator"
            verb="Invite"
            hint={`Up to ${MAX_COLLABORATORS}. Once they accept, the post shows on their profile too.`}
            taken={collaborators}
            isFull={collaborators.length >= MAX_COLLABORATORS}
            onAdd={(name) => set({ collaborators: [...collaborators, name] })}
          />
          {collaborators.map((name) => (
            <Chosen
              key={name}
              name={`@${name}`}
              onRemove={() => set({ collaborators: collaborators.filter((other) => other !== name) })}
            />
          ))}
        </div>
      )}
      {video ? (
        <CoverChoice {...{ video, options, PickPicture }} onChange={set} />
      ) : (
        format !== 'story' && <p className="text-muted">Only a reel, which is one video, has a cover.</p>
      )}
      <div className="flex justify-end max-sm:*:flex-1">
        <Button
          variant="primary"
          // Leaving a field adds its name, which would move this button from under the finger before the tap ends.
          onMouseDown={(event) => event.preventDefault()}
          onClick={({ currentTarget }) => {
            currentTarget.focus();
            onClose();
          }}
        >
          Done
        </Button>
      </div>
    </div>
  );
}
