// A cup that both arcades have stays one cup, or an old backup would give its players' tries back.
import { isDeepStrictEqual } from 'node:util';
import type { Creation } from '#formats/creations';
import { creationSchema } from '#formats/creations';
import { tableSchema } from '#formats/cup';
import { joinTables } from '#formats/cup-table';

/** Gives its rows our ids for their players, or the other arcade's only player would be our first. */
export function withOurPlayers(cup: Creation, playerIds: ReadonlyMap<string, string>): Creation {
  const table = tableSchema.safeParse(cup.body).data;
  if (!table) return cup;
  const entrants = table.entrants.map(({ is, ...entrant }) => ({
    ...entrant,
    is: is.kind === 'player' ? { ...is, player: playerIds.get(is.player) ?? is.player } : is,
  }));
  return { ...cup, body: { ...table, entrants } };
}

/** Ours that gain from theirs, and a sentence for each that cannot take them. */
export function joinedCups(
  here: readonly Creation[],
  incoming: readonly Creation[],
): { joined: Creation[]; leftOut: string[] } {
  const [joined, leftOut]: [Creation[], string[]] = [[], []];
  for (const creation of here) {
    const ours = tableSchema.safeParse(creation.body).data;
    const theirs = tableSchema.safeParse(incoming.find(({ id }) => id === creation.id)?.body).data;
    if (!ours || !theirs) continue;
    const body = joinTables(ours, theirs);
    if (!body || !creationSchema.shape.body.safeParse(body).success)
      leftOut.push(`Its table for “${ours.cup.name}” and this arcade’s are too large to join.`);
    else if (!isDeepStrictEqual(body, ours)) joined.push({ ...creation, body });
  }
  return { joined, leftOut };
}
