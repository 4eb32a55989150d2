import { capitalise } from '../../../domain/text.ts';
import { pattern, PHONE } from '../../../domain/writing/patterns.ts';
import { PREMISES, TITLES } from './names.ts';

const SMALL_WORDS =
  'the|a|an|our|your|my|this|that|new|old|main|at|in|on|to|from|of|off|near|opposite|along|behind|and|or|for|by|same|next|tarmac|kwa|na|ya|la|wa|shopping|open|local|any|every|no|is|are|per|hall|floor|ground|us|you|we|me|with|her|his|their|will|ama|au|hadi|pale|kwenye|one|each|all|home|big|nearest|bus|matatu|boda|main|good|rough|busy';
const NO_NAME = `${SMALL_WORDS}|has|was|money|help|delivery|discount|more|who|can|said|says|needed|wanted|available|provided|ni|yetu|wetu|mboga|fua|here|back|also|so|not|now|just|still|very|sorry|happy|glad|open|free|out|off|from|[a-z]+(?:ing|ed)`;
const LANDMARK = pattern(
  String.raw`\b(?!(?:${SMALL_WORDS}) )([a-z]{3,}) (road|rd|street|avenue|ave|plaza|mall|towers|arcade|highway)\b`,
  'gi',
);
const VENUE = pattern(
  String.raw`(?<=\b(?:at|opposite|behind|near|next to|inside|outside|kwa|pale|venue:?|shows|karibu na|nyuma ya) )(?:(?!(?:${SMALL_WORDS}) )(?:[a-z']{3,}|st) ){1,3}(?:${PREMISES.join('|')}|(?:petrol|police) station|(?<=primary |high |secondary )school)\b|(?<=\bat )(?:shell|total|equity|posta)\b|(?<=\b(?:hi|hello),? we are )(?!(?:${NO_NAME}) )[a-z]+(?: [a-z]+){0,2}?(?= an? )|\bpipeline(?= stage| estate|,|$)`,
  'gi',
);
/** A common noun would have "the" before it, so a bare word after one of these is a name. */
const AFTER_A_CUE = pattern(
  String.raw`(?<=\b(?:opposite|behind|near|next to|along|pale|last seen at) )(?!(?:${SMALL_WORDS}|${PREMISES.join('|')}|town|tarmac|school|mall|petrol|police|post|gate|public|them|schedule|closed|future|tao|mtaa|soko|chini|juu|[a-z]+ni|shops|offices|schools|doors|bars|lines)\b)[a-z]{3,}\b`,
  'g',
);
/** A person, known by a title or by the words that introduce one. */
const PERSON = pattern(
  String.raw`\b(?:${TITLES.join('|')}|(?<=\b(?:kwa|at|call|for|piga|ya) )(?:mama|baba|mzee|teacher))\.? (?!(?:${NO_NAME})\b)[a-z]{3,}|(?<=\b(?:(?<!(?:n't|not|never|we) )ask for|answers to|my name is|naitwa|jina langu ni|ulizia|kwa fundi|(?:bongeni|ongea|wasiliana) na|(?:hi|hello|hey)(?: guys| everyone| all)?,? (?:I'm|I am|am)) )(?!(?:${NO_NAME})\b)(?![a-z]+ (?:list|price|menu|quote)\b)[a-z]{3,}\b(?<!s)`,
  'gi',
);
/** The person to ask for, between a verb and a phone number. */
const CONTACT_NAME = pattern(
  String.raw`(?<=\b(?:call|contact|whatsapp|text|book with|ask for|pay to|send to) )(?!(?:${SMALL_WORDS}|us|me|now|today|only|cv|number|whatsapp|text|sms|call|till|office|orders?|caretaker|owner|agent) )[a-z]{3,}(?= (?:on )?${PHONE})|(?<=\bmy name is )[a-z]+`,
  'gi',
);

const asProperName = (name: string) => name.split(' ').map(capitalise).join(' ');

/** Gives capitals to the names that no list holds, which are known by the words around them. */
export const withCapitals = (text: string): string =>
  text
    .replace(LANDMARK, (_, name: string, kind: string) => {
      return `${capitalise(name)} ${capitalise(kind.replace(/^rd$/i, 'road').replace(/^ave$/i, 'avenue'))}`;
    })
    .replace(VENUE, asProperName)
    .replace(CONTACT_NAME, capitalise)
    .replace(AFTER_A_CUE, capitalise)
    .replace(/\b(?:mama|baba|mzee|teacher)(?= \p{Lu}\p{Ll})/gu, capitalise)
    .replace(/(?<=\b(?:gate|block|type|class|wing|grade) )[b-h]\b/g, capitalise)
    .replace(/(?<![\w'])st\.? [a-z]{3,}/g, asProperName)
    .replace(PERSON, asProperName)
    .replace(/\b((?:Mama|Baba|Mzee) \p{Lu}\p{Ll}+[aeiou])s(?= (?:place|house|home|shop))/gu, "$1's");
