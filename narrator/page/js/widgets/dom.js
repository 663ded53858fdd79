// @ts-check
// Describing elements for Preact. A string only ever becomes text or an attribute: nothing parses markup.

import { createElement } from "../../vendor/preact.js";

/**
 * Preact's `createElement`, with classes in the tag, and props only if there are any:
 * `h("button.big", { onClick }, "Go")`, `h("p", "Hello")` or `h(Component, props)`.
 * An element's `key` is also written as `data-key`, by which styles and tests find it.
 * @param {string | ((props: any) => Content)} type
 * @param {[props?: Record<string, any> | Content, ...children: Content[]]} given
 * @returns {import("preact").VNode<any>}
 */
export function h(type, ...given) {
  // Preact marks its elements by their `constructor`, so no child is a plain object.
  const hasProps = given[0]?.constructor === Object;
  const [props, ...children] = /** @type {[Record<string, any>, ...Content[]]} */ (
    hasProps ? given : [{}, ...given]
  );
  if (typeof type !== "string") return createElement(type, props, ...children);
  const [tag, ...classes] = type.split(".");
  const names = classNames(...classes, props.class);
  return createElement(tag, { ...props, class: names || null, "data-key": props.key }, ...children);
}

/**
 * The value of a `class` attribute. Whatever is not a name, such as the false of `isOpen && "open"`, is left out.
 * @param {unknown[]} names
 */
export function classNames(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {string} id Of an element in index.html. */
export function elementById(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Resolves once the changes made so far are on the page. Preact draws in a microtask that they have queued.
 * @returns {Promise<void>}
 */
export function drawn() {
  return new Promise((resolve) => queueMicrotask(resolve));
}
