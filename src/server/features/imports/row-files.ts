import { MAX_FILES_PER_ROW } from '../../../domain/import/limits.ts';
import { type Entry } from '../../../domain/import/read-entries.ts';
import { MAX_ALT_TEXT_LENGTH } from '../../../domain/media/limits.ts';
import type { MediaFacts } from '../../../domain/networks/post-content.ts';
import { quoted } from '../../../domain/text/words.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { faultOfLink } from '../../integrations/links/public-address.ts';
import { describeLinkFault } from '../media/download-media.ts';
import type { Media } from '../media/media.ts';
import type { PlannedPost } from './planned-post.ts';

// A preview fetches nothing, so it takes a link for a file that every network accepts. Saving checks the real one.
const SOME_IMAGE: MediaFacts = {
  kind: 'image',
  mimeType: 'image/jpeg',
  width: 1080,
  height: 1080,
  bytes: 1e5,
  durationMs: null,
  videoCodec: null,
  audioCodec: null,
  frameRate: null,
};
const SOME_VIDEO: MediaFacts = {
  kind: 'video',
  mimeType: 'video/mp4',
  width: 1080,
  height: 1920,
  bytes: 1e6,
  durationMs: 30 * SECOND,
  videoCodec: 'avc',
  audioCodec: 'aac',
  frameRate: 30,
};

// What Drive's "Copy link" gives. Other sharing pages show themselves only when they are fetched.
const DRIVE_PAGE = /^https:\/\/drive\.google\.com\/(?:file\/d|drive)\//i;
const NOT_THE_FILE = 'opens a page of Google Drive. Upload the file to your gallery, and write its name here';

/** Gives the newest gallery file of a name, in any letter case. */
export function galleryByName(newestFirst: Media[]) {
  const files = new Map(newestFirst.toReversed().map((file) => [file.name.toLowerCase(), file]));
  return (name: string) => files.get(name.toLowerCase());
}

/** Each file of a row is a link, or the name of a file in the gallery. */
export function filesOfRow(
  entry: Entry,
  fileNamed: ReturnType<typeof galleryByName>,
  trustedOrigins: string[],
) {
  const files: PlannedPost['files'] = [];
  const facts: MediaFacts[] = [];
  const problems: string[] = [];
  const isVideoFormat = Object.values(entry.options).some(
    ({ format }) => format === 'reel' || format === 'short',
  );
  if (entry.files.length > MAX_FILES_PER_ROW)
    problems.push(`A row can have at most ${MAX_FILES_PER_ROW} files.`);

  for (const { source, altText } of entry.files.slice(0, MAX_FILES_PER_ROW)) {
    const own = fileNamed(source);
    if (own) {
      files.push({ mediaId: own.id });
      facts.push(own);
      continue;
    }
    const fault = DRIVE_PAGE.test(source) ? NOT_THE_FILE : faultOfLink(source, trustedOrigins);
    if (!source.includes('://'))
      problems.push(`${quoted(source)} is neither a link nor the name of a file in your gallery.`);
    else if (fault) problems.push(describeLinkFault(source, fault));
    if (altText.length > MAX_ALT_TEXT_LENGTH)
      problems.push(`An alt text can be at most ${MAX_ALT_TEXT_LENGTH} characters.`);
    const isImage = /\.(?:jpe?g|png|webp|gif|avif|heic)(?:$|[?#])/i.test(source);
    const isVideo = /\.(?:mp4|mov|m4v|webm)(?:$|[?#])/i.test(source) || (isVideoFormat && !isImage);
    files.push({ link: source, altText });
    facts.push(isVideo ? SOME_VIDEO : SOME_IMAGE);
  }
  return { files, facts, problems };
}
