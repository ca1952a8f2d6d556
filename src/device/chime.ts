let audio: AudioContext | undefined;

/** The bell's three notes, in hertz, with how far apart they are struck and how long each rings, in seconds. */
export const BELL = { notes: [659, 880, 1319], apart: 0.22, rings: 1.6 };

/** Phones only let sound start from a tap, so call this from one. */
export function unlockChime(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

/** After the app has been in the background, iOS can leave a context frozen for good. */
export function renewChime(): void {
  if (!audio) return;
  void audio.close();
  audio = undefined;
  unlockChime();
}

export function buzz(): void {
  if ('vibrate' in navigator) navigator.vibrate([200, 100, 200, 100, 400]);
}

export function chime(): void {
  const context = audio;
  if (!context) return;
  void context.resume();
  BELL.notes.forEach((frequency, index) => {
    const start = context.currentTime + index * BELL.apart;
    const bell = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + BELL.rings);
    bell.connect(volume).connect(context.destination);
    bell.start(start);
    bell.stop(start + BELL.rings);
  });
}
