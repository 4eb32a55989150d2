import type { PeopleTag } from '../../../domain/networks/post-content.ts';
import type { Framed } from '../preview/preview-post.ts';

/** The files, with the names that are tagged on each photo. */
export function withTags(files: Framed[], tags: PeopleTag[] = []): Framed[] {
  return files.map((framed, index) => ({
    ...framed,
    overlay: tags
      .filter(({ file = 0 }) => file === index && framed.type === 'image')
      .map(({ username, x = 0.5, y = 0.5 }) => (
        <span
          key={username}
          // Shifted by the same share of its own size, so that it stays inside the photo.
          style={{ left: `${x * 100}%`, top: `${y * 100}%`, translate: `${-x * 100}% ${-y * 100}%` }}
          className="absolute rounded-md bg-black/70 px-2 py-1 text-xs font-bold text-white"
        >
          {username}
        </span>
      )),
  }));
}
