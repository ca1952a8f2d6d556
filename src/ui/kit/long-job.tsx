import { createSignal, type JSX, Show } from 'solid-js';
import type { Progress } from '../../exchange/progress';
import { Meter } from './meter';

const PATIENCE_MS = 100;

interface LongJob {
  /** `report` shows how far the job is, and now and then waits for the screen to be drawn. */
  run: <T>(label: string, job: (report: Progress) => Promise<T>) => Promise<T>;
  /** In the page only once a job has taken long enough to be noticed. */
  Meter: () => JSX.Element;
}

export function createLongJob(): LongJob {
  const [shown, setShown] = createSignal<{ label: string; share: number }>();
  return {
    run(label, job) {
      let shownAt = performance.now();
      return job(async (share) => {
        if (performance.now() - shownAt < PATIENCE_MS) return;
        setShown({ label, share });
        await new Promise((resolve) => setTimeout(resolve));
        shownAt = performance.now();
      }).finally(() => setShown());
    },
    Meter: () => (
      <Show when={shown()}>
        {(job) => (
          <div class="card">
            <Meter label={job().label} value={Math.round(job().share * 100)} max={100} />
          </div>
        )}
      </Show>
    ),
  };
}
