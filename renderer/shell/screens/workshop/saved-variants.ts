import type { RunFile } from '#formats/run';
import { savedVariant } from '#formats/variant';
import { requireGame } from '#games/catalogue';
import { planOf } from '#runs/checking';
import type { Variant } from '#runs/variants';
import { CreationList } from '../../state/creations';
import { planSaving, variantBroughtBy } from './variants';

export const savedVariants = new CreationList('variant', savedVariant);

/** Null unless it is a workshop run whose variant is not in the workshop. */
export async function missingVariantOf(run: RunFile): Promise<Variant | null> {
  if (!run.marks.includes('workshop') || 'level' in run) return null;
  await savedVariants.load();
  return variantBroughtBy(requireGame(run.game), savedVariants.items.value, planOf(run), run.name);
}

/** A workshop run brings its content to the workshop. Null if it brings nothing new. */
export async function adoptVariant(
  run: RunFile,
): Promise<{ name: string; refusal?: string } | null> {
  const variant = await missingVariantOf(run);
  if (variant === null) return null;
  const { name } = variant;
  const saving = planSaving(requireGame(run.game), savedVariants.items.value, variant);
  const outcome = 'refusal' in saving ? saving : await savedVariants.save(saving.body);
  return 'refusal' in outcome ? { name, refusal: outcome.refusal } : { name };
}
