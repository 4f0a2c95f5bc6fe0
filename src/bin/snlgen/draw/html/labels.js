// The page's words. The three scripts are joined in this order: labels, puzzle, sheet.
/* exported label, fromTemplate */
"use strict";

/** @type {Record<string, string>} */
const LABELS = JSON.parse(document.querySelector("main").dataset.labels);

/** A label with its gaps filled. @param {string} key @param {object} [values] @returns {string} */
function label(key, values = {}) {
  return LABELS[key].replace(/\{(\w+)\}/g, (_, gap) => values[gap]);
}

/** A copy of a template, with its words put in. @param {string} id @returns {DocumentFragment} */
function fromTemplate(id) {
  const copy = document.getElementById(id).content.cloneNode(true);
  for (const element of copy.querySelectorAll("[data-label]")) element.textContent = label(element.dataset.label);
  return copy;
}
