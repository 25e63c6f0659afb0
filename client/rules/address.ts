/** An address is what follows `/rules#`: a rule id, a chapter, a heading, or a thing such as `card:lasgun`. */
import { ARRAKIS, SITE_FACTS } from '../../shared/board/index.ts';
import { RULES_PATH } from '../../shared/rulebook.ts';
import { isWorldId } from '../../shared/worlds.ts';

export function hrefOf(address: string): string {
  return `${RULES_PATH}#${address}`;
}

/** Of a space, a territory or a Homeworld. Reserves and the Tanks have none. */
export function placeAddress(id: string): string | undefined {
  if (isWorldId(id)) return `world:${id}`;
  const territory =
    ARRAKIS.findSpace(id)?.territory ?? ARRAKIS.findTerritory(id) ?? SITE_FACTS.find((site) => site.id === id);
  return territory && `territory:${territory.id}`;
}
