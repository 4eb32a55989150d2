import { useState } from 'react';
import { NETWORK_NAMES, type Network } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { LoadFailure } from '../../ui/loaded.tsx';
import { Loading } from '../../ui/states.tsx';
import { missingOn } from './card-content.ts';
import { CardSettings } from './card-settings.tsx';
import { MediaField } from './media-field.tsx';
import { ShareSettings } from './share-settings.tsx';
import type { Edit, Edits } from './use-edits.ts';

interface Props {
  runId: string;
  network: Network;
  edits: Edits;
}

/** Asks for what a network's first unfinished post lacks, and offers its settings to the others. */
export function FirstIncomplete({ runId, network, edits }: Props) {
  const page = useApi(
    'GET /api/runs/:id/posts',
    { params: { id: runId }, query: { show: 'incomplete', network, limit: 1 } },
    { gcTime: 0, staleTime: Infinity },
  );
  const [made, setMade] = useState<Edit>({});
  const [first] = page.data?.posts ?? [];
  if (page.isPending) return <Loading label="Opening the post..." />;
  if (!page.data) return <LoadFailure query={page} title="The post could not be opened." />;
  if (!first) return <Alert tone="good">Every {NETWORK_NAMES[network].short} post is ready.</Alert>;

  // The page is read once, so it would not show an edit that has been sent.
  const post = { ...edits.apply(first), ...made };
  const change = (edit: Edit) => {
    setMade({ ...made, ...edit });
    edits.change(post.id, edit);
  };
  const missing = missingOn(post);
  return (
    <div key={post.id} className="space-y-4">
      <p className="line-clamp-2 text-sm text-muted">{post.text}</p>
      {missing.length > 0 && <Alert tone="warn">{missing.join(' ')}</Alert>}
      {(RULES[network].maxImages === 0 || post.attachments.length === 0) && (
        <MediaField media={post.attachments} onChange={(attachments) => change({ attachments })} />
      )}
      <CardSettings post={post} onChange={change} />
      {page.data.total > 1 && <ShareSettings post={post} edits={edits} />}
    </div>
  );
}
