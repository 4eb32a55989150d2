import { useState } from 'react';
import type { Place } from '../../../domain/networks/post-content.ts';
import { useApi } from '../../api/queries.ts';
import { Alert, ErrorAlert } from '../../ui/alert.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useSettled } from '../../ui/use-settled.ts';
import { Chosen } from './usernames.tsx';

interface Props {
  channelId: string | null;
  place: Place | undefined;
  onChoose: (place: Place | undefined) => void;
}

export function PlaceChoice({ channelId, place, onChoose }: Props) {
  if (place)
    return (
      <div>
        <p className="mb-1.5 font-semibold">Place</p>
        <Chosen name={place.name} onRemove={() => onChoose(undefined)} />
      </div>
    );
  if (!channelId) return <p className="text-muted">Connect Instagram to choose a place.</p>;
  return <PlaceSearch {...{ channelId, onChoose }} />;
}

function PlaceSearch({ channelId, onChoose }: { channelId: string; onChoose: Props['onChoose'] }) {
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim(), 500);
  const found = useApi('GET /api/channels/:id/places', { params: { id: channelId }, query: { search } });
  const { places, searchRefused } = found.data ?? {};
  return (
    <div className="space-y-2">
      <TextField
        label="Place"
        type="search"
        placeholder="Search for a place"
        maxLength={100}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        // Enter would submit the form that opened this dialog.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {found.isPending && <output className="block text-muted">Asking Instagram...</output>}
      <ErrorAlert error={found.error} />
      {places?.map(({ page, name, address }) => (
        <button
          key={page}
          type="button"
          className="block min-h-11 w-full rounded-xl border border-line px-3 py-2 text-left hover:bg-sunken"
          onClick={() => onChoose({ page, name })}
        >
          <b>{name}</b> <span className="block text-muted">{address}</span>
        </button>
      ))}
      {searchRefused && (
        <Alert tone="info">
          Meta does not let this site search for places. Type the ID number of the place's Facebook Page,
          which is under About, Page transparency. Or empty the box to use your own Page.
        </Alert>
      )}
      {places?.length === 0 && !searchRefused && (
        <p className="text-muted">
          {search
            ? 'No place was found. A place is a Facebook Page that has an address.'
            : 'Give your Facebook Page an address, and it will be offered here.'}
        </p>
      )}
    </div>
  );
}
