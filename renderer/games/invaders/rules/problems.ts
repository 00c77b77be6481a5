import type { Problem } from '#engine/rules';
import type { Breed, Content, Field, Formation, Hatching } from './content';
import { recordOf } from './lookups';

export const EMPTY_PLACE = '.';

export function problemsOf(content: Content): Problem[] {
  return [
    ...content.fields.flatMap(fieldProblems),
    ...content.breeds.flatMap((breed) => breedProblems(content, breed)),
    ...content.formations.flatMap((formation) => formationProblems(content, formation)),
    ...campaignProblems(content),
  ];
}

function when(isWrong: boolean, text: string): Problem[] {
  return isWrong ? [{ text }] : [];
}

function fieldProblems({ name, cannonTop, cannonHeight, ground, height }: Field): Problem[] {
  return [
    ...when(cannonTop + cannonHeight > ground, `In “${name}”, the cannon is below the ground.`),
    ...when(ground >= height, `In “${name}”, the ground is below the bottom of the field.`),
  ];
}

function hatchingsOf(content: Content, { splits, attacks, giant }: Breed): Hatching[] {
  const ids = [...attacks, ...(giant?.phases.flatMap((phase) => phase.attacks) ?? [])];
  const moves = ids.map((id) => recordOf(content.attacks, id).move);
  return [...(splits ? [splits] : []), ...moves.filter((move) => move.kind === 'hatch')];
}

function breedProblems(content: Content, breed: Breed): Problem[] {
  const { name, letter, giant } = breed;
  const named = ({ breed: id }: { breed: string }): Breed => recordOf(content.breeds, id);
  const twin = content.breeds.find((other) => other.letter === letter);
  const young = hatchingsOf(content, breed).map(named);
  return [
    ...when(letter === EMPTY_PLACE || letter.trim() === '', `“${name}” needs a letter of its own.`),
    ...when(twin !== breed, `“${name}” and “${twin?.name ?? ''}” share the letter ${letter}.`),
    ...when(
      young.some((each) => each.giant !== undefined || hatchingsOf(content, each).length > 0),
      `“${name}” hatches something that is a giant or hatches more, so its wave might never end.`,
    ),
    ...when(
      giant?.parts.some((part) => named(part).giant) ?? false,
      `“${name}” has a giant as one of its parts.`,
    ),
  ];
}

/** `at` is a place in the grid: its column and its row. */
function formationProblems({ breeds }: Content, { name, rows }: Formation): Problem[] {
  const places = rows.flatMap((row, y) =>
    row.split('').map((letter, x) => ({ letter, at: { x, y } })),
  );
  const filled = places.filter(({ letter }) => letter !== EMPTY_PLACE);
  return [
    ...when(filled.length === 0, `The formation “${name}” has no invaders.`),
    ...when(
      rows.some((row) => row.length !== rows[0].length),
      `The rows of “${name}” are not all of one length.`,
    ),
    ...filled
      .filter(({ letter }) => !breeds.some((breed) => breed.letter === letter))
      .map(({ letter, at }) => ({
        text: `In “${name}”, no invader has the letter ${letter}.`,
        at,
      })),
  ];
}

function campaignProblems({ campaign, zones, sets, powers }: Content): Problem[] {
  const { name, waves, repeats } = recordOf(zones, campaign.firstZone);
  return [
    ...when(
      !repeats && campaign.firstWave > waves.length,
      `The run begins at wave ${campaign.firstWave}, but “${name}” has only ${waves.length}.`,
    ),
    ...when(
      sets !== undefined && recordOf(powers, sets.feverPower).effect.kind !== 'weapon',
      'The fever’s power is not a weapon.',
    ),
  ];
}
