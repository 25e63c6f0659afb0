import { type FactionId, isFactionId } from '../../../../shared/factions.ts';
import { type Answer, PASS } from '../../../../shared/forms.ts';
import { isLeaderId, LEADERS } from '../../../../shared/leaders.ts';
import { sendForces } from '../../easy/manoeuvres.ts';
import { aimAt } from '../../easy/places.ts';
import type { Know } from '../../know.ts';
import { best, type Mind } from '../../mind.ts';

/** Whether the card has an effect in this game, as the alliances stand. */
function isUsable(mind: Mind, card: FactionId): boolean {
  const isBasic = mind.table.rules === 'basic';
  if (card === mind.me) return !(isBasic && (card === 'emperor' || card === 'bene-gesserit'));
  const needsAlly = card === 'ecaz' || (card === 'emperor' && isBasic);
  return !needsAlly || mind.faction(card)?.ally !== null;
}

/** An alliance would cost it the card (NEX-6). */
export function holdsUsableCunning(mind: Mind): boolean {
  return mind.nexusCard === mind.me && isUsable(mind, mind.me);
}

function draw(mind: Mind): Answer {
  const card = mind.nexusCard;
  if (card && isUsable(mind, card)) return PASS;
  return isUsable(mind, mind.me) ? {} : { redraw: ['yes'] };
}

function rideFromSand(mind: Mind): Answer {
  const from = best(mind.options('from'), (id) => mind.presence(mind.board.territory(id)).own);
  if (!from) return PASS;
  const count = mind.presence(mind.board.territory(from)).own;
  const aims = mind.options('to', { from }).map((id) => aimAt(mind, id, count));
  return sendForces(mind, { from }, aims, 0) ?? PASS;
}

function hasForcesOnSand({ table, board, me }: Mind): boolean {
  return table.forces.some(
    ({ faction, place }) => faction === me && board.findSpace(place)?.territory.terrain === 'sand',
  );
}

function reviveCheaply(mind: Mind): Answer {
  return { leader: best(mind.options('leader'), (id) => (isLeaderId(id) ? LEADERS[id].strength : 0)) ?? 'none' };
}

/** A stronghold if there is one, since it weakens the alliance most. */
function sendAllyHome(mind: Mind): Answer | undefined {
  const territory = best(mind.options('territory'), (id) => Number(mind.board.territory(id).terrain === 'stronghold'));
  return territory ? { territory } : undefined;
}

/** Harkonnen hold the most traitors, and the Tleilaxu none. */
function askAboutTraitors(mind: Mind): Answer | undefined {
  const rivals = mind.options('faction').filter(isFactionId);
  const faction = best(rivals, (id) => Number(id === 'harkonnen') - Number(id === 'tleilaxu'));
  return faction && { faction };
}

export const nexusOthers: Know = {
  decisions: { 'nexus-cards.draw': draw, 'nexus.fremen-ride': rideFromSand },
  offers: {
    // Forces on sand may need the card against a worm.
    'nexus.free-revivals': (mind) => (hasForcesOnSand(mind) ? undefined : {}),
    'nexus.cheap-revival': reviveCheaply,
    // In these two phases CHOAM's cards may be laid down, and the play come to nothing.
    'nexus.choam-discards': ({ table }) => (table.phase === 'bidding' || table.phase === 'battle' ? undefined : {}),
    'nexus.sell-worthless': (mind) => ({ card: mind.options('card')[0] ?? '' }),
    'nexus.send-ally-home': sendAllyHome,
    'nexus.ask-traitors': askAboutTraitors,
  },
  reactions: {
    'nexus.stop-rides': () => ({}),
    // A ride goes further, so the card mostly waits for one.
    'nexus.stop-march': (mind) => (mind.lacking('fremen') <= 1 || mind.chance.happens(0.15) ? {} : undefined),
    'nexus.hook-worm': (mind) => (hasForcesOnSand(mind) ? {} : undefined),
    'nexus.survive-worm': () => ({}),
  },
};
