import { useQuery } from '@tanstack/react-query';
import type { SimilarPost } from '../../../contract/composer.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { COMPARED_LENGTH } from '../../../domain/similarity.ts';
import { api, type Input } from '../../api/client.ts';
import { Alert } from '../../ui/alert.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { useSettled } from '../../ui/use-settled.ts';
import type { Outgoing } from './outgoing.ts';

const TYPING_PAUSE = 800;
const MOST_TEXTS = 10;

type Texts = Input<'POST /api/posts/similar'>['body']['texts'];

interface Props {
  outgoing: Outgoing[];
  postId: string | undefined;
  timeZone: string;
}

/** A warning only, so it says nothing when the server cannot be asked. */
export function NearDuplicates({ outgoing, postId, timeZone }: Props) {
  const distinct = new Set(
    outgoing.map(({ account: { network }, text }) =>
      JSON.stringify({ network, text: text.slice(0, COMPARED_LENGTH) }),
    ),
  );
  const typed = `[${[...distinct].slice(0, MOST_TEXTS).join()}]`;
  const asked = useSettled(typed, TYPING_PAUSE);
  const { data: twins = [] } = useQuery({
    queryKey: ['POST /api/posts/similar', asked, postId],
    queryFn: ({ signal }) =>
      api('POST /api/posts/similar', { body: { texts: JSON.parse(asked) as Texts, except: postId }, signal }),
    // The last answer stays while the next is fetched, so that the page does not jump.
    placeholderData: (last) => last,
    gcTime: 0,
  });
  const [first] = twins;
  if (!first) return null;

  const strict = twins.filter(({ network }) => !RULES[network].allowsRepeats);
  return (
    <Alert tone="warn" title={`This is very like another post on ${namesOf(twins)}.`}>
      <p className="line-clamp-2">“{first.text}”</p>
      <p className="mt-1">
        {first.state === 'draft'
          ? 'That one is a draft.'
          : `That one ${first.state === 'published' ? 'went out on' : 'is set for'} ${formatTime(first.scheduledTime, timeZone)}.`}
        {strict.length > 0 && ` ${namesOf(strict)} may refuse a repeat, so reword it.`}
      </p>
    </Alert>
  );
}

function namesOf(posts: SimilarPost[]): string {
  return new Intl.ListFormat('en-GB').format(posts.map(({ network }) => NETWORK_NAMES[network].short));
}
