/** The inspector: a thing's face, its printed facts, how it stands in the game, and its rules. */
import './inspect.css';
import { isCardId } from '../../shared/cards.ts';
import { isFactionId } from '../../shared/factions.ts';
import { isLeaderId } from '../../shared/leaders.ts';
import { isSkillId } from '../../shared/skills.ts';
import type { View } from '../../shared/view.ts';
import { isWorldId } from '../../shared/worlds.ts';
import type { Child } from '../dom.ts';
import type { Book } from '../rules/book.ts';
import { cardProfile, nexusProfile, skillProfile } from './cards.ts';
import { factionProfile } from './faction.ts';
import { leaderProfile } from './leader.ts';
import { territoryProfile, worldProfile } from './places.ts';
import { drawProfile, type Profile } from './profile.ts';
import { thingAt } from './things.ts';

function profileAt(address: string, book: Book, view: View | null): Profile {
  const [kind, id = ''] = address.split(':');
  if (kind === 'card' && isCardId(id)) return cardProfile(id, book, view);
  if (kind === 'leader' && isLeaderId(id)) return leaderProfile(id, book, view);
  if (kind === 'faction' && isFactionId(id)) return factionProfile(id, book, view);
  if (kind === 'nexus' && isFactionId(id)) return nexusProfile(id, book, view);
  if (kind === 'skill' && isSkillId(id)) return skillProfile(id, book, view);
  if (kind === 'world' && isWorldId(id)) return worldProfile(id, book, view);
  return territoryProfile(id, book, view);
}

/** `view` is null away from a game. */
export function inspect(address: string, book: Book, view: View | null): { title: string; body: Child } | undefined {
  const thing = thingAt(address);
  return thing && { title: thing.name, body: drawProfile(profileAt(thing.address, book, view)) };
}
