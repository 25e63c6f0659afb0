import type { Chance } from '../../kernel/chance.ts';
import type { Bot } from '../bot.ts';
import type { Repertoire } from '../know.ts';
import { KNOWLEDGE } from '../knowledge/index.ts';
import { Mind } from '../mind.ts';
import { Tactics } from '../tactics.ts';
import { battle } from './battle.ts';
import { diplomacy } from './diplomacy.ts';
import { economy } from './economy.ts';
import { manoeuvres } from './manoeuvres.ts';

/** Rules of thumb for the phases. */
export const BASICS: readonly Repertoire<Mind>[] = [economy, manoeuvres, battle, diplomacy];

const TACTICS = new Tactics<Mind>([...BASICS, ...KNOWLEDGE]);

/** Plays by rules of thumb. */
export function easyBot(chance: Chance): Bot {
  return {
    act: (seat) => TACTICS.act(new Mind(seat, chance, seat.decision?.id ?? '')),
    reply: (seat) => TACTICS.reply(new Mind(seat, chance, '')),
  };
}
