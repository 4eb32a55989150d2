import { PROFILES } from '../../../../domain/networks/network.ts';
import type { NetworkProfile } from '../../../../domain/networks/profile.ts';
import { anyOf } from './vocabulary.ts';

const ALL = Object.values(PROFILES);

const namesOf = (profiles: NetworkProfile[]) =>
  anyOf(
    `${profiles.flatMap(({ names, aliases }) => [names.short.toLowerCase(), ...aliases]).join(' ')} whatsapp social_media`,
  );

/** A word that can only be a network. */
export const NETWORK = namesOf(ALL.filter(({ everydayName }) => !everydayName));

/** Also the names that a shop may sell things by, so it is for places where the words around it leave no doubt. */
export const ANY_NETWORK = namesOf(ALL);

/** For patterns that heed case: within a sentence, its capital tells a name from the everyday word. */
export const CAPITALISED_NETWORK = anyOf(
  ALL.flatMap(({ names, everydayName }) => (everydayName ? names.short : [])).join(' ') || '(?!)',
);
