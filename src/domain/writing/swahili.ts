import { wordsOf } from '../text/words.ts';

const COMMON_WORDS = new Set(
  `na kwa ya wa za la cha vya ni kila bei leo wiki hii huu hizi hapa hadi mpaka kuanzia bure kuhusu yetu zetu
  wetu letu yako yangu sasa katika kwenye karibu karibuni tu piga simu shilingi pata jipatie ofa kutoka tarehe
  siku wote zote yote mpya jipya mapya vipya moja mbili tatu nne tano sita saba nane tisa kumi mia elfu sana
  niko tuko tupo nipo iko ziko zipo kesho jana saa asubuhi jioni usiku mchana mwezi mwaka ama au lakini pia
  kama kabla baada bila pamoja hakuna kuna watu wateja kazi duka asante asanteni pole poleni samahani andika
  tafadhali jinsi njoo njooni lipa wasee manze maze soo thao mbao kam sato mtaani poa fiti doo ganji bado
  wenye mwenye wawili nipe mimi sisi yake wao sababu zaidi tena kabisa huko pale nyumbani shule
  jumatatu jumanne jumatano alhamisi ijumaa jumamosi jumapili waambie nauza nataka nahitaji natafuta`.split(
    /\s+/,
  ),
);

/** A verb that carries its subject and tense is a whole Kiswahili sentence. */
const VERB = /^(?:(?:tu|ni|wa|zi|ya|vi|ki|li|i|u|m|a)(?:me|na|ta|ki)|tuli|hatu)[a-z]{3,}(?:a|eni)$/;
const OWN_VERB = /^(?:(?:tume|tuna|tuta|nime|nina)[a-z]{2,}[ai]|nauza|nashona|nataka|nahitaji|natafuta)$/;
const ENGLISH_WORDS = new Set(
  'the and we our you your is are have has for with of to at in on from this that will all per by'.split(' '),
);

/** True of Sheng too. */
export function looksSwahili(text: string): boolean {
  const words = wordsOf(text.replace(/lipa (?:na m-?pesa|pole ?pole)/gi, '')).filter(
    (word) => !/\d/.test(word),
  );
  const own = words.filter((word) => COMMON_WORDS.has(word) || VERB.test(word)).length;
  const english = words.filter((word) => ENGLISH_WORDS.has(word)).length;
  return OWN_VERB.test(words[0] ?? '') || (own >= 2 && own > english && own / words.length >= 0.12);
}
