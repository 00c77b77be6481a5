import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Refusal } from '#formats/refusal';
import type { RouteNamed } from '../../state/routes';
import { back, route as currentRoute } from '../../state/routes';
import { arcade } from '../../state/store';
import { Button } from '../../ui/button';
import { Meter } from '../../ui/fields';
import { Dialog } from '../../ui/page';
import { RunWorker } from '../../worker/run-worker';

export function Confirm({ route }: { route: RouteNamed<'confirm'> }): VNode {
  const agree = async (): Promise<void> => {
    await route.act();
    if (currentRoute.value === route) back();
  };
  return (
    <Dialog title={route.question}>
      <p>{route.detail}</p>
      <div class="row">
        <Button first={!route.isHarmless} onPress={back}>
          Cancel
        </Button>
        <Button
          look={route.isHarmless ? 'primary' : 'danger'}
          first={route.isHarmless}
          onPress={agree}
        >
          {route.verb}
        </Button>
      </div>
    </Dialog>
  );
}

export function Unsaved({ route: { question } }: { route: RouteNamed<'unsaved'> }): VNode {
  return (
    <Dialog title={question.message}>
      <p>{question.detail}</p>
      <div class="row">
        <Button look="primary" first onPress={() => arcade.quit('Try again')}>
          Try again
        </Button>
        <Button onPress={() => arcade.quit('Save elsewhere…')}>Save elsewhere…</Button>
        <Button onPress={back}>Stay open</Button>
        <Button look="danger" onPress={() => arcade.quit('Quit without saving')}>
          Quit without saving
        </Button>
      </div>
    </Dialog>
  );
}

/** Waits on a worker. Leaving the screen, by any way, stops the work. */
export function Checking({ route }: { route: RouteNamed<'checking'> }): VNode {
  const share = useSignal(0);
  const refusal = useSignal<string | null>(null);
  useLayoutEffect(() => {
    const worker = new RunWorker();
    route
      .work(worker, (progress) => (share.value = progress.share))
      .then((goOn) => currentRoute.value === route && goOn())
      .catch((error: unknown) => {
        if (error instanceof Refusal) refusal.value = error.message;
        else reportError(error);
      });
    return () => worker.dismiss();
  }, [route]);
  return (
    <Dialog title={refusal.value === null ? route.title : 'That run cannot be opened'}>
      <bdi class="dim">{route.subject}</bdi>
      {refusal.value === null ? (
        <Meter label={route.title} share={share.value} />
      ) : (
        <p role="alert">{refusal.value}</p>
      )}
      <div class="row">
        <Button first onPress={back}>
          {refusal.value === null ? 'Cancel' : 'Back'}
        </Button>
      </div>
    </Dialog>
  );
}
