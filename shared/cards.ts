/** The kinds of card that the Voice and Truthtrance can name. */
export const CARD_KINDS = {
  'projectile-weapon': 'projectile weapon',
  'poison-weapon': 'poison weapon',
  'special-weapon': 'special weapon',
  'projectile-defense': 'projectile defense',
  'poison-defense': 'poison defense',
  worthless: 'Worthless card',
  hero: 'Cheap Hero',
  special: 'special card',
} as const;
export type CardKind = keyof typeof CARD_KINDS;

export interface CardFacts {
  name: string;
  role: 'weapon' | 'defense' | 'worthless' | 'hero' | 'special';
  kinds: readonly CardKind[];
  rule: string;
  text: string;
}

function projectile(name: string): CardFacts {
  const text = 'Kills the opposing leader unless that side plays a projectile defense.';
  return { name, role: 'weapon', kinds: ['projectile-weapon'], rule: 'TRE-3', text };
}

function poison(name: string): CardFacts {
  const text = 'Kills the opposing leader unless that side plays a poison defense.';
  return { name, role: 'weapon', kinds: ['poison-weapon'], rule: 'TRE-3', text };
}

function worthless(name: string): CardFacts {
  const text = 'Does nothing. Play it in either slot of a battle plan to be rid of it.';
  return { name, role: 'worthless', kinds: ['worthless'], rule: 'TRE-5', text };
}

function special(name: string, rule: string, text: string): CardFacts {
  return { name, role: 'special', kinds: ['special'], rule, text };
}

const FACTS = {
  crysknife: projectile('Crysknife'),
  'maula-pistol': projectile('Maula Pistol'),
  'slip-tip': projectile('Slip Tip'),
  stunner: projectile('Stunner'),
  chaumas: poison('Chaumas'),
  chaumurky: poison('Chaumurky'),
  'ellaca-drug': poison('Ellaca Drug'),
  'gom-jabbar': poison('Gom Jabbar'),
  lasgun: {
    name: 'Lasgun',
    role: 'weapon',
    kinds: ['special-weapon'],
    rule: 'TRE-4',
    text: 'Kills the opposing leader through any defense. With a Shield in either plan, everything in the territory is lost.',
  },
  shield: {
    name: 'Shield',
    role: 'defense',
    kinds: ['projectile-defense'],
    rule: 'TRE-3',
    text: 'Saves your leader from a projectile weapon. Explodes with a Lasgun.',
  },
  snooper: {
    name: 'Snooper',
    role: 'defense',
    kinds: ['poison-defense'],
    rule: 'TRE-3',
    text: 'Saves your leader from a poison weapon.',
  },
  'cheap-hero': {
    name: 'Cheap Hero',
    role: 'hero',
    kinds: ['hero'],
    rule: 'TRE-6',
    text: 'Leads one battle in place of a leader, with strength 0.',
  },
  baliset: worthless('Baliset'),
  'jubba-cloak': worthless('Jubba Cloak'),
  kulon: worthless('Kulon'),
  'la-la-la': worthless('La La La'),
  'trip-to-gamont': worthless('Trip to Gamont'),
  karama: special(
    'Karama',
    'KAR-1',
    "Cancels one use of another faction's power, takes a card on auction, or halves the price of a shipment.",
  ),
  truthtrance: special('Truthtrance', 'TRE-15', 'Ask one faction a yes-or-no question. It must answer truthfully.'),
  'family-atomics': special(
    'Family Atomics',
    'TRE-8',
    'Before the storm moves, with forces on or beside the Shield Wall: destroy it and every force on it.',
  ),
  hajr: special('Hajr', 'TRE-11', 'Gives you one extra move on your turn.'),
  'tleilaxu-ghola': special('Tleilaxu Ghola', 'TRE-12', 'At any time, revive one leader or up to 5 forces free.'),
  'weather-control': special('Weather Control', 'TRE-7', 'Before the storm moves, set its distance from 0 to 10.'),
} satisfies Record<string, CardFacts>;

/** Copies of a card share one id, so an id can tell nothing about where a card has been. */
export type CardId = keyof typeof FACTS;
export const CARDS: Readonly<Record<CardId, CardFacts>> = FACTS;

export function isCardId(id: string | null | undefined): id is CardId {
  return typeof id === 'string' && Object.hasOwn(CARDS, id);
}

export function isCardKind(id: string): id is CardKind {
  return Object.hasOwn(CARD_KINDS, id);
}

export const CARD_IDS: readonly CardId[] = Object.keys(CARDS).filter(isCardId);
