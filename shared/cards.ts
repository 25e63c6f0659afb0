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
  /** The Voice can name it (BEN-5). */
  named?: true;
  /** It explodes with a Lasgun. */
  shield?: true;
}

function projectile(name: string): CardFacts {
  const text = 'Kills the opposing leader unless that side plays a projectile defense.';
  return { name, role: 'weapon', kinds: ['projectile-weapon'], rule: 'TRE-3', text };
}

function poison(name: string): CardFacts {
  const text = 'Kills the opposing leader unless that side plays a poison defense.';
  return { name, role: 'weapon', kinds: ['poison-weapon'], rule: 'TRE-3', text };
}

function worthless(name: string, power: string): CardFacts {
  const text = `Does nothing. Play it in either slot of a battle plan to be rid of it. CHOAM may discard it to ${power}.`;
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
    named: true,
    rule: 'TRE-4',
    text: 'Kills the opposing leader through any defense. With a Shield in either plan, everything in the territory is lost.',
  },
  shield: {
    name: 'Shield',
    role: 'defense',
    kinds: ['projectile-defense'],
    shield: true,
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
  baliset: worthless('Baliset', 'keep a faction from moving into a territory that CHOAM occupies'),
  'jubba-cloak': worthless('Jubba Cloak', 'shelter its forces in one territory from the storm'),
  kulon: worthless('Kulon', 'move 1 territory further'),
  'la-la-la': worthless('La La La', 'deny a faction its free revival'),
  'trip-to-gamont': worthless('Trip to Gamont', "send one of another faction's forces back to its reserves"),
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
  'hunter-seeker': projectile('Hunter Seeker'),
  'basilia-weapon': poison('Basilia Weapon'),
  'poison-blade': {
    name: 'Poison Blade',
    role: 'weapon',
    kinds: ['projectile-weapon', 'poison-weapon'],
    named: true,
    rule: 'IXC-2',
    text: 'Both projectile and poison. Only a Shield Snooper stops it.',
  },
  'weirding-way': {
    name: 'Weirding Way',
    role: 'weapon',
    kinds: ['projectile-weapon'],
    named: true,
    rule: 'IXC-4',
    text: 'A projectile weapon or, beside another weapon, a projectile defense.',
  },
  'poison-tooth': {
    name: 'Poison Tooth',
    role: 'weapon',
    kinds: ['poison-weapon', 'special-weapon'],
    named: true,
    rule: 'IXC-6',
    text: 'After the reveal you may use it to kill both leaders. Only Chemistry saves one.',
  },
  'artillery-strike': {
    name: 'Artillery Strike',
    role: 'weapon',
    kinds: ['special-weapon'],
    named: true,
    rule: 'IXC-7',
    text: 'Kills each leader without a Shield. No leader adds strength, and no bounty is paid.',
  },
  'shield-snooper': {
    name: 'Shield Snooper',
    role: 'defense',
    kinds: ['projectile-defense', 'poison-defense'],
    named: true,
    shield: true,
    rule: 'IXC-2',
    text: 'Both a Shield and a Snooper. Explodes with a Lasgun.',
  },
  chemistry: {
    name: 'Chemistry',
    role: 'defense',
    kinds: ['poison-defense'],
    named: true,
    rule: 'IXC-4',
    text: 'A poison defense or, beside another defense, a poison weapon.',
  },
  'kull-wahad': worthless('Kull Wahad', "stop a faction's Karama for a phase"),
  harvester: special('Harvester', 'IXC-13', 'Just after a territory card is turned, doubles its spice.'),
  thumper: special('Thumper', 'IXC-14', 'At the start of the Spice Blow, calls Shai-Hulud as if it had been drawn.'),
  amal: special('Amal', 'IXC-12', 'At the start of any phase, every faction loses half its spice, rounded up.'),
  recruits: special('Recruits', 'REC-3', "During Revival, doubles everyone's free revivals and raises the limit to 7."),
  reinforcements: special(
    'Reinforcements',
    'REI-13',
    'In either slot of a battle plan: adds 2 to your total, and sends 3 of your reserves to the Tanks.',
  ),
  'harass-and-withdraw': special(
    'Harass & Withdraw',
    'HAW-1',
    'In either slot of a battle plan: your undialed forces return to reserves.',
  ),
  distrans: special('Distrans', 'RCC-4', 'At any time but during a bid, hand another card to any faction with room.'),
  'juice-of-sapho': special(
    'Juice of Sapho',
    'RCC-6',
    'Be the aggressor in your battle, or act first or last in something that goes in turn order.',
  ),
  'richese-karama': special(
    'Richese Karama',
    'RCC-27',
    'A Karama like any other, which Richese may also give to its ally.',
  ),
  'mirror-weapon': {
    name: 'Mirror Weapon',
    role: 'weapon',
    kinds: ['special-weapon'],
    named: true,
    rule: 'RCC-8',
    text: "At the reveal it becomes a copy of the opponent's weapon. Discarded after use.",
  },
  'nullentropy-box': special(
    'Nullentropy Box',
    'RCC-10',
    'At any time, pay 2 spice to take any card from the discard pile, unseen.',
  ),
  ornithopter: special(
    'Ornithopter',
    'RCC-13',
    'Move one group up to 3 territories, or two groups at their usual range.',
  ),
  'portable-snooper': {
    name: 'Portable Snooper',
    role: 'defense',
    kinds: ['poison-defense'],
    rule: 'RCC-15',
    text: 'A Snooper that may also be added after the reveal, to a plan with no defense. Discarded after use.',
  },
  'residual-poison': special(
    'Residual Poison',
    'RCC-17',
    "Before plans in your battle, one of the opponent's available leaders dies at random.",
  ),
  'semuta-drug': special('Semuta Drug', 'RCC-11', 'Take a card that another faction has just discarded.'),
  'stone-burner': {
    name: 'Stone Burner',
    role: 'weapon',
    kinds: ['special-weapon'],
    named: true,
    rule: 'RCC-19',
    text: 'Kills both leaders or makes them count for nothing. The side with more undialed forces wins. Discarded after use.',
  },
} satisfies Record<string, CardFacts>;

/** Copies of a card share one id, so an id can tell nothing about where a card has been. */
export type CardId = keyof typeof FACTS;
export const CARDS: Readonly<Record<CardId, CardFacts>> = FACTS;

export function isCardId(id: string | null | undefined): id is CardId {
  return typeof id === 'string' && Object.hasOwn(CARDS, id);
}

/** The card whose name it bears, for rules that go by names. */
export function namedAs(card: CardId): CardId {
  return card === 'richese-karama' ? 'karama' : card;
}

export function isCardKind(id: string): id is CardKind {
  return Object.hasOwn(CARD_KINDS, id);
}

export const CARD_IDS: readonly CardId[] = Object.keys(CARDS).filter(isCardId);

export function isWorthless(id: string): boolean {
  return isCardId(id) && CARDS[id].role === 'worthless';
}
