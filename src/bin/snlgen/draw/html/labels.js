// The page's words. The scripts are joined in this order: labels, puzzle, sheet or book, keys.
/* exported label, rollsInWords, fromTemplate */
"use strict";

/** @type {Record<string, string>} */
const LABELS = JSON.parse(document.querySelector("main").dataset.labels);

/** A label with its gaps filled. @param {string} key @param {object} [values] @returns {string} */
function label(key, values = {}) {
  return LABELS[key].replace(/\{(\w+)\}/g, (_, gap) => values[gap]);
}

/** @param {number} count @returns {string} */
function rollsInWords(count) {
  return label(count === 1 ? "one_roll" : "many_rolls", { count });
}

/** A copy of a template, with its words put in. @param {string} id @returns {DocumentFragment} */
function fromTemplate(id) {
  const copy = document.getElementById(id).content.cloneNode(true);
  for (const element of copy.querySelectorAll("[data-label]")) element.textContent = label(element.dataset.label);
  return copy;
}
