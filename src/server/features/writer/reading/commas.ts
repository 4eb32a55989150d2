import { CARRIES_ON, LEAVES_OPEN, NOT_A_NAME, oneOf } from './vocabulary.ts';

/** Words that people list without commas. Three of one family in a row are surely a list. */
const FAMILIES = [
  'black white red blue green yellow pink purple grey gray brown beige maroon orange gold silver nude cream',
  'vanilla chocolate strawberry mango passion pineapple lemon orange banana caramel blueberry mint blackforest watermelon avocado coconut tamarind plain',
  'pick wash dry iron fold deliver pack load transport unpack buy sell repair install supply service design print brand fix clean paint cook',
  'maths english kiswahili science chemistry physics biology history geography french',
  'rice beans maize flour sugar salt milk bread ugali pilau chapati githeri sukuma spinach cabbage tea coffee soda juice beef chicken fish pork mutton',
  'transport accommodation food meals lunch breakfast dinner entry guide water electricity wi-fi security parking garbage',
  'Tecno Infinix Samsung iPhone Oppo Redmi Nokia Huawei Itel HP Dell Lenovo Toyota Nissan Mazda Subaru Honda',
  'word excel powerpoint access publisher internet email',
  'cement mabati paint timber nails sand ballast steel tiles',
  'plumbing wiring painting tiling welding roofing printing scanning typing binding photocopy lamination branding',
  // Any plural, except those that describe the next word.
  '(?!(?:ladies|kids|girls|boys|gents|sports|sales|this|has|was|is|as|us|its|plus|always|starts|ends|includes|covers|gets|needs|offers|days|weeks|months|years|hours|uses|shows|remains|takes|comes|opens|closes|makes|thanks|guys|sometimes|towards|\\w+days)$)[a-z-]{2,}[^\\Wsu]s dresses',
].map(oneOf);

const isNoun = (word = '') =>
  /^[a-z]{3,}$/.test(word) &&
  !/(?:ed|(?<!wash|wedd|sew|cook|din)ing|able|ly|ready)$/.test(word) &&
  ![CARRIES_ON, LEAVES_OPEN, NOT_A_NAME].some((small) => small.test(word));

/** "vanilla chocolate or lemon" as "vanilla, chocolate or lemon". */
export function withCommas(statement: string): string {
  const words = statement.split(' ');
  for (const family of FAMILIES) {
    const isMember = (at: number) => family.test(words[at]?.replace(/[.!]$/, '') ?? '');
    for (let from = 0; from < words.length; from += 1) {
      let end = from;
      while (isMember(end)) end += 1;
      const endsWithAnd =
        /^(?:and|or|&)$/.test(words[end] ?? '') &&
        end + 1 < words.length &&
        (isMember(end + 1) || isMember(end + 2) || family !== FAMILIES.at(-1));
      if (end - from >= (endsWithAnd ? 2 : 3)) for (let at = from; at < end - 1; at += 1) words[at] += ',';
      // A noun that describes another is singular, so two plurals in a row begin a list.
      else if (end - from === 2 && family === FAMILIES.at(-1) && isNoun(words[end]))
        for (const at of [from, from + 1]) words[at] += ',';
      from = end;
    }
  }
  return words.join(' ');
}
