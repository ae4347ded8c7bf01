// Input on the order form: presets fill in fields, and a refusal marks the field at fault.

const form = /** @type {HTMLFormElement} */ (document.getElementById("order"));
const problem = document.getElementById("order-problem");

/** @param {string} name @returns {HTMLInputElement[]} */
const fieldsNamed = (name) => [...form.querySelectorAll(`[name="${CSS.escape(name)}"]`)];

/** @param {string} name @param {unknown} value */
function fill(name, value) {
  for (const field of fieldsNamed(name)) {
    if (field.type === "checkbox" || field.type === "radio") field.checked = value === true || field.value === value;
    else field.value = String(value ?? "");
  }
}

/** @param {HTMLSelectElement} presets @returns {[string, unknown][]} each field's name and value */
const chosenIn = (presets) => Object.entries(JSON.parse(presets.value)).map(([name, value]) => [presets.dataset.fills + name, value]);

form.addEventListener("change", ({ target }) => {
  for (const presets of form.querySelectorAll("[data-fills]")) {
    if (presets === target) for (const [name, value] of chosenIn(presets)) fill(name, value);
    else if (chosenIn(presets).some(([name]) => name === target.name)) presets.selectedIndex = 0;
  }
});

form.addEventListener("input", ({ target }) => {
  // Filling the page would change a height that was typed.
  if (target.name === "height" && target.value) fill("order-fill_page", false);
  problem.replaceChildren();
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
});

problem.addEventListener("htmx:afterSwap", () => {
  const name = problem.querySelector("[data-field]")?.getAttribute("data-field");
  if (!name) return;
  // A kind's option that shares its name with one of the order's comes back with the kind's in front.
  const own = name.replace(`${form.elements.kind?.value}_`, "");
  const [field] = [...fieldsNamed(`order-${name}`), ...fieldsNamed(own)];
  field?.setAttribute("aria-invalid", "true");
});
