/** A reporter that adds up the soak's kills, by kind and by outcome. */
export default class SoakTotals {
  rows = {};

  onTestEnd(_test, { annotations, status }) {
    for (const { type, description } of annotations) this.count(type, description);
    if (status !== 'passed') this.count('FAILED', 'failed');
  }

  count(kind, outcome) {
    const row = (this.rows[kind] ??= { kills: 0, shown: 0, landed: 0, 'did not land': 0, refused: 0 });
    row.kills++;
    row[outcome] = (row[outcome] ?? 0) + 1;
  }

  onEnd() {
    const all = {};
    for (const [column, count] of Object.values(this.rows).flatMap(Object.entries))
      all[column] = (all[column] ?? 0) + count;
    console.table({ ...this.rows, all });
  }
}
