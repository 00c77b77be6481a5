import type { VNode } from 'preact';
import { hasMode } from '../../games/setup';
import { Button } from '../ui/button';
import type { Bench } from './bench';
import type { Variant } from './variants';

export function VariantList({ bench }: { bench: Bench }): VNode {
  const { game, saved } = bench;
  return (
    <div class="variants">
      <h2>Variants</h2>
      <ul>
        {game.variants.map((variant) => (
          <li key={variant.name}>
            <VariantButton bench={bench} variant={variant} blurb={variant.blurb} />
          </li>
        ))}
        {saved.map((variant) => {
          const { name, mode } = variant;
          const base = hasMode(game, mode) ? game.rules.modes[mode].name : mode;
          return (
            <li key={`saved/${name}`}>
              <VariantButton bench={bench} variant={variant} blurb={`Yours, from ${base}.`} />
              <Button icon="bin" label={`Delete ${name}`} onPress={() => bench.delete(variant)} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function VariantButton(props: { bench: Bench; variant: Variant; blurb: string }): VNode {
  const { bench, variant, blurb } = props;
  return (
    <button
      type="button"
      class="variant"
      aria-pressed={bench.variant.value === variant}
      onClick={() => bench.load(variant)}
    >
      <strong>{variant.name}</strong>
      <small>{blurb}</small>
    </button>
  );
}
