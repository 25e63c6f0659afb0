import type { FactionId } from './factions.ts';

/** One effect of a module's card, in short. */
export interface Effect {
  rule: string;
  text: string;
}

/** HOM-4. */
export interface WorldFacts {
  name: string;
  native: FactionId;
  highFrom: number;
  value: { high: number; low: number };
  income: number;
  high: Effect;
  low: Effect;
  occupied: Effect;
}

const FACTS = {
  caladan: {
    name: 'Caladan',
    native: 'atreides',
    highFrom: 6,
    value: { high: 2, low: 2 },
    income: 2,
    high: { rule: 'HOM-31', text: 'After a won battle, 1 force may join the survivors from Caladan.' },
    low: { rule: 'HOM-32', text: 'Atreides do not see the next spice blow.' },
    occupied: { rule: 'HOM-33', text: 'The Occupier also sees each card on auction.' },
  },
  'giedi-prime': {
    name: 'Giedi Prime',
    native: 'harkonnen',
    highFrom: 7,
    value: { high: 2, low: 2 },
    income: 2,
    high: { rule: 'HOM-34', text: '2 more spice in a Collection with any desert or Homeworld spice.' },
    low: { rule: 'HOM-34', text: 'No penalty.' },
    occupied: { rule: 'HOM-35', text: 'The bonus card of a Harkonnen purchase goes to the Occupier or its ally.' },
  },
  'southern-hemisphere': {
    name: 'Southern Hemisphere',
    native: 'fremen',
    highFrom: 3,
    value: { high: 2, low: 2 },
    income: 2,
    high: { rule: 'HOM-36', text: 'Revived starred forces may go straight to a territory with Fremen.' },
    low: { rule: 'HOM-36', text: 'No penalty.' },
    occupied: { rule: 'HOM-37', text: 'The Occupier takes half of what the Fremen collect.' },
  },
  kaitain: {
    name: 'Kaitain',
    native: 'emperor',
    highFrom: 5,
    value: { high: 2, low: 3 },
    income: 2,
    high: { rule: 'HOM-38', text: 'As Bidding ends, the Emperor may discard cards for 2 spice each.' },
    low: { rule: 'HOM-39', text: 'The Emperor gets only half of each card payment.' },
    occupied: { rule: 'HOM-40', text: 'The Occupier gets the other half of each card payment.' },
  },
  'salusa-secundus': {
    name: 'Salusa Secundus',
    native: 'emperor',
    highFrom: 2,
    value: { high: 3, low: 2 },
    income: 0,
    high: { rule: 'HOM-41', text: 'Sardaukar fight at full strength without spice.' },
    low: { rule: 'HOM-42', text: 'Sardaukar cannot be revived free.' },
    occupied: { rule: 'HOM-43', text: 'Sardaukar have the strength of ordinary forces.' },
  },
  junction: {
    name: 'Junction',
    native: 'guild',
    highFrom: 5,
    value: { high: 2, low: 2 },
    income: 2,
    high: { rule: 'HOM-44', text: 'The Guild may offer others its routes, at full or half price.' },
    low: { rule: 'HOM-45', text: 'The Guild gets only half of each shipping payment.' },
    occupied: { rule: 'HOM-46', text: 'The Occupier gets the other half of each shipping payment.' },
  },
  'wallach-ix': {
    name: 'Wallach IX',
    native: 'bene-gesserit',
    highFrom: 11,
    value: { high: 3, low: 2 },
    income: 1,
    high: { rule: 'HOM-48', text: 'A spiritual advisor to the Polar Sink may be 2 forces.' },
    low: { rule: 'HOM-49', text: 'No spiritual advisors.' },
    occupied: { rule: 'HOM-50', text: 'The Voice does not reach the Occupier or its ally.' },
  },
  ix: {
    name: 'Ix',
    native: 'ixians',
    highFrom: 5,
    value: { high: 2, low: 2 },
    income: 2,
    high: { rule: 'HOM-51', text: 'Each cyborg revived for spice brings 2 suboids free.' },
    low: { rule: 'HOM-52', text: 'The Hidden Mobile Stronghold cannot move.' },
    occupied: { rule: 'HOM-53', text: 'The Occupier looks through the cards for auction, in place of the Ixians.' },
  },
  tleilax: {
    name: 'Tleilax',
    native: 'tleilaxu',
    highFrom: 9,
    value: { high: 2, low: 2 },
    income: 2,
    high: { rule: 'HOM-55', text: 'Free revivals may go at once to one territory or Homeworld.' },
    low: { rule: 'HOM-56', text: "No income from others' free revivals." },
    occupied: { rule: 'HOM-57', text: 'No Face Dancer is revealed against the Occupier or its ally.' },
  },
  tupile: {
    name: 'Tupile',
    native: 'choam',
    highFrom: 11,
    value: { high: 2, low: 2 },
    income: 2,
    high: { rule: 'HOM-59', text: 'CHOAM cannot cash Worthless cards.' },
    low: {
      rule: 'HOM-60',
      text: "CHOAM may once learn the spice, and the weapons or defenses, of a faction that it meets on either's world.",
    },
    occupied: {
      rule: 'HOM-61',
      text: 'CHOAM loses that inquiry. The Occupier and its ally may each hold 1 more card.',
    },
  },
  'planet-richese': {
    name: 'Richese',
    native: 'richese',
    highFrom: 10,
    value: { high: 2, low: 2 },
    income: 1,
    high: { rule: 'HOM-63', text: 'Forces may ship together with a No-Field.' },
    low: { rule: 'HOM-64', text: 'A No-Field on the board cannot move.' },
    occupied: { rule: 'HOM-65', text: 'The Occupier picks the cache card for auction, and takes half of its price.' },
  },
  'planet-ecaz': {
    name: 'Ecaz',
    native: 'ecaz',
    highFrom: 7,
    value: { high: 2, low: 2 },
    income: 2,
    high: {
      rule: 'HOM-67',
      text: "3 spice for each poison weapon discarded. With its ally, Ecaz wins by a shared stronghold and two factions' worlds.",
    },
    low: { rule: 'HOM-68', text: 'The opponent names the lead of a joint battle.' },
    occupied: { rule: 'HOM-69', text: 'Duke Vidal belongs to the Occupier or its ally.' },
  },
  grumman: {
    name: 'Grumman',
    native: 'moritani',
    highFrom: 8,
    value: { high: 2, low: 2 },
    income: 2,
    high: { rule: 'HOM-72', text: 'In Collection, Moritani may stack or take back a Terror token, and gains 4 spice.' },
    low: { rule: 'HOM-73', text: 'Terror needs 3 or more forces to enter.' },
    occupied: { rule: 'HOM-74', text: 'Terror cannot strike the Occupier or its ally.' },
  },
} satisfies Record<string, WorldFacts>;

/** A Homeworld's id is also the place of the forces on it, native or not. */
export type WorldId = keyof typeof FACTS;

export const WORLDS: Readonly<Record<WorldId, WorldFacts>> = FACTS;

export function isWorldId(id: string | null | undefined): id is WorldId {
  return typeof id === 'string' && Object.hasOwn(WORLDS, id);
}

export const WORLD_IDS: readonly WorldId[] = Object.keys(WORLDS).filter(isWorldId);
