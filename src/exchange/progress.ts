/** Told how far a long job is, from 0 to 1. It may wait, to let the screen be drawn. */
export type Progress = (share: number) => Promise<void> | void;
