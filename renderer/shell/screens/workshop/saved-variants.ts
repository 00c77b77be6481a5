import type { RunFile } from '#formats/run';
import { savedVariant } from '#formats/variant';
import { requireGame } from '#games/catalogue';
import { planOf } from '#runs/checking';
import { CreationList } from '../../state/creations';
import { planSaving, variantBroughtBy } from './variants';

export const savedVariants = new CreationList('variant', savedVariant);

/** A workshop run brings its content to the workshop. Null if it brings nothing new. */
export async function adoptVariant(
  run: RunFile,
): Promise<{ name: string } | { refusal: string } | null> {
  if (!run.marks.includes('workshop')) return null;
  await savedVariants.load();
  const [game, all] = [requireGame(run.game), savedVariants.items.value];
  const variant = variantBroughtBy(game, all, planOf(run), run.name);
  if (variant === null) return null;
  const saving = planSaving(game, all, variant);
  if ('refusal' in saving) return saving;
  const outcome = await savedVariants.save(saving.body);
  return 'refusal' in outcome ? outcome : { name: variant.name };
}
