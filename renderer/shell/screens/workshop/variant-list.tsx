import type { VNode } from 'preact';
import { hasMode } from '#runs/setup';
import { Button } from '../../ui/button';
import type { Bench } from './bench';

export function VariantList({ bench }: { bench: Bench }): VNode {
  const { game, saved } = bench;
  return (
    <div class="variants">
      <h2>Variants</h2>
      <ul>
        {game.variants.map((variant) => (
          <li key={variant.name}>
            <VariantButton
              bench={bench}
              name={variant.name}
              blurb={variant.blurb}
              onPress={() => bench.load(variant)}
            />
          </li>
        ))}
        {saved.map((variant) => {
          const { name, mode } = variant.body;
          const base = hasMode(game, mode) ? game.rules.modes[mode].name : mode;
          return (
            <li key={variant.id}>
              <VariantButton
                bench={bench}
                name={name}
                blurb={`Yours, from ${base}.`}
                onPress={() => bench.loadSaved(variant.body)}
              />
              <Button icon="bin" label={`Delete ${name}`} onPress={() => bench.delete(variant)} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}

interface ButtonProps {
  bench: Bench;
  name: string;
  blurb: string;
  onPress: () => void;
}

function VariantButton({ bench, name, blurb, onPress }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class="variant"
      aria-pressed={bench.variant.value?.name === name}
      onClick={onPress}
    >
      <strong>{name}</strong>
      <small>{blurb}</small>
    </button>
  );
}
