/**
 * @typedef {object} Changes What the server says has changed in a view.
 * @property {Record<string, unknown>} fields
 * @property {Record<string, [number, number, string][]>} cells Text to write at a column and row.
 * @property {Record<string, unknown[]>} [added] Items for the end of a list, such as `graph.links`.
 */

/**
 * A new view, since a game may compare it with the last.
 * @param {Record<string, any>} view
 * @param {Changes} changes
 */
export function withChanges(view, { fields, cells, added = {} }) {
  /** @type {Record<string, any>} */
  const next = { ...view, ...fields };
  for (const [name, patches] of Object.entries(cells)) {
    const rows = [...view[name]];
    for (const [x, y, text] of patches) {
      rows[y] = rows[y].slice(0, x) + text + rows[y].slice(x + text.length);
    }
    next[name] = rows;
  }
  for (const [path, items] of Object.entries(added)) {
    const [name, inner] = path.split(".");
    next[name] = inner
      ? { ...next[name], [inner]: next[name][inner].concat(items) }
      : next[name].concat(items);
  }
  return next;
}
