let audio: AudioContext | undefined;

const audioSession = (): { type: string } | undefined =>
  (navigator as { audioSession?: { type: string } }).audioSession;

export const hasSilentSwitch = (): boolean => audioSession() !== undefined;

/** Phones only let sound start from a tap, so call this from one. `loud` sounds through an iPhone's silent switch. */
export function unlockChime(loud = false): void {
  const session = audioSession();
  if (session) session.type = loud ? 'playback' : 'auto';
  audio ??= new AudioContext();
  void audio.resume();
}

export function chime(): void {
  if ('vibrate' in navigator) navigator.vibrate([200, 100, 200, 100, 400]);
  const context = audio;
  if (!context) return;
  void context.resume();
  [659, 880, 1319].forEach((frequency, index) => {
    const start = context.currentTime + index * 0.22;
    const bell = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + 1.6);
    bell.connect(volume).connect(context.destination);
    bell.start(start);
    bell.stop(start + 1.6);
  });
}
