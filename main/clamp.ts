export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Shrinks a box as far as it must, then slides it wholly into the area. */
export function clampInto(box: Box, area: Box): Box {
  const width = Math.min(box.width, area.width);
  const height = Math.min(box.height, area.height);
  return {
    x: Math.min(Math.max(box.x, area.x), area.x + area.width - width),
    y: Math.min(Math.max(box.y, area.y), area.y + area.height - height),
    width,
    height,
  };
}
