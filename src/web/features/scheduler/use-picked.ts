import { useState } from 'react';
import type { PostView } from '../../../contract/posts.ts';

/** The picked posts, which stay picked while other pages are shown. `ids` is absent unless posts are being picked. */
export function usePicked(onScreen: PostView[]) {
  const [picked, setPicked] = useState<PostView[]>();
  const known = new Map([...(picked ?? []), ...onScreen].map((post) => [post.id, post]));
  return {
    ids: picked?.map(({ id }) => id),
    elsewhere: picked?.filter(({ id }) => !onScreen.some((post) => post.id === id)) ?? [],
    set: (ids: string[] | undefined) => setPicked(ids?.flatMap((id) => known.get(id) ?? [])),
  };
}
