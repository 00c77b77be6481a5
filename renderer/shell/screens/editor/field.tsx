import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { means } from '../../input/commands';
import { lastDevice } from '../../input/device';
import { focusOn } from '../../input/focus';
import { usePresses } from '../../input/presses';
import { Button } from '../../ui/button';
import { Cursor } from './cursor';
import { EditCanvas } from './edit-canvas';
import type { Editing } from './editing';
import { LOOK } from './frame-tools';
import { Pointers } from './pointers';

export function focusField(): void {
  focusOn(document.querySelector<HTMLElement>('.edit-field'));
}

/** Whether a click or a tap is what is bringing the focus. */
function isPointing(): boolean {
  return (
    lastDevice.peek().kind === 'touch' || document.querySelector('.edit-field:active') !== null
  );
}

/** The level itself. While it has the focus, the arrows and the stick move a cursor on it. */
export function Field({ editing }: { editing: Editing }): VNode {
  const host = useRef<HTMLDivElement>(null);
  const cursor = useMemo(() => new Cursor(editing), [editing]);
  useLayoutEffect(() => {
    const element = host.current as HTMLElement;
    const leaving = new AbortController();
    const pointers = new Pointers(element, editing);
    pointers.listen(leaving.signal);
    const canvas = new EditCanvas(element, editing, (time) => {
      pointers.tick();
      cursor.tick(time);
    });
    return () => {
      leaving.abort();
      editing.edit.release();
      canvas.dispose();
    };
  }, [editing]);
  usePresses((press) => {
    if (document.activeElement !== host.current) return false;
    if (cursor.hear(press)) return true;
    if (!means(press.binding, 'back') || !editing.hasCursor.peek()) return false;
    focusOn(document.querySelector<HTMLElement>('.edit-tool[aria-checked="true"]'));
    return true;
  });
  const { camera, piece } = editing;
  return (
    <div class="edit-stage">
      <div
        ref={host}
        class="edit-field"
        tabIndex={0}
        role="application"
        aria-label={`The ${piece.kit.noun}`}
        style={{ cursor: editing.tool.value === LOOK ? 'grab' : 'crosshair' }}
        onFocus={() => isPointing() || cursor.show()}
        onBlur={() => cursor.hide()}
      />
      {piece.editor.camera && (
        <div class="edit-zoom">
          <Button icon="more" label="Zoom in" onPress={() => camera.zoomBy(1)} />
          <Button icon="less" label="Zoom out" onPress={() => camera.zoomBy(-1)} />
        </div>
      )}
    </div>
  );
}
