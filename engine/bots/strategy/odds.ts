import type { FactionId } from '../../../shared/factions.ts';
import type { LeaderId } from '../../../shared/leaders.ts';
import { strengthOf } from '../mind.ts';
import { type Army, dialOf } from './armies.ts';
import { kills } from './armoury.ts';
import { kept } from './kept.ts';
import type { Strategist } from './strategist.ts';

/** Forces with the spice that can support them. */
export interface Host {
  faction: FactionId;
  army: Army;
  spice: number;
}

/** How two factions compare before any force is counted. */
export interface Duel {
  /** What leaders, cards and powers add to the first one's total, less what they add to the other's. */
  lead: number;
  /** The chances that each calls a traitor. */
  calls: number;
  isCalled: number;
  /** The chances that the other's leader dies, and the first one's. */
  slays: number;
  isSlain: number;
}

const TIE = 0.25;

/** Quick estimates of battles that have not begun. */
export class Odds {
  readonly #mind: Strategist;
  readonly #leaders = new Map<FactionId, LeaderId[]>();
  readonly #duels = new Map<FactionId, Map<FactionId, Duel>>();

  constructor(mind: Strategist) {
    this.#mind = mind;
  }

  /** The leaders that a faction can still send, or send to this territory, the strongest first. */
  leaders(faction: FactionId, territory?: string): LeaderId[] {
    const mind = this.#mind;
    const discs = faction === mind.me ? mind.own.leaders.filter(({ holder }) => holder === faction) : undefined;
    return (discs ?? mind.faction(faction)?.leaders ?? [])
      .filter(({ alive, foughtIn }) => alive && (foughtIn === null || foughtIn === territory))
      .map(({ id }) => id)
      .sort((a, b) => strengthOf(b) - strengthOf(a));
  }

  duel(faction: FactionId, foe: FactionId): Duel {
    const duels = this.#duels.get(faction) ?? kept(this.#duels, faction, new Map<FactionId, Duel>());
    return duels.get(foe) ?? kept(duels, foe, this.#compare(faction, foe));
  }

  dial({ faction, army, spice }: Host): number {
    return dialOf(army, this.#mind.traits(faction), spice);
  }

  /** The chance of winning a duel with this much more on the dial. */
  chance({ lead, calls, isCalled }: Duel, margin: number): number {
    const fought = 1 / (1 + Math.exp(-(margin + lead) / this.#mind.weights.doubt));
    return (1 - isCalled) * (calls + (1 - calls) * fought);
  }

  beats(host: Host, foe: Host): number {
    return this.chance(this.duel(host.faction, foe.faction), this.dial(host) - this.dial(foe));
  }

  #free(faction: FactionId): LeaderId[] {
    return this.#leaders.get(faction) ?? kept(this.#leaders, faction, this.leaders(faction));
  }

  #compare(faction: FactionId, foe: FactionId): Duel {
    const mind = this.#mind;
    const own = this.#free(faction);
    const theirs = this.#free(foe);
    const reverse = this.#duels.get(foe)?.get(faction);
    const slays = reverse?.isSlain ?? (own.length > 0 ? this.#killChance(faction, foe) : 0);
    const isSlain = reverse?.slays ?? (theirs.length > 0 ? this.#killChance(foe, faction) : 0);
    const { stormOrder } = mind.table;
    const tie = stormOrder.indexOf(faction) < stormOrder.indexOf(foe) ? TIE : -TIE;
    const first = this.#champion(own, foe);
    const second = this.#champion(theirs, faction);
    return {
      lead:
        first.strength * (1 - isSlain) - second.strength * (1 - slays) + this.#edge(faction) - this.#edge(foe) + tie,
      calls: second.betrayed,
      isCalled: first.betrayed,
      slays,
      isSlain,
    };
  }

  /** The leader to expect: one of the best two, but for a traitor that the table has seen. */
  #champion(leaders: readonly LeaderId[], foe: FactionId): { strength: number; betrayed: number } {
    const mind = this.#mind;
    const shown: readonly string[] = mind.faction(foe)?.shownTraitors ?? [];
    const [first, second = first] = shown.length > 0 ? leaders.filter((id) => !shown.includes(id)) : leaders;
    if (!first || !second) return { strength: 0, betrayed: 0 };
    return {
      strength: 0.7 * strengthOf(first) + 0.3 * strengthOf(second),
      betrayed: 0.6 * mind.hands.betrayal(foe, first) + 0.25 * mind.hands.betrayal(foe, second),
    };
  }

  #edge(faction: FactionId): number {
    const mind = this.#mind;
    const ally = mind.faction(faction)?.ally;
    return mind.traits(faction).edge + (ally ? mind.traits(ally).allyEdge : 0);
  }

  #killChance(faction: FactionId, foe: FactionId): number {
    const { hands, lore } = this.#mind;
    const defenses = hands.played(foe, 'defense').map(({ card, chance }) => ({ arm: lore.arm(card), chance }));
    let chance = 0;
    for (const weapon of hands.played(faction, 'weapon')) {
      const arm = lore.arm(weapon.card);
      for (const defense of defenses) if (kills(arm, defense.arm)) chance += weapon.chance * defense.chance;
    }
    return chance;
  }
}
