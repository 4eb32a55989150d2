import { isRepeatable, type Field } from './fields.ts';
import { IGNORED_HEADINGS, OWN_COLUMNS } from './network-columns.ts';
import { networkNamed, OTHER_PLATFORMS } from './read-platforms.ts';

// Headings without case, blanks, punctuation, hints or a closing number.
const HEADINGS: Partial<Record<Field, string>> = {
  text: 'text message caption content post posttext postcontent postcaption copy postcopy tweet ujumbe',
  date: 'date postingtime datetime dateandtime scheduledtime scheduledat scheduleddate scheduledate postdate publishdate when tarehe',
  time: 'time posttime publishtime saa',
  platforms:
    'platform platforms network networks channel channels profile profiles socialnetwork socialprofile mtandao mitandao',
  media:
    'media mediaurl mediaurls image images imageurl imageurls imagelink pictureurl photo photourl video videourl picha',
  altText: 'alttext alttexts alttextpicture',
  link: 'link links url',
  hashtags: 'hashtag hashtags',
  title: 'title',
  comment: 'firstcomment firstcommenttext comment',
  format: 'format postsubtype',
  privacy: 'privacy',
  draft: 'draft',
  products: 'product products productid productids bidhaa',
  elsewhere: OTHER_PLATFORMS.join(' '),
  ...Object.fromEntries(OWN_COLUMNS.map(({ field, headings }) => [field, headings])),
  // Metricool's links that are not a post's media, so need not be asked about.
  ignore: `videothumbnailurl pinterestpinlink ${IGNORED_HEADINGS}`,
};

const FIELD_HEADED = new Map(
  Object.entries(HEADINGS).flatMap(([field, names]) =>
    names.split(' ').map((name) => [name, field as Field] as const),
  ),
);

export const withoutHint = (heading: string) =>
  heading
    .slice(0, 200)
    .split(/\s[-–]\s|\n/)[0]
    ?.trim() ?? '';

/** What each heading names; undefined for one that is unknown, or whose field an earlier column has. */
export function fieldsOf(headings: string[]): (Field | undefined)[] {
  const fields = headings.map((heading) => {
    const name = withoutHint(heading).split('(')[0] ?? '';
    return networkNamed(name) ?? FIELD_HEADED.get(name.toLowerCase().replace(/[^a-z]/g, ''));
  });
  // Beside "Date", a "Posting Time" is the time of day.
  const secondDate = fields.findIndex((field, index) => field === 'date' && fields.indexOf(field) < index);
  if (secondDate >= 0 && !fields.includes('time')) {
    const timeColumn = fields.findIndex(
      (field, index) => field === 'date' && /time/i.test(headings[index] ?? ''),
    );
    if (timeColumn >= 0) fields[timeColumn] = 'time';
  }
  return fields.map((field, index) =>
    field && (isRepeatable(field) || fields.indexOf(field) === index) ? field : undefined,
  );
}
