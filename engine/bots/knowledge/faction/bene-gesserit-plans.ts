import { POLAR_SINK } from '../../../../shared/board/index.ts';
import { CARDS, type CardId, type CardKind, isCardId, isCardKind } from '../../../../shared/cards.ts';
import { type FactionId, isFactionId } from '../../../../shared/factions.ts';
import { RESERVES } from '../../../../shared/forces.ts';
import { type Answer, PASS } from '../../../../shared/forms.ts';
import type { Reads, Repertoire } from '../../know.ts';
import { best } from '../../mind.ts';
import { armsAdvantage } from '../../strategy/battle/arming.ts';
import { type Reading, readBattle } from '../../strategy/battle/reading.ts';
import type { Guess } from '../../strategy/hands.ts';
import type { Layout } from '../../strategy/layout.ts';
import type { Strategist } from '../../strategy/strategist.ts';

/** A Worthless card is a Karama to the Bene Gesserit (BEN-10). */
const AS_KARAMA = 1.5;
/** Reserves kept for shipments of its own. */
const KEPT_AT_HOME = 5;
/** Fighters declared before anyone ships can be seen coming. */
const WORTH_ARMS = 1;

function isNamed(card: CardId | null, what: CardKind | CardId): boolean {
  return card !== null && (isCardKind(what) ? CARDS[card].kinds.includes(what) : card === what);
}

/** The foe's cards as a command leaves them. One that it must play pushes the others out of its slot. */
function underVoice({ held }: Reading, order: string, what: CardKind | CardId): Reading['held'] {
  const bind = (guesses: readonly Guess[]): Guess[] => {
    if (order === 'not-play') return guesses.filter(({ card }) => !isNamed(card, what));
    const lacks = guesses.reduce((chance, guess) => chance * (isNamed(guess.card, what) ? 1 - guess.chance : 1), 1);
    return guesses.map(({ card, chance }) => ({ card, chance: isNamed(card, what) ? chance : chance * lacks }));
  };
  return { weapon: bind(held.weapon), defense: bind(held.defense) };
}

function readVoice(mind: Strategist, reading: Reading): void {
  for (const { topic, facts } of mind.table.notes) {
    if (facts.faction !== reading.foe.faction) continue;
    const [, order = '', what = ''] = /^voice-(play|not-play)-(.+)$/.exec(topic) ?? [];
    if (isCardKind(what) || isCardId(what)) reading.held = underVoice(reading, order, what);
  }
}

function command(mind: Strategist): Answer | undefined {
  const reading = readBattle(mind);
  if (!reading) return undefined;
  const cards = [...reading.held.weapon, ...reading.held.defense];
  const commands = mind
    .options('what')
    .flatMap((what) => (isCardKind(what) || isCardId(what) ? [what] : []))
    .filter((what) => cards.some(({ card }) => isNamed(card, what)))
    .flatMap((what) => ['not-play', 'play'].map((order) => ({ order, what })));
  return best(commands, ({ order, what }) =>
    armsAdvantage(mind, { ...reading, held: underVoice(reading, order, what) }),
  );
}

function turned(layout: Layout, place: string, areAdvisors: boolean): Layout {
  const posts = layout.posts.map((post) => (post.ground.territory.id === place ? { ...post, areAdvisors } : post));
  return { ...layout, posts };
}

function flip(mind: Strategist): Answer {
  const { position } = mind;
  const { place = '', forces } = mind.note('flip')?.facts ?? {};
  const after = turned(position.layout, place, forces?.advisor === undefined);
  return position.worth(after) > position.worth(position.layout) ? {} : PASS;
}

/** Advisors may take up arms in the hope of the shipment that follows. */
function takeUpArms(mind: Strategist): Answer {
  const { position } = mind;
  const territories: string[] = [];
  let { layout } = position;
  for (const place of mind.options('territories')) {
    const armed = turned(layout, place, false);
    if (position.worth(armed) < position.worth(layout) + WORTH_ARMS) continue;
    territories.push(place);
    layout = armed;
  }
  return territories.length > 0 ? { territories } : PASS;
}

/** Advisors gather in strongholds. Elsewhere the Polar Sink is the better place to wait. */
function accompany(mind: Strategist): Answer {
  if (mind.forcesAt(RESERVES) <= KEPT_AT_HOME) return PASS;
  const places = mind.options('to');
  const to = places.find((id) => mind.board.findSpace(id)?.territory.terrain === 'stronghold') ?? POLAR_SINK;
  return places.includes(to) ? { to } : PASS;
}

function predict(mind: Strategist): Answer {
  const seated = mind.options('faction').filter(isFactionId);
  const faction = best(seated, (id) => mind.traits(id).purse / 4 + mind.chance.below(6));
  return { ...(faction && { faction }), turn: mind.chance.between(2, 6) };
}

function foretold(mind: Strategist): FactionId | undefined {
  const { faction, count } = (mind.me === 'bene-gesserit' && mind.note('prediction')?.facts) || {};
  return count === mind.table.turn ? faction : undefined;
}

export const sisterhoodReads: Reads = {
  battle: readVoice,
  proxy: foretold,
  card: ({ me, table }, card) =>
    me === 'bene-gesserit' && table.rules === 'advanced' && CARDS[card].role === 'worthless' ? AS_KARAMA : undefined,
};

export const plannedSisterhood: Repertoire<Strategist> = {
  decisions: {
    'voice.command': command,
    'bene-gesserit.predict': predict,
    'bene-gesserit.accompany': accompany,
    'bene-gesserit.flip': flip,
    'bene-gesserit.take-up-arms': takeUpArms,
    // Alone there, the advisor is a fighter and holds a stronghold.
    'bene-gesserit.start': () => ({ to: 'habbanya-sietch:17' }),
  },
};
