import type { ModuleCard, PublicView, SeatView, Token } from '../../shared/view.ts';

/** The items that are left once each public one has cancelled one copy of itself. */
function beyond<Item>(seen: readonly Item[], open: readonly Item[]): Item[] {
  const known = open.map((item) => JSON.stringify(item));
  return seen.filter((item) => {
    const at = known.indexOf(JSON.stringify(item));
    if (at >= 0) known.splice(at, 1);
    return at < 0;
  });
}

/** The face-down tokens whose faces this seat knew. */
export function hiddenTokens(seat: SeatView, view: PublicView): Token[] {
  return beyond(seat.tokens, view.tokens).filter(({ face }) => face !== null);
}

/** The modules' cards that this seat holds face down. */
export function hiddenCards(seat: SeatView, view: Pick<PublicView, 'moduleCards'>): ModuleCard[] {
  return seat.moduleCards.filter(
    ({ holder, face }) =>
      holder === seat.faction && !view.moduleCards.some((open) => open.holder === holder && open.face === face),
  );
}

/** The leaders of other factions that this seat held. */
export function captives({ leaders, faction }: SeatView): SeatView['leaders'] {
  return leaders.filter(({ holder, owner, alive }) => alive && holder === faction && owner !== faction);
}
