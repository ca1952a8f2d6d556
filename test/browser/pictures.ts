import fc from 'fast-check';

// Made-up pictures of a QR code, as a hurried hand takes them in a dim room. No real camera is involved.

/** Seeded. `fill` is the card's share of the frame's shorter side; `blur` is in squares of the code. */
export function conditions(seed, amount, fill) {
  const between = (min, max) =>
    fc.noBias(fc.integer({ min: Math.round(min * 100), max: Math.round(max * 100) })).map((value) => value / 100);
  const record = {
    fill: between(...fill),
    turn: between(-30, 30),
    lean: between(0, 25),
    blur: between(0.05, 0.3),
    white: between(45, 170),
    noise: between(2, 7),
    x: between(-0.1, 0.1),
    y: between(-0.08, 0.08),
  };
  return fc.sample(fc.noBias(fc.record(record)), { seed, numRuns: amount });
}

/** Runs in a page. Resolves to JPEG frames in base 64, which differ by their noise. */
async function photograph([rows, width, height, frames, { fill, turn, lean, blur, white, noise, x, y }]) {
  const canvasOf = (w, h) => new OffscreenCanvas(w, h).getContext('2d', { willReadFrequently: true });
  const side = Math.round(Math.min(width, height) * fill);
  const flat = canvasOf(rows.length * 12, rows.length * 12);
  flat.fillStyle = `rgb(${white} ${white * 0.9} ${white * 0.7})`;
  flat.fillRect(0, 0, 1e4, 1e4);
  flat.fillStyle = `rgb(${white * 0.2} ${white * 0.18} ${white * 0.15})`;
  rows.forEach((row, top) => row.forEach((dark, left) => dark && flat.fillRect(left * 12, top * 12, 12, 12)));

  // The card leans away at its top, seen from two and a half times its own width.
  const leaning = canvasOf(side * 1.2, side * 1.2);
  const [sin, cos] = [Math.sin((lean * Math.PI) / 180), Math.cos((lean * Math.PI) / 180)];
  leaning.imageSmoothingQuality = 'high';
  for (let line = 0; line < side * 1.2; line++) {
    const seen = line / side - 0.6;
    const along = seen / (cos + (seen * sin) / 2.5);
    const across = side / (1 - (along * sin) / 2.5);
    const { width: size } = flat.canvas;
    leaning.drawImage(
      flat.canvas,
      0,
      (along + 0.5) * size,
      size,
      size / side,
      side * 0.6 - across / 2,
      line,
      across,
      1,
    );
  }

  const scene = canvasOf(width, height);
  scene.fillStyle = `rgb(${white * 0.4} ${white * 0.3} ${white * 0.2})`;
  scene.fillRect(0, 0, width, height);
  scene.translate(width * (0.5 + x), height * (0.5 + y));
  scene.rotate((turn * Math.PI) / 180);
  scene.filter = `blur(${(blur * side) / rows.length}px)`;
  scene.drawImage(leaning.canvas, -side * 0.6, -side * 0.6);
  scene.resetTransform();
  scene.filter = 'none';
  // One lamp, off to a side.
  const shade = scene.createLinearGradient(0, 0, width, height);
  shade.addColorStop(0, '#0000');
  shade.addColorStop(1, '#0009');
  scene.fillStyle = shade;
  scene.fillRect(0, 0, width, height);

  const clean = scene.getImageData(0, 0, width, height).data;
  const pictures = [];
  let luck = Math.round(white * 1000);
  for (let frame = 0; frame < frames; frame++) {
    const noisy = clean.slice();
    for (let index = 0; index < noisy.length; index += 4) {
      luck = Math.imul(luck, 1664525) + 1013904223;
      const grain = ((luck >>> 24) / 128 - 1) * noise * Math.sqrt(3);
      for (let channel = 0; channel < 3; channel++) noisy[index + channel] += grain;
    }
    scene.putImageData(new ImageData(noisy, width, height), 0, 0);
    const jpeg = await scene.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.8 });
    pictures.push(
      await new Promise((resolve) => {
        const reader = new FileReader();
        reader.onload = () => resolve(reader.result.split(',')[1]);
        reader.readAsDataURL(jpeg);
      }),
    );
  }
  return pictures;
}

/** JPEG frames one after another, which is also what Chromium's fake camera plays. */
export const pictureOf = async (page, rows, [width, height], condition, frames = 1) =>
  Buffer.concat(
    (await page.evaluate(photograph, [rows, width, height, frames, condition])).map((jpeg) =>
      Buffer.from(jpeg, 'base64'),
    ),
  );

/** The squares of a QR code on the screen. */
export async function squaresOf(image) {
  const [viewBox, path] = await image.evaluate((svg) => [
    svg.getAttribute('viewBox'),
    svg.firstChild.getAttribute('d'),
  ]);
  const size = Number(viewBox.split(' ')[2]);
  const rows = Array.from({ length: size }, () => Array(size).fill(false));
  for (const [, x, y] of path.matchAll(/M(\d+) (\d+)/g)) rows[y][x] = true;
  return rows;
}
