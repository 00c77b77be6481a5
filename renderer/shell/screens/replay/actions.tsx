import type { VNode } from 'preact';
import { isHouseRun } from '../../house/ladder';
import { beatRun, exportRun, takeOver } from '../../session/stored-runs';
import { notify } from '../../state/notices';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/hooks';
import { adoptVariant, missingVariantOf, savedVariants } from '../workshop/saved-variants';
import type { Replay } from './replay';

export function Actions({ replay }: { replay: Replay }): VNode {
  const { run } = replay;
  const kept = savedVariants.items.value;
  const variant = useLoaded('variant', () => missingVariantOf(run.file), [kept]);
  const takeControls = (): void => {
    if (!run.game.rules.status(replay.state).over) void takeOver(run, replay.state);
    else notify('The game is over here. Go back a little, and take over from there.');
  };
  const keepVariant = async (): Promise<void> => {
    const adoption = await adoptVariant(run.file);
    if (adoption?.refusal) notify(adoption.refusal, 'warning');
    else if (adoption) notify(`“${adoption.name}” is now in your workshop.`, 'good');
  };
  return (
    <>
      <Button icon="eye" pressed={replay.showsXray.value} onPress={() => replay.toggleXray()}>
        X-ray
      </Button>
      <Button icon="pad" onPress={() => replay.whenArrived(takeControls)}>
        {replay.onArrival.value ? 'Getting there…' : 'Take over'}
      </Button>
      <Button icon="flag" onPress={() => beatRun(run.file)}>
        Beat this run
      </Button>
      {!isHouseRun(run.file) && (
        <Button icon="export" onPress={() => exportRun(run.file.id)}>
          Export
        </Button>
      )}
      {variant && (
        <Button icon="sliders" onPress={keepVariant}>
          Keep variant
        </Button>
      )}
    </>
  );
}
