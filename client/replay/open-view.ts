import type { Scene } from '../../shared/replay.ts';
import type { SideView, View } from '../../shared/view.ts';

/** The table with every seat's knowledge laid on it: the faces of tokens, sealed plans, and the card on auction. */
export function openView({ view, seats }: Scene): View {
  const tokens = view.tokens.map(
    (token, place) =>
      seats
        .map((seat) => seat.tokens[place])
        .find((known) => known?.face && known.kind === token.kind && known.place === token.place) ?? token,
  );
  const unsealed = (side: SideView): SideView => ({
    ...side,
    plan: side.plan ?? seats.find(({ faction }) => faction === side.faction)?.plan ?? null,
  });
  const { battle } = view;
  const known = seats.flatMap(({ notes }) => notes.filter(({ area }) => area === 'auction' || area === 'battle'));
  return {
    ...view,
    tokens,
    battle: battle && { ...battle, aggressor: unsealed(battle.aggressor), defender: unsealed(battle.defender) },
    notes: [...view.notes, ...new Map(known.map((note) => [JSON.stringify(note), note])).values()],
    seat: null,
  };
}
