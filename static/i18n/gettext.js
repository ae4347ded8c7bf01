// Text and numbers in the page's language. The page loads Django's catalogue, unless it is English.

/** @typedef {Record<string, string | number>} Values */
/**
 * @typedef {object} Catalogue
 * @property {(text: string) => string} gettext
 * @property {(singular: string, plural: string, count: number) => string} ngettext
 * @property {(context: string, text: string) => string} pgettext
 */

const catalogue = () => /** @type {{django?: Catalogue}} */ (globalThis).django;

/** The page's language, for `Intl`. The site's English is British. */
export const locale = document.documentElement.lang.replace(/^en$/, "en-GB");

/**
 * @param {number} value
 * @param {number} [decimals]
 */
export function localNumber(value, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(locale, digits);
}

export const decimalSign = localNumber(0.5, 1).replace(/\p{Nd}/gu, "");

/**
 * @param {string} template
 * @param {Values} values
 */
function fill(template, values) {
  return template.replace(/%\((\w+)\)s/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? localNumber(value) : value;
  });
}

/**
 * @param {string} text A whole sentence, with a `%(name)s` for each value.
 * @param {Values} [values]
 */
export function gettext(text, values = {}) {
  return fill(catalogue()?.gettext(text) ?? text, values);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count Fills `%(count)s`.
 * @param {Values} [values]
 */
export function ngettext(singular, plural, count, values = {}) {
  const english = count === 1 ? singular : plural;
  return fill(catalogue()?.ngettext(singular, plural, count) ?? english, { count, ...values });
}

/**
 * @param {string} context
 * @param {string} text
 * @param {Values} [values]
 */
export function pgettext(context, text, values = {}) {
  return fill(catalogue()?.pgettext(context, text) ?? text, values);
}
