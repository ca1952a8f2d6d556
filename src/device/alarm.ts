import { createSignal } from 'solid-js';
import { alarmSound } from './alarm-sound';

// Phones freeze a hidden page's script, but go on playing its media. So the alarm is one long sound.

/** In seconds. How phones take a longer sound is not known. */
export const LONGEST_ALARM = 3 * 3600;

/** `needs-tap` was refused for want of one. `silenced` was paused by the phone or another app, or could not be played. */
export type AlarmState = 'off' | 'set' | 'needs-tap' | 'silenced';

const [alarmState, setAlarmState] = createSignal<AlarmState>('off');
export { alarmState };

export interface Alarm {
  title: string;
  /** The real instant at which it rings, and the seconds of the whole wait, for the lock screen's bar. */
  at: number;
  whole: number;
  onPause: () => void;
}

const audio = new Audio();
let isUnlocked = false;
/** The latest alarm, and how many seconds into its sound the bell comes. */
let latest: { alarm: Alarm; bell: number; tries: number } | undefined;

const secondsTo = ({ at }: Alarm): number => Math.max(0, at - Date.now()) / 1000;

/** iOS lets an element play by itself once a tap has loaded it. This makes no sound. */
export function unlockAlarm(): void {
  if (!isUnlocked && !audio.src) audio.load();
  isUnlocked = true;
}

function setSession(type: 'playback' | 'auto'): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
}

function showOnLockScreen(alarm: Alarm | null): void {
  if (!('mediaSession' in navigator)) return;
  const { mediaSession } = navigator;
  mediaSession.metadata = alarm && new MediaMetadata({ title: alarm.title, artist: 'Inkcast' });
  mediaSession.setActionHandler('pause', alarm && alarm.onPause);
  // Seeking would move the bell away from the deadline.
  for (const action of ['seekto', 'seekforward', 'seekbackward'] as const)
    mediaSession.setActionHandler(action, alarm && (() => undefined));
  if (!alarm) return mediaSession.setPositionState();
  mediaSession.setPositionState({
    duration: alarm.whole,
    position: Math.max(0, alarm.whole - secondsTo(alarm)),
  });
}

/** Gives the audio back to other apps. */
export function clearAlarm(state: AlarmState = 'off'): void {
  setAlarmState(state);
  if (!audio.src) return;
  audio.onpause = audio.onended = audio.onerror = null;
  audio.pause();
  URL.revokeObjectURL(audio.src);
  audio.removeAttribute('src');
  audio.load();
  showOnLockScreen(null);
  setSession('auto');
}

const isLoaded = (): boolean => audio.duration > (latest?.bell ?? 0);

const MOST_TRIES = 4;

/** WebKit now and then stalls in loading a sound, fails to, or loads only part of it. Such a one is made afresh. */
const tryAgain = (): void =>
  latest && latest.tries < MOST_TRIES ? setAlarm(latest.alarm, latest.tries + 1) : clearAlarm('silenced');

export function setAlarm(alarm: Alarm, tries = 1): void {
  clearAlarm('set');
  latest = { alarm, bell: secondsTo(alarm), tries };
  const sound = URL.createObjectURL(alarmSound(latest.bell));
  setSession('playback');
  audio.src = sound;
  audio.onended = (): void => (isLoaded() ? clearAlarm() : tryAgain());
  audio.onerror = tryAgain;
  audio.onpause = (): void => void (audio.paused && !audio.ended && clearAlarm('silenced'));
  audio.play().then(
    () => showOnLockScreen(alarm),
    // A later alarm may have taken its place.
    (error: Error) => audio.src === sound && (error.name === 'NotAllowedError' ? clearAlarm('needs-tap') : tryAgain()),
  );
}

const MOST_SECONDS_LATE = 2;
const MOST_SECONDS_TO_LOAD = 5;

/** The sound falls behind if it stalls, if the device sleeps, or if its clock is set forward. */
export function catchUpAlarm(): void {
  if (!latest || alarmState() !== 'set' || audio.seeking) return;
  const due = latest.bell - secondsTo(latest.alarm);
  if (!isLoaded() && due > MOST_SECONDS_TO_LOAD) return tryAgain();
  if (!isLoaded() || due - audio.currentTime <= MOST_SECONDS_LATE) return;
  audio.currentTime = due;
  showOnLockScreen(latest.alarm);
}
