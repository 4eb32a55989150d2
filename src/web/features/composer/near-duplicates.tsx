import { useQuery } from '@tanstack/react-query';
import type { SimilarPost } from '../../../contract/composer.ts';
import { NETWORK_NAMES, listNames } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { COMPARED_LENGTH, MOST_TEXTS } from '../../../domain/text/similarity.ts';
import { api, type Input } from '../../api/client.ts';
import { Alert } from '../../ui/alert.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { useSettled } from '../../ui/use-settled.ts';
import type { Outgoing } from './outgoing.ts';

const TYPING_PAUSE = 800;

type Texts = Input<'POST /api/posts/similar'>['body']['texts'];

interface Props {
  outgoing: Outgoing[];
  postId: string | undefined;
  timeZone: string;
}

/** A warning only, so it says nothing when the server cannot be asked. */
export default function NearDuplicates({ outgoing, postId, timeZone }: Props) {
  const all = outgoing.flatMap(wordsOn);
  const distinct = [
    ...new Map(
      all.map(({ network, text, name }) => [
        JSON.stringify({ network, text: text.slice(0, COMPARED_LENGTH) }),
        name,
      ]),
    ),
  ].slice(0, MOST_TEXTS);
  const typed = `[${distinct.map(([asking]) => asking).join()}]`;
  const asked = useSettled(typed, TYPING_PAUSE);
  const { data: twins = [] } = useQuery({
    queryKey: ['POST /api/posts/similar', asked, postId],
    queryFn: ({ signal }) =>
      api('POST /api/posts/similar', { body: { texts: JSON.parse(asked) as Texts, except: postId }, signal }),
    // The last answer stays while the next is fetched, so that the page does not jump.
    placeholderData: (last) => last,
    gcTime: 0,
  });
  const repeated = outgoing.find((one) => {
    const texts = wordsOn(one).map(({ text }) => text.trim());
    return one.options.firstComment?.trim() && texts.slice(0, -1).includes(one.options.firstComment.trim());
  });
  if (repeated)
    return (
      <Alert tone="warn" title="The first comment repeats the post.">
        {NETWORK_NAMES[repeated.account.network].short} refuses a text twice, so reword it.
      </Alert>
    );
  const [first] = twins;
  if (!first) return null;

  const strict = twins.filter(({ network }) => !RULES[network].allowsRepeats);
  return (
    <Alert
      tone="warn"
      title={`${distinct[first.index]?.[1] ?? 'This'} is very like another post on ${namesOf(twins)}.`}
    >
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

/** What an account is sent. A network that refuses a repeat does so for every part, and for a comment. */
function wordsOn({ account: { network }, text, options }: Outgoing) {
  const { thread = [], firstComment } = RULES[network].allowsRepeats ? {} : options;
  return [
    { network, text, name: 'This' },
    ...thread.map((part, index) => ({ network, text: part, name: `Part ${index + 2}` })),
    ...(firstComment ? [{ network, text: firstComment, name: 'The first comment' }] : []),
  ];
}

function namesOf(posts: SimilarPost[]): string {
  return listNames(posts.map(({ network }) => network));
}
