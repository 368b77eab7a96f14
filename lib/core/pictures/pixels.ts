/** Rows of red, green, blue and alpha, not premultiplied, as a canvas gives them. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function pixelAt({ data, width }: Pixels, x: number, y: number): Rgba {
  const at = (y * width + x) * 4;
  return [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0, data[at + 3] ?? 0];
}

export function paint(width: number, height: number, colourAt: (x: number, y: number) => Rgba): Pixels {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourAt(x, y);
      for (let channel = 0; channel < 4; channel++) data[(y * width + x) * 4 + channel] = colour[channel] ?? 0;
    }
  }
  return { width, height, data };
}

export function* coloursIn(pixels: Pixels): Generator<Rgba> {
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) yield pixelAt(pixels, x, y);
  }
}

export function colourFromHex(hex: string): Rgba {
  const channel = (at: number): number => parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5), 255];
}

/** From 0 for black to 1 for white. */
export function lightness([red, green, blue]: Rgba): number {
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

export function over(top: Rgba, bottom: Rgba): Rgba {
  const upper = top[3] / 255;
  const lower = (bottom[3] / 255) * (1 - upper);
  const mix = (channel: 0 | 1 | 2): number => (top[channel] * upper + bottom[channel] * lower) / (upper + lower || 1);
  return [mix(0), mix(1), mix(2), (upper + lower) * 255];
}

/** The smallest box around what is visible, or undefined for a blank picture. */
export function visibleBox({ width, height, data }: Pixels): Box | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((data[(y * width + x) * 4 + 3] ?? 0) < 16) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = y;
    }
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Scales part of a picture, in proportion, into the middle `inner` pixels of a transparent square. */
export function fitIntoSquare(source: Pixels, box: Box, size: number, inner = size): Pixels {
  const step = Math.max(box.width, box.height) / inner;
  const width = Math.max(1, Math.round(box.width / step));
  const height = Math.max(1, Math.round(box.height / step));
  const [left, top] = [(size - width) >> 1, (size - height) >> 1];
  return paint(size, size, (x, y) => {
    if (x < left || y < top || x >= left + width || y >= top + height) return [0, 0, 0, 0];
    return averageOf(
      source,
      footprint(x - left, box.width / width, box.x, box.width),
      footprint(y - top, box.height / height, box.y, box.height),
    );
  });
}

type Interval = readonly [from: number, to: number];

// At least one source pixel wide, so that enlarging interpolates instead of making blocks.
function footprint(index: number, step: number, origin: number, length: number): Interval {
  const [middle, half] = [(index + 0.5) * step, Math.max(1, step) / 2];
  return [origin + Math.max(0, middle - half), origin + Math.min(length, middle + half)];
}

// Weighted by alpha, or the colour of invisible pixels would tint the edges.
function averageOf({ data, width }: Pixels, [left, right]: Interval, [top, bottom]: Interval): Rgba {
  let [red, green, blue, alpha] = [0, 0, 0, 0];
  for (let y = Math.floor(top); y < bottom; y++) {
    const rowShare = Math.min(y + 1, bottom) - Math.max(y, top);
    for (let x = Math.floor(left); x < right; x++) {
      const at = (y * width + x) * 4;
      const weight = rowShare * (Math.min(x + 1, right) - Math.max(x, left)) * (data[at + 3] ?? 0);
      red += weight * (data[at] ?? 0);
      green += weight * (data[at + 1] ?? 0);
      blue += weight * (data[at + 2] ?? 0);
      alpha += weight;
    }
  }
  if (alpha === 0) return [0, 0, 0, 0];
  return [red / alpha, green / alpha, blue / alpha, alpha / ((right - left) * (bottom - top))];
}
